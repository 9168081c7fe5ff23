/** @fileoverview The rows for what else happens in a fight: goals, reinforcements, triggers and morale. */

import { keyOf } from "../dom.js";
import { h } from "../ui.js";
import { adder, box, button, named, remover, select } from "./boxes.js";
import { Fight, placesIn } from "./fights.js";
import { form, Scope } from "./form.js";
import { nameOf } from "./members.js";
import { addPhase, memberList, phasesOf, recruiter } from "./side.js";
import { entriesOf, isMap, Spot } from "./spot.js";
import { stepAdder, stepList } from "./steps.js";
import { clearing, firstWhen, kindsIn, settingAll, whenControls, whenLines } from "./when.js";

/** @type {function(string, !Array<*>, !preact.VNode): !preact.VNode} */
const card = (look, content, close) => h("li", { class: `plot ${look}` }, h("div", null, content), close);

/**
 * @param {!Fight} fight
 * @param {string} key
 * @param {!Scope} scope
 * @return {!Array<*>}
 */
function goals(fight, key, scope) {
  const list = fight.spot.at(key);
  const wins = key === "win_when";
  return list.items().map((when) => kindsIn(when).map((kind) => card(wins ? "wins" : "loses",
    [h("div", { class: "row sentence" }, h("span", { class: "lead" }, wins ? "Won when" : "Lost when"), whenControls(when, kind, fight, scope, wins ? "enemies" : "allies"))],
    remover(wins ? "this goal" : "this way to lose", () => (kindsIn(when).length === 1 ? list.drop(when) : when.edit((fresh) => clearing(fresh, kind)))))));
}

/**
 * One map holds a goal of each kind, so a list is needed only for two of a kind.
 * @param {!Fight} fight
 * @param {string} key
 * @return {!Promise<*>}
 */
const addGoal = (fight, key) => fight.spot.at(key).edit((list) => {
  const role = key === "win_when" ? "enemies" : "allies";
  const [usual, other] = key === "win_when" ? ["dead", "round"] : ["round", "dead"];
  if (list.own === undefined) return list.setting(firstWhen(usual, fight, role));
  const kind = isMap(list.own) && [usual, other].find((each) => !kindsIn(list).includes(each));
  return kind ? settingAll(list, firstWhen(kind, fight, role)) : list.adding(firstWhen("dead", fight, role));
});

/**
 * Who comes with a wave or a trigger, and where.
 * @param {!api.Controls} now
 * @param {!Fight} fight
 * @param {!Spot} coming
 * @param {*} more buttons
 * @return {!Array<*>}
 */
function arrivals(now, fight, coming, more) {
  const [enemies, allies] = fight.sides.filter(({ path }) => String(path.slice(0, -1)) === String(coming.path));
  if (!allies) return [];
  const at = coming.at("at");
  const anyone = enemies.members.length + allies.members.length > 0;
  return [
    memberList(now, enemies), memberList(now, allies),
    anyone && (at.own !== undefined || placesIn(fight).length > 0) && h("div", { class: "row sentence" }, h("span", { class: "lead" }, "They come"),
      select({ label: "Where they come", key: at.id(), value: at.own, blank: "with their side", choices: placesIn(fight).map((name) => [name, `at the ${name}`]), commit: (to) => at.set(to) })),
    h("div", { class: "row adders" }, recruiter(enemies, "+ Enemy", "monster"), recruiter(allies, "+ Ally", "monster"), recruiter(enemies, "+ Stat block", "paste"), more),
  ];
}

/** @type {function(string, !Spot): !preact.VNode} */
const roundBox = (label, round) => box({ label, key: round.id(), value: round.own, commit: (to) => round.set(to), more: { type: "number", min: 1, required: true } });

/**
 * @param {!api.Controls} now
 * @param {!Fight} fight
 * @return {!Array<*>}
 */
