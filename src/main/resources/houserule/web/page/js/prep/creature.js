/** @fileoverview One creature's page: all that can be changed about it, beside the sheet that this comes to. */

import { titled } from "../dom.js";
import { h } from "../ui.js";
import { box, button, labelled, named, select } from "./boxes.js";
import { classRows } from "./classes.js";
import { nameIn } from "./deeds.js";
import { namesIn } from "./fights.js";
import { form } from "./form.js";
import { armsRows, attackRows, chips, itemRows, potionRows, spellRows } from "./kit.js";
import { nameOf, rename } from "./members.js";
import { phasesOf } from "./side.js";
import { fieldOf, isYes, listOf, Spot } from "./spot.js";
import { ABILITIES, statBlock } from "./statblock.js";
import { look, optionsIn, sheetAt, view } from "./view.js";

/** @type {function(string, *): !preact.VNode} */
const part = (title, content) => h("section", { class: "part-of" }, h("h3", null, title), content);

/**
 * It shows what the number comes to, and is marked once the DM has written one.
 * @param {string} label
 * @param {!Spot} spot
 * @param {*} result
 * @param {!Object} limits
 * @return {!preact.VNode}
 */
const figure = (label, spot, result, limits) => labelled(label, box({
  label, value: spot.value() ?? result, commit: (to) => spot.set(to), more: Object.assign({ type: "number", class: spot.own === undefined ? "" : "written" }, limits),
}));

/**
 * @param {!Spot} creature
 * @param {*} whole
 * @param {boolean} isBuild
 * @return {!Array<*>}
 */
const scores = (creature, whole, isBuild) => [
  h("div", { class: "six" }, ABILITIES.map((ability) =>
    figure(ability.toUpperCase(), creature.at("abilities").at(ability), fieldOf(fieldOf(whole, "abilities"), ability) ?? 10, { min: 1, max: 30 }))),
  h("div", { class: "row fields" },
    figure("Armor class", creature.at("ac"), fieldOf(whole, "ac") ?? 10, { min: 0 }), figure("Hit points", creature.at("hp"), fieldOf(whole, "hp"), { min: 1 }),
    figure("Speed", creature.at("speed"), fieldOf(whole, "speed") ?? 30, { min: 0, step: 5 })),
  isBuild && h("p", { class: "hint" }, "A number that you type is final. Empty its box, and it follows the build again."),
];

/**
 * @param {!Spot} hero
 * @param {string} key
 * @param {!Array<string>} names
 * @param {string} blank
 * @return {!preact.VNode}
 */
const origin = (hero, key, names, blank) =>
  labelled(titled(key), select({ label: titled(key), value: hero.at(key).value(), blank, choices: named([...names].sort()), commit: (to) => hero.at(key).set(to) }));

/**
 * @param {!api.Controls} now
 * @return {?preact.VNode} null if no creature is open, or if it has gone
 */
export function creaturePage(now) {
  const side = now.sides.find(({ title }) => title === view.creature?.side);
  const member = side?.members[view.creature?.index ?? 0];
  const phase = view.creature?.phase ?? 0;
  const creature = side && member && phasesOf(now, side, member)[phase];
  if (!side || !member || !creature) return null;
  const sheet = sheetAt(side.file, creature.path);
  const whole = sheet?.whole;
  const value = (/** string */ key) => creature.at(key).value();
  const isBuild = Boolean(value("class") ?? value("classes")) && isYes(value("ready_made") ?? true);
  const edition = String(value("edition") ?? now.edition);
  const options = optionsIn(now.editions.includes(edition) ? edition : now.edition);
  const deeds = [...new Set(["attacks", "actions", "spells"].flatMap((key) => listOf(fieldOf(whole, key)).map(nameIn)))];
  const foes = now.sides.filter(({ role, fight }) => role !== "party" && (side.role === "party" || String(fight) === String(side.fight)));
  const scope = { edition, creatures: namesIn(now, foes), choices: { "prefer": deeds, "never": deeds } };
  const name = nameOf(member);
  return h("div", { class: `creature ${side.role}`, key: `${side.file} ${creature.id()}` },
    h("div", { class: "row head" }, button("← Back", "Back", () => look({ creature: null, focus: `Open ${name}` })),
      h("h2", null, name, phase > 0 && `, phase ${phase + 1}`), whole && h("span", { class: "hint" }, `AC ${fieldOf(whole, "ac") ?? 10} · ${fieldOf(whole, "hp")} hit points`),
      options.classes.length === 0 && h("span", { class: "hint", role: "status" }, "Looking up the choices…")),
    h("div", { class: "sheet", "aria-live": "polite" }, sheet && statBlock(sheet)),
    h("div", { class: "making" },
      h("div", { class: "row fields stretched" },
        phase === 0 && labelled("Name", box({ label: "Name", value: name, word: true, commit: (to) => side && member && rename(side, member, to), more: { required: true, maxlength: 80 } })),
        isBuild && origin(creature, "species", options.species, "Human (usual)"),
        isBuild && options.backgrounds.length > 0 && origin(creature, "background", options.backgrounds, "The usual"),
        !isBuild && side.role === "party" && !value("monster") && figure("Level", creature.at("level"), 1, { min: 1, max: 30 })),
      isBuild && classRows(creature, sheet, options),
      part("Scores", scores(creature, whole, isBuild)),
      isBuild ? [
        part("Feats and fighting styles", [chips(creature.at("feats"), "Feat", named([...options.feats].sort())), chips(creature.at("styles"), "Fighting style", named(options.styles))]),
        part("Weapons and armor", armsRows(creature, sheet, options)),
        part("Items", itemRows(creature, options)),
      ] : [part("Attacks", attackRows(creature)), part("Items", potionRows(creature, options))],
      part("Spells", spellRows(creature, sheet, options, isBuild)),
      part("Tactics", form(creature.at("tactics"), now.forms.tactics, scope))));
}
