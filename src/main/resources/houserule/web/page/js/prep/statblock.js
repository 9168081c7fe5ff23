/** @fileoverview A creature's stat block as it will be played, with what of it isn't. */

import { titled } from "../dom.js";
import { h } from "../ui.js";
import { effectOf, limitsOf, nameIn, signed, wordsIn } from "./deeds.js";
import { entriesOf, fieldOf, isMap, listOf } from "./spot.js";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"];
const DEEDS = [["attacks", "Attacks"], ["actions", "Other actions"], ["reactions", "Reactions"], ["auras", "Auras"], ["legendary", "Legendary actions"]];

/** @type {function(string, *): *} */
const line = (label, text) => Boolean(text) && h("p", null, h("b", null, label), " ", text);

/**
 * @param {*} whole
 * @return {string}
 */
function kindOf(whole) {
  const of = (/** string */ key) => fieldOf(whole, key);
  const classes = listOf(of("class_levels") ?? (of("class") && whole)).map((each) => `${fieldOf(each, "class")} ${fieldOf(each, "level") ?? 1}`).join(" / ");
  const rank = classes || (of("cr") !== undefined ? `challenge ${of("cr")}` : of("level") ? `level ${of("level")}` : "");
  return [`${titled(String(of("size") ?? "medium"))} ${of("object") ? `${of("object")} object` : of("species") ?? of("type") ?? "humanoid"}`, rank].filter(Boolean).join(", ");
}

/**
 * @param {*} whole
 * @return {!Array<*>}
 */
function figures(whole) {
  const of = (/** string */ key) => fieldOf(whole, key);
  const feet = (/** !Array<string> */ keys) => keys.filter((key) => of(key) > 0).map((key) => `${key.replace("_", " ")} ${of(key)} ft`);
  const trained = (/** string */ key) =>
    (isMap(of(key)) ? entriesOf(of(key)).map(([name, bonus]) => `${titled(name)} ${signed(bonus)}`) : listOf(of(key)).map((name) => titled(String(name)))).join(", ");
  const worn = [of("armor"), of("shield")].filter(Boolean).map(nameIn).join(", ");
  return [
    line("Armor class", `${of("ac") ?? 10}${worn && ` (${worn})`}`),
    line("Hit points", of("hp")),
    line("Speed", [`${of("speed") ?? 30} ft`, ...feet(["fly", "swim", "climb"])].join(", ")),
    h("dl", { class: "scores" }, ABILITIES.map((ability) => {
      const score = Number(fieldOf(of("abilities"), ability) ?? 10);
      return h("div", null, h("dt", null, ability.toUpperCase()), h("dd", null, score, h("small", null, signed(Math.floor(score / 2) - 5))));
    })),
    line("Saves", trained("saves")), line("Skills", trained("skills")),
    ["vulnerabilities", "resistances", "immunities", "condition_immunities"].map((key) => line(titled(key), wordsIn(of(key)))),
    line("Senses", feet(["darkvision", "blindsight", "tremorsense", "truesight", "devils_sight"]).join(", ")),
    line("Traits", [wordsIn(of("traits")), wordsIn(of("effects"))].filter(Boolean).join(", ")),
    line("Uses", [...entriesOf(of("resources")), ...entriesOf(of("items"))]
      .map(([name, uses]) => `${wordsIn(name)} ${isMap(uses) ? fieldOf(uses, "max") ?? fieldOf(uses, "current") ?? 1 : uses}`).join(", ")),
  ];
}

/**
 * @param {*} whole
 * @return {!Array<*>}
 */
function deeds(whole) {
  const of = (/** string */ key) => fieldOf(whole, key);
  const routine = listOf(of("multiattack")).map((each) => entriesOf(each).map(([name, times]) => `${times} × ${name}`).join(", ")).join("; or ");
  const innate = entriesOf(of("innate")).map(([name, uses]) => `${name} (${/^\d+$/.test(uses) ? `${uses}/day` : wordsIn(uses)})`).join(", ");
  return [
    DEEDS.map(([key, title]) => listOf(of(key)).length > 0 && [
      h("h4", null, title), key === "attacks" && line("Multiattack:", routine),
      listOf(of(key)).map((deed) => h("p", { class: "deed" }, h("b", null, nameIn(deed)), limitsOf(deed) && ` (${limitsOf(deed)})`, effectOf(deed) && `: ${effectOf(deed)}`)),
    ]),
    Boolean(of("spells") || innate) && [
      h("h4", null, `Spells, save DC ${of("spell_dc")}`),
      line("Slots", entriesOf(of("slots")).map(([level, count]) => `${count} of level ${level}`).join(", ")),
      h("p", null, listOf(of("spells")).join(", ")), line("With no slot", innate),
    ],
  ];
}

/**
 * @param {!api.SheetView} sheet
 * @param {boolean=} attacksFirst as when they are what must be checked
 * @return {!preact.VNode}
 */
export function statBlock({ whole, notes, mistakes }, attacksFirst = false) {
  if (!whole) return h("div", { class: "stat-block" }, mistakes.map(({ message }) => h("p", { class: "wrong", role: "alert" }, message)));
  const gaps = listOf(fieldOf(whole, "not_simulated"));
  return h("div", { class: "stat-block" },
    h("h3", null, nameIn(whole)), h("p", { class: "kind" }, kindOf(whole)),
    !attacksFirst && figures(whole), deeds(whole),
    h("div", { class: gaps.length > 0 ? "unplayed" : "hint" }, gaps.length > 0
      ? [h("h4", null, "Not played"), h("ul", null, gaps.map((gap) => h("li", null, gap)))] : "All that it has is played."),
    notes.map((note) => h("p", { class: "unplayed" }, note)),
    attacksFirst && [h("h4", null, "The rest"), figures(whole)]);
}
