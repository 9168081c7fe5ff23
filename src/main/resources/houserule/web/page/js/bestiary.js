/** @fileoverview Finds monsters by the words that a DM would type. */

import { keyOf } from "./dom.js";

/** @type {!Array<!Array<string>>} */
const PLURALS = [["ves", "f"], ["ies", "y"], ["ies", "ie"], ["es", ""], ["s", ""], ["men", "man"], ["i", "us"], ["ae", "a"]];
/** @type {!Object<string, string>} */
const FRACTIONS = { ".5": "1/2", ".25": "1/4", ".125": "1/8" };

/**
 * @param {string} word
 * @return {!Array<string>} it, and whatever it may be the plural of
 */
const singulars = (word) =>
  [word, ...PLURALS.filter(([ending]) => word.length > ending.length + 2 && word.endsWith(ending)).map(([ending, one]) => word.slice(0, -ending.length) + one)];

/**
 * Every word must be in the name, type or size. A number is a challenge rating, with or without "cr" before it.
 * @param {!Array<!api.Monster>} monsters
 * @param {string} query
 * @return {!Array<!api.Monster>}
 */
export function search(monsters, query) {
  const words = query.toLowerCase().replace(/\bcr(?=[\s\d.]|$)/g, " ").split(/\s+/).filter((word) => word);
  const isRating = (/** string */ word) => /^[\d/.]+$/.test(word);
  const has = (/** !api.Monster */ { name, type, size, cr }, /** string */ word) => (isRating(word)
    ? cr === (FRACTIONS[word.replace(/^0/, "")] ?? word)
    : singulars(word).some((each) => keyOf(`${name} ${type} ${size}`).includes(keyOf(each))));
  const names = singulars(words.filter((word) => !isRating(word)).join(" ")).map(keyOf);
  const rank = (/** !api.Monster */ { name }) => (names.includes(keyOf(name)) ? 0 : names.some((each) => keyOf(name).startsWith(each)) ? 1 : 2);
  return monsters.filter((each) => words.every((word) => has(each, word))).sort((a, b) => rank(a) - rank(b));
}
