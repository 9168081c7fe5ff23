/** @fileoverview The rows of one side's creatures, and the buttons that add more. */

import { keyOf, titled } from "../dom.js";
import { asOneStep } from "../history.js";
import { recruit } from "../recruit.js";
import { h } from "../ui.js";
import { box, button, inline, remover, tick } from "./boxes.js";
import { creaturesIn, dropZone, filePicker } from "./drop.js";
import { dismiss, enlist, nameOf, setField, setLevels } from "./members.js";
import { partyChooser } from "./party.js";
import { fieldOf, isYes, listOf, Spot, spotAt } from "./spot.js";
import { look, sheetAt, view } from "./view.js";

/**
 * @param {!api.Controls} now
 * @param {!api.CreatureList} side
 * @param {!api.Member} member
 * @return {!Array<!Spot>} the creature, and then each of its later phases
 */
export function phasesOf(now, side, member) {
  const phases = [];
  for (let spot = spotAt(now, side.file, member.path).alone("monster"); spot.own !== undefined; spot = spot.at("next_phase").alone("monster")) {
    phases.push(spot.over(sheetAt(side.file, spot.path)?.base));
  }
  return phases;
}

/**
 * @param {!Spot} last the phase after which it comes
 * @param {string} name
 * @return {*}
 */
export const addPhase = (last, name) => recruit("monster", { title: `what ${name} becomes` }, 1, (/** !Object */ next) => last.at("next_phase").set(next));

/**
 * @param {?api.SheetView} sheet
 * @return {*} a mark if it has a mistake, or anything that isn't played
 */
function caveat(sheet) {
  const gaps = listOf(fieldOf(sheet?.whole, "not_simulated"));
  return sheet && sheet.mistakes.length > 0 ? h("span", { class: "badge is-deadly", title: sheet.mistakes[0].message }, "a mistake")
    : gaps.length > 0 && h("span", { class: "gaps", title: gaps.join("\n") }, `${gaps.length} not played`);
}

/**
 * @param {!api.CreatureList} side
 * @param {number} index
 * @param {number} phase
 * @param {string} name
 * @return {!preact.VNode}
 */
const opener = (side, index, phase, name) =>
  button(name, `Open ${name}`, () => look({ creature: { side: side.title, index, phase }, focus: "Back" }), "link name");

/**
 * @param {!api.CreatureList} side
 * @param {number} index
 * @param {!Spot} spot
 * @param {number} phase
 * @return {!preact.VNode}
 */
function phaseRow(side, index, spot, phase) {
  const name = String(spot.at("name").value() ?? titled(String(spot.at("monster").own ?? "next phase")));
  const hp = spot.at("hp");
  return h("li", { class: "phase" },
    h("div", { class: "who" }, h("span", { class: "hint" }, "at 0 HP becomes"), opener(side, index, phase, name), caveat(sheetAt(side.file, spot.path))),
    inline("HP", box({ label: `${name}, HP`, key: hp.id(), value: hp.value(), commit: (to) => hp.set(to), more: { type: "number", min: 1 } })),
    remover(`the phase ${name}`, () => spot.set("")));
}

/**
 * @param {!api.Controls} now
 * @param {!api.CreatureList} side
 * @param {!api.Member} member
 * @param {number} index
 * @return {!Array<*>}
 */
function rows(now, side, member, index) {
  const { fields } = member;
  const name = nameOf(member);
  const field = (/** string */ label, /** string */ key, /** !Object */ limits) => inline(label, box({
    label: `${side.title}: ${name}, ${label}`, value: fields[key] ?? 1, commit: (to) => setField(side, member, key, to), more: Object.assign({ type: "number", required: true }, limits),
  }));
  const origin = fields["class"] ?? fields["monster"] ?? fields["file"] ?? name;
  const inParty = side.role === "party";
  const pc = fields["pc"] === undefined || isYes(fields["pc"]);
  const leave = async () => {
    if (await dismiss(side, member)) view.focus = `${side.title}: monster`;
  };
  return [
    h("li", { key: name + index },
      h("div", { class: "who" }, opener(side, index, 0, name), keyOf(origin) !== keyOf(name) && h("span", { class: "hint" }, origin),
        inParty && !pc && h("span", { class: "badge" }, "ally"), caveat(sheetAt(side.file, member.path))),
      h("div", { class: "row numbers" },
        inParty && (fields["pc"] || fields["monster"]) && inline("PC", tick(`${side.title}: ${name}, PC`, pc, (on) => setField(side, member, "pc", on)),
          "A PC makes death saves, and counts in “A PC dies”. Anyone else is an ally."),
        /^\d+$/.test(fields["ac"]) && field("AC", "ac", { min: 0 }),
        /^\d+$/.test(fields["hp"]) && field("HP", "hp", { min: 1 }),
        fields["class"] && field("Level", "level", { min: 1, max: 20 }),
        (!inParty || fields["count"]) && field("Count", "count", { min: 0 }),
        remover(name, leave))),
    phasesOf(now, side, member).map((spot, phase) => phase > 0 && phaseRow(side, index, spot, phase)),
  ];
}

/**
 * @param {!api.Controls} now
 * @param {!api.CreatureList} side
 * @return {!preact.VNode}
 */
export const memberList = (now, side) => h("ul", { class: `members of-${side.role}` }, side.members.map((member, index) => rows(now, side, member, index)));

/**
 * @param {!api.CreatureList} side
 * @param {string} text
 * @param {string} way as `recruit` names it
 * @param {*=} level of a new hero
 * @return {!preact.VNode}
 */
export const recruiter = (side, text, way, level = 1) =>
  button(text, `${side.title}: ${way}`, () => recruit(way, side, level, (/** !Object */ creature) => enlist(side, creature)));

/**
 * @param {!api.Controls} now
 * @param {!api.CreatureList} side
 * @return {!preact.VNode}
 */
export function sideSection(now, side) {
  const builds = side.members.filter(({ fields }) => fields["class"]);
  const levels = new Set(builds.map(({ fields }) => fields["level"] ?? "1"));
  const level = levels.size === 1 ? [...levels][0] : "";
  const take = (/** !Array<!File> */ files) => asOneStep(async () => {
    for (const creature of await creaturesIn(files)) await enlist(side, creature);
  });
  return h("section", Object.assign({ class: `side ${side.role}` }, dropZone(take)),
    h("div", { class: "row spread" }, h(side.role === "party" ? "h2" : "h3", null, titled(side.role)),
      builds.length > 1 && inline("All at level", box({
        label: `${side.title}: level of all`, value: level, commit: (to) => setLevels(side, to), more: { type: "number", min: 1, max: 20, required: true },
      }))),
    side.role === "party" && partyChooser(side, look),
    side.emptied && side.role !== "allies" && h("p", { class: "hint" }, "Nobody is here yet. Add someone:"),
    memberList(now, side),
    h("div", { class: "row adders" }, recruiter(side, "+ Hero", "hero", level || 1), recruiter(side, "+ Monster", "monster"), recruiter(side, "+ Stat block", "paste"),
      filePicker("+ Files", `${side.title}: files`, take)));
}
