/** @fileoverview What a goal, a trigger or a test of morale waits for. */

import { h } from "../ui.js";
import { box, named, select } from "./boxes.js";
import { Fight, placesIn } from "./fights.js";
import { picks, Scope } from "./form.js";
import { nameOf } from "./members.js";
import { Spot } from "./spot.js";
import { look } from "./view.js";

/** @type {!Object<string, string>} */
const WORDS = { "dead": "these are dead", "round": "this round ends", "has": "these have", "reaches": "these reach" };

/**
 * @param {!Spot} when
 * @return {!Array<string>} the kinds that it has, any one of which is enough
 */
export const kindsIn = (when) => Object.keys(WORDS).filter((kind) => when.at(kind).own !== undefined);

/**
 * @param {string} kind
 * @param {!Fight} fight
 * @param {string} role of whom it is likeliest to be about
 * @return {!Object} the keys that a new one starts with
 */
export function firstWhen(kind, fight, role) {
  const who = fight.sides.filter((side) => side.role === role).flatMap(({ members }) => members).map(nameOf)[0] ?? (role === "enemies" ? role : "party");
  if (kind === "reaches" && placesIn(fight).length === 0) throw new Error("There is no place to reach yet. Paint one under Map, such as an exit.");
  const place = placesIn(fight).find((name) => /exit|place/i.test(name)) ?? placesIn(fight)[0];
  return { "dead": { dead: who }, "round": { round: 5 }, "has": { who, has: "bloodied" }, "reaches": { reaches: { who: role === "enemies" ? "party" : "enemies", place } } }[kind];
}

/**
 * @param {!Spot} when
 * @param {!Object} keys
 * @return {!Array<!api.Edit>}
 */
export const settingAll = (when, keys) => Object.entries(keys).flatMap(([key, value]) => when.at(key).setting(value));

/**
 * @param {!Spot} when
 * @param {string} kind
 * @return {!Array<!api.Edit>}
 */
export const clearing = (when, kind) => (kind === "has" ? ["who", "has"] : [kind]).flatMap((key) => when.at(key).setting(""));

/**
 * @param {!Spot} when
 * @param {string} kind
 * @param {!Fight} fight
 * @param {!Scope} scope
 * @param {string} role
 * @return {!Array<*>}
 */
export function whenControls(when, kind, fight, scope, role) {
  const spot = when.at(kind);
  const free = Object.keys(WORDS).filter((each) => each === kind || !kindsIn(when).includes(each));
  const swap = (/** string */ to) => when.edit((fresh) => [...settingAll(fresh, firstWhen(to, fight, role)), ...clearing(fresh, kind)]).finally(look);
  const word = (/** string */ label, /** !Object */ more) => box({ label, key: spot.id(), value: spot.own, commit: (to) => spot.set(to), more });
  const place = spot.at("place");
  return [
    select({ label: "When", key: `${spot.id()}: kind`, value: kind, choices: free.map((each) => [each, WORDS[each]]), commit: swap }),
    kind === "dead" && picks(spot, "Who", scope.creatures, true),
    kind === "round" && word("Round", { type: "number", min: 1, required: true }),
    kind === "has" && [picks(when.at("who"), "Who", scope.creatures, true), word("Condition", { list: "conditions", size: 9, required: true })],
    kind === "reaches" && [
      picks(spot.at("who"), "Who", scope.creatures, true),
      select({ label: "Place", key: place.id(), value: place.own, choices: named(placesIn(fight)), commit: (to) => place.set(to) }),
    ],
  ];
}

/**
 * @param {!Spot} when
 * @param {!Fight} fight
 * @param {!Scope} scope
 * @return {!Array<*>} a line for each of its kinds
 */
export const whenLines = (when, fight, scope) => kindsIn(when).map((kind, index) =>
  h("div", { class: "row sentence" }, h("span", { class: "lead" }, index === 0 ? "When" : "Or when"), whenControls(when, kind, fight, scope, "enemies")));