function waves(now, fight) {
  const list = fight.spot.at("reinforcements");
  const late = fight.spot.at("late");
  return [
    list.items().map((wave) => card("wave", [
      h("div", { class: "row sentence" }, h("span", { class: "lead" }, "Reinforcements in round"), roundBox("Round of the reinforcements", wave.at("round"))),
      arrivals(now, fight, wave, null),
    ], remover("these reinforcements", () => list.drop(wave)))),
    entriesOf(late.own).map(([name]) => card("wave",
      [h("div", { class: "row sentence" }, h("span", { class: "lead" }, `${name} comes in round`), roundBox(`Round of ${name}`, late.at(name)))],
      remover(`the delay of ${name}`, () => late.at(name).set("")))),
  ];
}

/**
 * @param {!api.Controls} now
 * @param {!Fight} fight
 * @param {!Spot} trigger
 * @param {!Scope} scope
 * @return {!Array<*>}
 */
function triggerLines(now, fight, trigger, scope) {
  const [say, change, steps] = ["say", "change", "steps"].map((key) => trigger.at(key));
  const places = placesIn(fight);
  const unchanged = places.filter((name) => change.at(name).own === undefined);
  const into = (/** string */ place) => named([...places, "floor", "wall", "difficult terrain"].filter((name) => keyOf(name) !== keyOf(place)));
  return [
    whenLines(trigger.at("when"), fight, scope),
    h("div", { class: "row sentence" }, h("span", { class: "lead" }, "Say"),
      box({ label: "A line for the story", key: say.id(), value: say.own, word: true, commit: (to) => say.set(to), more: { class: "wide", placeholder: "A line for the story" } })),
    entriesOf(change.own).map(([place, to]) => h("div", { class: "row sentence" }, h("span", { class: "lead" }, `The ${place} becomes`),
      select({ label: `What the ${place} becomes`, value: to, choices: into(place), commit: (name) => change.at(place).set(name) }),
      remover(`the change to the ${place}`, () => change.at(place).set("")))),
    stepList(now, steps, scope, false),
    arrivals(now, fight, trigger, [
      stepAdder(now, steps, "+ Effect", true),
      unchanged.length > 0 && adder("+ Terrain", `${trigger.id()}: change terrain`, named(unchanged), (place) => change.at(place).set("floor")),
    ]),
  ];
}

/**
 * @param {!api.Controls} now
 * @param {!Fight} fight
 * @param {!Scope} scope
 * @return {!preact.VNode}
 */
export function plotSection(now, fight, scope) {
  const { spot } = fight;
  const [triggers, morale] = [spot.at("triggers"), spot.at("morale")];
  const creatures = fight.sides.flatMap((side) => side.members.map((member) => ({ name: nameOf(member), last: phasesOf(now, side, member).pop() })));
  /** @return {*} */
  const phase = (/** string */ index) => {
    const { name, last } = creatures[Number(index)];
    return last && addPhase(last, name);
  };
  return h("section", { class: "plots" },
    h("h3", null, "Goals and turns of events"),
    h("ul", null,
      goals(fight, "win_when", scope), goals(fight, "lose_when", scope), waves(now, fight),
      triggers.items().map((trigger) => card("trigger", triggerLines(now, fight, trigger, scope), remover("this trigger", () => triggers.drop(trigger)))),
      morale.items().map((each) => card("morale", [
        h("span", { class: "lead" }, "Enemies may lose heart"),
        whenLines(each.at("when"), fight, scope), form(each.alone("then"), now.forms.morale, scope, ["then", "dc", "who"]),
      ], remover("morale", () => morale.drop(each))))),
    h("div", { class: "row adders" },
      button("+ Goal", "Add a goal", () => addGoal(fight, "win_when")),
      button("+ Way to lose", "Add a way to lose", () => addGoal(fight, "lose_when")),
      button("+ Reinforcements", "Add reinforcements", () => spot.at("reinforcements").add({ round: 3 })),
      button("+ Trigger", "Add a trigger", () => triggers.add({ when: firstWhen("has", fight, "enemies") })),
      creatures.length > 0 && adder("+ Phase", "Add a phase", creatures.map(({ name }, index) => [String(index), `for ${name}`]), phase),
      morale.own === undefined && button("+ Morale", "Add morale", () => morale.set("flee"))));
}
