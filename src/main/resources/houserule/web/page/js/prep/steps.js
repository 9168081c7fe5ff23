/** @fileoverview A list of steps, each with its controls: those of a session, of a repeat or of a trigger. */

import { campaign } from "../campaign.js";
import { keyOf, titled } from "../dom.js";
import { turn } from "../switches.js";
import { h } from "../ui.js";
import { adder, box, button, labelled, remover } from "./boxes.js";
import { Fight, fightsOf, turnTo } from "./fights.js";
import { form, Scope } from "./form.js";
import { nameOf } from "./members.js";
import { entriesOf, listOf, rootOf, Spot } from "./spot.js";
import { known, view } from "./view.js";

/** Those that take no time, and so can happen in a fight. */
const INSTANT = ["damage", "heal", "gain", "lose", "check", "save", "cast"];

/** @type {!Object<string, *>} */
const FIRST = {
  "damage": { who: "party", amount: "2d6" }, "heal": { who: "party", amount: "2d4+2" }, "check": { who: "party", skill: "perception", dc: 13 },
  "save": { who: "party", ability: "dex", dc: 13 }, "gain": { who: "party", condition: "poisoned", duration: "1 hour" }, "lose": { who: "party", condition: "poisoned" },
  "carry": { who: "party", pounds: 60 }, "rest": "short", "wait": "10 minutes", "travel": "4 hours", "level_up": "party",
  "repeat": { times: 2, steps: [{ wait: "1 hour" }] }, "hazard": [{ damage: { who: "party", amount: "2d6" } }],
};

/** @type {!Object<string, string>} */
const TITLES = { "gain": "Gain a condition", "lose": "Lose a condition", "cast": "Cast a spell", "carry": "Carry a load", "save": "Saving throw", "check": "Ability check" };
const titleOf = (/** string */ kind) => TITLES[kind] ?? titled(kind);

/**
 * Adds a step. A scenario that was one fight and nothing else gets steps first.
 * @param {!api.Controls} now
 * @param {!Spot} list
 * @param {!Object} step
 * @return {!Promise<*>}
 */
export function addStep(now, list, step) {
  const lone = list.path.length === 1 && fightsOf(now).some(({ spot }) => spot.path.length === 0 && spot.at("enemies").own !== undefined);
  return list.edit((fresh) => [...(lone && fresh.own === undefined ? [{ verb: "INTO_STEPS", path: [], value: "" }] : []), ...fresh.adding(step)]);
}

/**
 * @param {!api.Controls} now
 * @param {!api.StepForm} kind
 * @return {*} what it starts with, which is something for each key that it can't do without
 */
function firstOf(now, kind) {
  const heroes = now.sides[0].members.map(nameOf);
  const spells = known.sheets.filter(({ path }) => path[0] === "party").map(({ sheet }) => listOf(sheet.whole?.["spells"]));
  const caster = Math.max(0, spells.findIndex((some) => some.length > 0));
  const guess = (/** !api.Field */ { kind: sort, choices, min }) =>
    ({ "choice": choices[0], "creature": heroes[0], "spell": spells[caster]?.[0], "class": "wizard", "condition": "poisoned", "truth": false, "number": Math.max(min ?? 1, 1) })[sort];
  const needed = kind.fields.filter(({ required }) => required).map((field) => [field.name, guess(field)]).filter(([, value]) => value !== undefined);
  return FIRST[kind.name] ?? Object.fromEntries([["who", kind.name === "cast" ? heroes[caster] : "party"], ...needed]);
}

/**
 * @param {!api.Controls} now
 * @param {!Spot} list
 * @param {string} text
 * @param {boolean} instant whether it offers only what can happen in a fight
 * @return {!preact.VNode}
 */
export function stepAdder(now, list, text, instant) {
  const { steps } = now.forms;
  const own = steps.filter(({ name, rule }) => !rule && (instant ? INSTANT.includes(name) : !["fight", "expect"].includes(name)));
  const take = (/** string */ name) => steps.filter((kind) => kind.name === name)
    .map((kind) => Promise.all([kind.rule && turn(kind.rule, true), addStep(now, list, { [name]: firstOf(now, kind) })]));
  return adder(text, `${list.id()}: add a step`, [
    { group: "The base game", choices: own.map(({ name }) => [name, titleOf(name)]) },
    { group: "House rules", choices: steps.filter(({ rule }) => rule).map(({ name, rule }) => [name, `${titled(name)} (${titled(rule)})`]) },
  ], take);
}

/**
 * Adds a fight, and turns to it.
 * @param {!api.Controls} now
 * @param {!Spot} list
 */
