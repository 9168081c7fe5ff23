/** @fileoverview What can be picked at a place in a rule, and how picks change. Nothing here is changed in place. */

/**
 * One list of sentences at one occasion.
 * @record
 */
export class Shelf {
  constructor() {
    /** @type {!api.PhraseMenu} */
    this.menu;
    /** @type {!api.When} */
    this.when;
    /** @type {!Array<!api.Sentence>} */
    this.sentences;
    /** @type {!api.Offered} */
    this.offered;
    /** @type {!api.Offered} */
    this.amounts;
  }
}

const FIRST_ROWS = 4;

/**
 * @param {!api.PhraseMenu} menu
 * @param {string} id of the occasion
 * @return {{tests: !Shelf, effects: !Shelf}}
 */
export function shelvesAt(menu, id) {
  const when = menu.occasions.find((each) => each.id === id) ?? menu.occasions[0];
  return {
    tests: { menu, when, sentences: menu.tests, offered: when.tests, amounts: when.test_amounts },
    effects: { menu, when, sentences: menu.effects, offered: when.effects, amounts: when.effect_amounts },
  };
}

/**
 * @param {!Shelf} shelf
 * @return {!Shelf} what can stand in place of a number in its sentences
 */
export const amountsOf = ({ menu, when, amounts }) => ({ menu, when, sentences: menu.amounts, offered: amounts, amounts });

/**
 * @param {!Shelf} shelf
 * @param {string} id
 * @return {!api.Sentence}
 */
export const sentenceOf = (shelf, id) =>
  shelf.sentences.find((each) => each.id === id) ?? { id, group: "", say: id, extras: [], branches: [], table: false };

/**
 * @param {!Shelf} shelf
 * @param {string} name
 * @return {!api.Blank}
 */
export const blankOf = (shelf, name) => shelf.menu.blanks.filter((each) => each.name === name)[0];

/**
 * @param {!Shelf} shelf
 * @param {string} id
 * @param {string} who whom it is about, if it can be
 * @return {!api.Pick}
 */
export function newPick(shelf, id, who) {
  const { table, branches } = sentenceOf(shelf, id);
  const rows = Array.from({ length: table ? FIRST_ROWS : branches.length }, () => []);
  return refitted({ phrase: id, who, values: {}, amounts: {}, branches: rows }, shelf);
}

/**
 * A pick at another occasion. One that doesn't fit there is kept, for the DM to remove or to go back to.
 * @param {!api.Pick} pick
 * @param {!Shelf} shelf
 * @return {!api.Pick}
 */
export function refitted(pick, shelf) {
  const people = shelf.offered[pick.phrase] ?? [pick.who];
  return changed(pick, {
    who: people.includes(pick.who) ? pick.who : people[0],
    amounts: Object.fromEntries(Object.keys(pick.amounts).map((name) => [name, refitted(pick.amounts[name], amountsOf(shelf))])),
    branches: pick.branches.map((branch) => branch.map((each) => refitted(each, shelf))),
  });
}

/**
 * @param {T} whole
 * @param {!Object} parts
 * @return {T}
 * @template T
 */
export const changed = (whole, parts) => Object.assign({}, whole, parts);

/**
 * @param {!Array<T>} list
 * @param {number} index
 * @param {?T} item null takes it out
 * @return {!Array<T>}
 * @template T
 */
export const replaced = (list, index, item) => [...list.slice(0, index), ...(item === null ? [] : [item]), ...list.slice(index + 1)];
