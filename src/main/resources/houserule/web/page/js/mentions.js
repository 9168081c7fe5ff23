/** @fileoverview Keeps whatever names a creature in step with it, when it is counted, renamed or removed. */

import { campaign, desk, open, write } from "./campaign.js";
import { add, remove, set } from "./controls.js";
import { choose } from "./dialogs.js";
import { el, keyOf } from "./dom.js";
import { keep, kept } from "./kept.js";
import { call } from "./server.js";

const MOST_LISTED = 12;
const REMOVE = "Remove anyway";

/**
 * The edits that suit a side's positions and surprise to a new count. To place a creature that isn't there would be a mistake,
 * so its place is taken out and kept, and comes back with it.
 * @param {!api.CreatureList} side
 * @param {string} name
 * @param {number} count 0 if the creature goes for good
 * @param {string} fight tells its fight from the others, however the steps are ordered
 * @return {!Array<!api.Edit>}
 */
export function recount(side, name, count, fight) {
  const own = keyOf(name);
  /**
   * @param {!api.Mention} mention
   * @return {boolean}
   */
  function isGone(mention) {
    const key = keyOf(mention.name);
    return key === own ? count === 0 : key.replace(/-\d+$/, "") === own && Number(key.slice(own.length + 1)) > count;
  }
  const same = (/** !api.Mention */ one, /** !api.Mention */ other) => JSON.stringify(one.value) === JSON.stringify(other.value)
    || (one.name === other.name && String(one.path) === String(other.path));
  const shelf = `places:${campaign.scenario}:${fight}:${own}`;
  /** @type {!Array<!api.Mention>} */
  const shelved = kept(shelf) ?? [];
  const waiting = side.role === "party" ? shelved : shelved.map(({ name: who, path, value }) => ({ name: who, path: [...side.fight, ...path.slice(-2)], value }));
  const going = side.mentions.filter(isGone);
  const later = count === 0 ? [] : [...going, ...waiting.filter(isGone)];
  keep(shelf, later.length > 0 ? later : null);
  const back = waiting.filter((mention) => !isGone(mention) && !side.mentions.some((other) => same(mention, other)));
  return [
    ...going.map(({ path }) => remove(path)),
    ...back.map(({ path, value }) => (Array.isArray(value) ? set(path, value) : add(path.slice(0, -1), value))),
  ];
}

/**
 * Asks first if anything would stop playing without some creatures.
 * @param {string} file where they are written
 * @param {!Array<string>} names
 * @return {!Promise<boolean>}
 */
export async function mayRemove(file, names) {
  const name = names.join(", ");
  /** @type {!Array<!api.Naming>} */
  const all = (await Promise.all(names.map((each) => call("mentions", { desk: desk(), file, name: each })))).flat();
  const left = all.filter((each) => !each.placing || each.file !== campaign.scenario);
  return left.length === 0 || REMOVE === await choose(`Remove ${name}?`, [
    el("p", {}, `These lines name ${name}, and won't play until you change them:`),
    el("ul", { class: "mentions" }, left.slice(0, MOST_LISTED).map((each) => el("li", {}, `${each.file}, line ${each.line}: `, el("code", {}, each.text))),
      left.length > MOST_LISTED && el("li", {}, `and ${left.length - MOST_LISTED} more`)),
  ], [`Keep ${names.length > 1 ? "them" : name}`, REMOVE]);
}

/**
 * Gives a creature its new name in every step and scenario that names it, as unsaved edits.
 * @param {string} file where it is written
 * @param {string} name
 * @param {string} to
 * @param {!api.Path} within the one fight in which it is renamed; empty for everywhere
 */
export async function renameMentions(file, name, to, within) {
  /** @type {!Object<string, string>} */
  const texts = await call("rename", { of: { desk: desk(), file, name }, to, within });
  const documents = await Promise.all(Object.keys(texts).map(open));
  Object.values(texts).forEach((text, index) => write(documents[index], text));
}
