/** @fileoverview Adds, changes, renames and removes the creatures of a side. */

import { add, change, changesMade, controls, remove, set } from "../controls.js";
import { keyOf, titled } from "../dom.js";
import { asOneStep } from "../history.js";
import { mayRemove, recount, renameMentions } from "../mentions.js";
import { fieldOf, spotAt } from "./spot.js";

const ORDINALS = ["", "Second ", "Third ", "Fourth ", "Fifth ", "Sixth "];

/**
 * @param {!api.Member} member
 * @return {string}
 */
export const nameOf = ({ fields }) =>
  fields["name"] ?? (fields["monster"] || fields["class"] ? titled(fields["monster"] ?? fields["class"].split(" / ")[0]) : fields["file"] ?? "Creature");

/** @type {function(!api.Controls, !api.CreatureList): !api.CreatureList} */
const sideIn = (now, side) => now.sides.find(({ title }) => title === side.title) ?? /** @type {!api.CreatureList} */ (Object.assign({}, side, { members: [], mentions: [], fight: [] }));

/** @return {!Array<!api.CreatureList>} */
const sides = () => controls.now?.sides ?? [];

/**
 * Changes a member, wherever in its list it stands by then.
 * @param {!api.CreatureList} side
 * @param {!api.Member} member
 * @param {function(!api.Member): !Array<!api.Edit>} plan
 * @return {!Promise<*>}
 */
const changeMember = (side, member, plan) => change((now) => {
  const namesakes = sideIn(now, side).members.filter((each) => nameOf(each) === nameOf(member));
  const found = namesakes.find(({ path }) => String(path) === String(member.path)) ?? namesakes[0];
  return found ? plan(found) : [];
}, side.file);

/** @type {function(!api.Member, string, *): !api.Edit} */
const setting = (member, key, value) =>
  (member.bare ? set(member.path, { monster: member.fields["monster"], [key]: value }) : set([...member.path, key], value));

/**
 * Takes out the places of those of a name who are past a count, and gives back those of the rest.
 * @type {function(!api.CreatureList, string, number): !Promise<*>}
 */
export const suitPlaces = (side, name, count) => change((now) => {
  const fresh = sideIn(now, side);
  const title = fresh.fight.length > 0 && spotAt(now, fresh.file, fresh.fight).at("name").own;
  return recount(fresh, name, count, `${fresh.role}:${title || fresh.members.map(nameOf)}`);
});

/** @type {function(!api.CreatureList, !api.Member, string, *): !Promise<*>} */
export const setField = (side, member, key, value) => Promise.all([
  key === "count" && Number(value) > 0 && suitPlaces(side, nameOf(member), Number(value)),
  changeMember(side, member, (found) => [setting(found, key, value)]),
]);

/** @type {function(!api.CreatureList, *): !Promise<*>} */
export const setLevels = (party, level) => change((now) =>
  sideIn(now, party).members.filter(({ fields }) => fields["class"] || fields["level"]).map((each) => setting(each, "level", level)), party.file);

/**
 * Whatever names it follows. One with a namesake in another fight is renamed in its own fight alone.
 * @param {!api.CreatureList} side
 * @param {!api.Member} member
 * @param {string} to
 * @return {!Promise<*>}
 */
export const rename = (side, member, to) => asOneStep(async () => {
  const name = nameOf(member);
  const others = sides().flatMap((each) => each.members.filter(({ path }) => each.title !== side.title || String(path) !== String(member.path))
    .map((other) => ({ key: keyOf(nameOf(other)), near: side.role === "party" || each.role === "party" || String(each.fight) === String(side.fight) })));
  if (!keyOf(to)) throw new Error("Give a name with a letter or a digit in it.");
  if (["party", "enemies"].includes(keyOf(to)) || others.some(({ key, near }) => near && key === keyOf(to))) throw new Error(`${to} is taken. Choose another name.`);
  const namesakes = others.filter(({ key }) => key === keyOf(name));
  await changeMember(side, member, (found) => [setting(found, "name", to)]);
  if (!namesakes.some(({ near }) => near)) await renameMentions(side.file, name, to, namesakes.length > 0 ? side.fight : []);
});

/**
 * @param {!api.CreatureList} side
 * @param {!api.Member} member
 * @return {!Promise<boolean>} whether it went
 */
export async function dismiss(side, member) {
  await changesMade();
  const namesakes = sides().flatMap(({ members }) => members).filter((other) => nameOf(other) === nameOf(member));
  if (namesakes.length < 2 && !await mayRemove(side.file, [nameOf(member)])) return false;
  await Promise.all([
    suitPlaces(side, nameOf(member), 0),
    changeMember(side, member, (found) => [found.path.length > side.path.length ? remove(found.path) : set(found.path, [])]),
  ]);
  return true;
}

/**
 * Whoever is in the party is a PC unless it says otherwise, and a monster there is seldom meant as one.
 * @param {!Object} creature
 * @return {!Object}
 */
export const asPartyMember = (creature) =>
  (["class", "classes", "level", "pc"].some((key) => fieldOf(creature, key) !== undefined) ? creature : Object.assign({}, creature, { pc: false }));

/**
 * One more of a monster raises its count, and a name that is taken gets an ordinal.
 * @param {!api.CreatureList} side
 * @param {!Object} given
 * @return {!Promise<*>}
 */
export function enlist(side, given) {
  const creature = side.role === "party" ? asPartyMember(given) : given;
  const [monster, own] = ["monster", "name"].map((key) => String(fieldOf(creature, key) ?? ""));
  return change((now) => {
    const twin = sideIn(now, side).members.find(({ fields }) => monster && !own && !fields["name"] && keyOf(fields["monster"] ?? "") === keyOf(monster));
    if (twin) return [setting(twin, "count", Number(twin.fields["count"] ?? 1) + 1)];
    if (!own) return [add(side.path, creature)];
    const near = now.sides.filter(({ role, fight }) => [role, side.role].includes("party") || String(fight) === String(side.fight));
    const taken = near.flatMap(({ members }) => members.map((each) => keyOf(nameOf(each))));
    const name = ORDINALS.map((ordinal) => ordinal + own).find((each) => !taken.includes(keyOf(each))) ?? own;
    const rest = Object.entries(creature).filter(([key]) => keyOf(key) !== "name");
    return [add(side.path, Object.fromEntries([["name", name], ...rest]))];
  }, side.file);
}
