/** @fileoverview The Encounter tab: the party, and all about one fight but its map. */

import { h } from "../ui.js";
import { select } from "./boxes.js";
import { chosenFight, Fight, fightsOf, namesIn } from "./fights.js";
import { form } from "./form.js";
import { plotSection } from "./plot.js";
import { sideSection } from "./side.js";
import { look } from "./view.js";

const OPENING = ["surprised", "sneaking", "distance", "light", "rest_before", "immediately"];
const ENDING = ["max_rounds", "on_defeat"];

/**
 * @param {!api.Controls} now
 * @param {!Fight} fight
 * @return {*} a way to another fight, if there is one
 */
export function fightChooser(now, fight) {
  const fights = fightsOf(now);
  return fights.length > 1 && h("div", { class: "fight-chooser" }, select({
    label: "Which fight", value: fight.index, choices: fights.map(({ index, title }) => [String(index), `Fight ${index + 1} of ${fights.length}: ${title}`]),
    commit: (index) => look({ fight: Number(index) }),
  }));
}

/**
 * @param {!api.Controls} now
 * @param {!Fight} fight
 * @return {!preact.VNode}
 */
function fightSection(now, fight) {
  const { spot, sides } = fight;
  const scope = { edition: now.edition, creatures: namesIn(now, sides), choices: {} };
  const retreat = spot.at("retreat_when");
  /** @return {!preact.VNode} */
  const fold = (/** string */ title, /** !Array<string> */ keys, /** !Array<*> */ content) => {
    const written = keys.filter((key) => spot.at(key).own !== undefined).length;
    return h("details", { class: "fold" }, h("summary", null, title, written > 0 && h("span", { class: "badge" }, `${written} set`)), content);
  };
  const signs = ["down", "dead", "hp_below", "round"];
  return h("div", { id: "fight", key: spot.id() },
    fightChooser(now, fight),
    sides.slice(0, 2).map((side) => sideSection(now, side)),
    plotSection(now, fight, scope),
    fold("How it starts", OPENING, [form(spot, now.forms.fight, scope, OPENING)]),
    fold("How it ends", [...ENDING, "retreat_when"], [
      form(spot, now.forms.fight, scope, ENDING),
      h("h4", null, "The party retreats when"), form(retreat, now.forms.retreat, scope, signs),
      h("h4", null, "The enemies retreat when"), form(retreat.at("enemies"), now.forms.retreat, scope, signs),
    ]));
}

/**
 * @param {!api.Controls} now
 * @return {!Array<*>}
 */
export function encounterPanel(now) {
  const fight = chosenFight(now);
  return [sideSection(now, now.sides[0]), fight ? fightSection(now, fight) : h("p", { class: "empty" }, "There is no fight yet. Add one under Session.")];
}