export async function addFight(now, list) {
  const fights = fightsOf(now);
  const inside = (/** !Fight */ { spot }) => String(spot.path.slice(0, list.path.length)) === String(list.path);
  const before = list.path.length === 1 ? fights : fights.filter((fight) => inside(fight) || Number(fight.spot.path[1]) < Number(list.path[1]));
  await addStep(now, list, { fight: { name: "A new fight", enemies: [] } });
  turnTo("encounter", before.length);
}

/**
 * @param {!Fight} fight
 * @return {!Array<*>}
 */
export function fightLines({ index, spot, enemies }) {
  const [name, rest] = [spot.at("name"), spot.at("rest_before").own];
  const odds = known.fights[index];
  return [
    spot.path.length > 0 && box({ label: `Name of fight ${index + 1}`, value: name.own, word: true, commit: (to) => name.set(to), more: { class: "wide", placeholder: "Its name" } }),
    h("p", null, enemies || "No enemies yet", rest && h("span", { class: "hint" }, ` · after a ${rest} rest`)),
    h("div", { class: "row adders" },
      button("Creatures and goals", `Open fight ${index + 1}`, () => turnTo("encounter", index)), button("Map", `Map of fight ${index + 1}`, () => turnTo("map", index)),
      odds && h("span", { class: "hint" }, `Win ${odds.win} · dies ${odds.dies} · drops ${odds.drops}`)),
  ];
}

/**
 * @param {!api.Controls} now
 * @param {!Spot} body what follows the step's name
 * @param {!api.StepForm} kind
 * @param {!Scope} scope
 * @return {*}
 */
function stepLines(now, body, kind, scope) {
  const inner = (/** !Spot */ list) => [stepList(now, list, scope, true),
    h("div", { class: "row adders" }, kind.name === "repeat" && button("+ Fight", `${list.id()}: add a fight`, () => addFight(now, list)), stepAdder(now, list, "+ Step", false))];
  switch (kind.name) {
    case "fight":
      return fightsOf(now).filter(({ spot }) => spot.id() === body.id()).map(fightLines);
    case "wait":
    case "travel":
      return h("div", { class: "row fields" },
        labelled("For", box({ label: "For how long", key: body.id(), value: body.own, commit: (to) => body.set(to), more: { required: true, size: 10 } }), kind.meaning));
    case "hazard":
      return inner(body);
    case "repeat":
      return [form(body, kind.fields, scope, body.at("until").own === undefined ? ["times"] : ["times", "until"]), inner(body.at("steps"))];
    case "expect":
      return h("p", { class: "hint" }, "A check for “houserule test”. Change it in the editor.");
    default:
      return [
        now.rules.some(({ card, on }) => card.name === kind.rule && !on) && h("p", { class: "hint" }, `${titled(kind.rule)} is off, so this does nothing. `,
          button("Switch it on", `Switch ${titled(kind.rule)} on`, () => turn(kind.rule, true), "link")),
        form(body.alone(kind.alone), kind.fields, scope),
      ];
  }
}

/**
 * @param {!api.Controls} now
 * @param {!Spot} list
 * @param {!Scope} scope
 * @param {boolean} keepsItsKey when its last step goes
 * @return {!preact.VNode}
 */
export function stepList(now, list, scope, keepsItsKey) {
  const steps = list.items();
  const top = list.id() === rootOf(now, campaign.scenario).at("steps").id();
  const called = (/** number */ index) => `step ${top ? "" : `${list.id()}.`}${index + 1}`;
  return h("ol", { class: "step-list" }, steps.map((step, index) => {
    const name = entriesOf(step.own).map(([key]) => key).find((key) => keyOf(key) !== "rolls") ?? String(step.own);
    const kind = now.forms.steps.find((each) => keyOf(each.name) === keyOf(name));
    const mover = (/** string */ sign, /** string */ way, /** number */ by) => button(sign, `Move ${called(index)} ${way}`, steps[index + by] ? async () => {
      await step.shift(by, steps.length);
      view.focus = `Move ${called(index + by)} ${way}`;
    } : null, "quiet small");
    return h("li", { class: `step-card is-${kind?.rule ? "rule" : keyOf(name)}` },
      h("div", { class: "row head" },
        h("strong", { title: kind?.meaning }, top && `${index + 1}. `, titleOf(kind?.name ?? name)), kind?.rule && h("span", { class: "badge" }, "house rule"),
        h("span", { class: "row moves" }, steps.length > 1 && [mover("↑", "up", -1), mover("↓", "down", 1)], remover(called(index), () => list.drop(step, keepsItsKey)))),
      kind ? stepLines(now, step.at(name), kind, scope) : h("p", { class: "wrong" }, "No rule has this step."));
  }));
}
