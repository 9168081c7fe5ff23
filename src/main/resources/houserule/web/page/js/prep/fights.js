/** @fileoverview The scenario's fights: where each is written, what it is called, who and what can be named in it, and its odds. */

import { campaign } from "../campaign.js";
import { byId, keyOf } from "../dom.js";
import { h } from "../ui.js";
import { nameOf } from "./members.js";
import { entriesOf, fieldOf, listOf, rootOf, Spot, spotAt } from "./spot.js";
import { known, look, view } from "./view.js";

const MOST_NUMBERED = 12;

/** @typedef {{index: number, spot: !Spot, title: string, enemies: string, sides: !Array<!api.CreatureList>}} */
export let Fight;

/**
 * @param {!api.Controls} now
 * @return {!Array<!Fight>}
 */
export const fightsOf = (now) => now.sides.filter(({ role, path, fight }) => role === "enemies" && path.length === fight.length + 1).map((side, index) => {
  const spot = spotAt(now, campaign.scenario, side.fight);
  const enemies = side.members.map((each) => (Number(each.fields["count"] ?? 1) === 1 ? "" : `${each.fields["count"]} × `) + nameOf(each)).join(", ");
  const sides = now.sides.filter(({ role, fight }) => role !== "party" && String(fight) === String(side.fight));
  return { index, spot, title: String(spot.at("name").own ?? (enemies || "A new fight")), enemies, sides };
});

/**
 * @param {!api.Controls} now
 * @return {?Fight}
 */
export function chosenFight(now) {
  const fights = fightsOf(now);
  return fights[Math.min(view.fight, fights.length - 1)] ?? null;
}

/**
 * @param {!api.Controls} now
 * @param {!Array<!api.CreatureList>} sides besides the party
 * @return {!Array<!Object>} the names that can be picked, by side
 */
export function namesIn(now, sides) {
  const namesOf = (/** string */ wanted) => [...new Set([now.sides[0], ...sides].filter(({ role }) => role === wanted).flatMap(({ members }) => members).flatMap((member) => {
    const count = Number(member.fields["count"] ?? 1);
    return [nameOf(member), ...Array.from({ length: count > 1 ? Math.min(count, MOST_NUMBERED) : 0 }, (_, index) => `${nameOf(member)} ${index + 1}`)];
  }))];
  const npcs = listOf(rootOf(now, campaign.scenario).at("npcs").own).map((each) => String(fieldOf(each, "name") ?? fieldOf(each, "monster") ?? each));
  return [
    { group: "Party", choices: [["party", "The party"], ...namesOf("party")] },
    { group: "Enemies", choices: sides.length > 0 ? [["enemies", "The enemies"], ...namesOf("enemies")] : [] },
    { group: "Allies", choices: namesOf("allies") },
    { group: "Others", choices: npcs },
  ];
}

/**
 * @param {!Fight} fight
 * @return {!Array<string>} the names of its own terrain
 */
export function placesIn({ spot }) {
  const names = entriesOf(spot.at("terrain").own).map(([, sheet]) => String(fieldOf(sheet, "name") ?? sheet));
  return [...new Map(names.map((name) => [keyOf(name), name])).values()];
}

/**
 * @param {string} tab
 * @param {number} fight
 */
export function turnTo(tab, fight) {
  look({ fight, creature: null });
  byId(`tab-${tab}`).click();
  if (tab === "encounter") byId("fight")?.scrollIntoView({ block: "start" });
}

/**
 * @param {!api.Controls} now
 * @return {?preact.VNode} each fight with its own odds, unless the scenario is one fight and nothing else
 */
export function fightStrip(now) {
  const fights = fightsOf(now);
  if (fights.length === 0 || listOf(rootOf(now, campaign.scenario).at("steps").own).length < 2 && fights.length === 1) return null;
  const chosen = chosenFight(now)?.index;
  return h("div", { class: "strip", role: "group", "aria-label": "Each fight" }, fights.map(({ index, title }) => {
    const odds = known.fights.length === fights.length ? known.fights[index] : null;
    const figure = (/** string */ label, /** (string|undefined) */ value) => h("span", null, h("b", null, value ?? "–"), label);
    return h("button", { type: "button", "aria-pressed": index === chosen, "data-key": `fight ${index + 1}`, onClick: () => turnTo(byId("map").hidden ? "encounter" : "map", index) },
      h("span", { class: "label" }, h("strong", null, title), h("span", { class: "hint" }, odds?.note)),
      h("span", { class: "figures" }, figure("win", odds?.win), figure("a PC dies", odds?.dies), figure("a PC drops", odds?.drops)));
  }));
}
