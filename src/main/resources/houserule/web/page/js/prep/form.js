/** @fileoverview Makes the control for a key from what the server says of it. */

import { titled, typed } from "../dom.js";
import { h } from "../ui.js";
import { adder, box, Choices, labelled, named, select, tick } from "./boxes.js";
import { isMap, isYes, listOf, Spot } from "./spot.js";
import { optionsIn } from "./view.js";

/**
 * What a form's lists hold: the `creatures` that can be named, and `choices` for any other key, by its name.
 * @typedef {{edition: string, creatures: !Array<?>, choices: !Object<string, !Array<?>>}}
 */
export let Scope;

/** @type {!Object<string, string>} */
const LABELS = {
  "dc": "DC", "hp_below": "Hit points below", "max_rounds": "A draw after round", "distance": "Feet apart", "ceiling": "Ceiling, ft", "by": "Relies on",
  "on_defeat": "The defeated are", "immediately": "No time to heal first", "rest_before": "A rest just before", "play": "How well", "target": "Goes for",
  "focus": "First targets", "prefer": "Uses when it can", "never": "Never uses", "finish_off": "Finishes off the fallen", "conserve": "Saves for later fights",
  "hold_position": "Holds its position", "down": "So many are down", "dead": "So many are dead", "half": "Half on a save", "depth": "Depth, ft", "height": "Height, ft",
};

/**
 * Several picks from one list, each of which can be changed or taken out.
 * @param {!Spot} spot
 * @param {string} label
 * @param {!Choices} choices
 * @param {boolean} required
 * @return {!preact.VNode}
 */
export function picks(spot, label, choices, required) {
  const items = spot.items();
  const first = (/** string */ name) => spot.edit((list) => (listOf(list.value()).length === 0 ? list.setting(name) : list.adding(name)));
  return h("span", { class: "row picked" },
    items.map((item) => select({
      label, key: item.id(), value: item.own, choices, blank: required && items.length === 1 ? undefined : "(take out)",
      commit: (name) => (name ? item.set(name) : spot.drop(item)),
    })),
    adder(items.length > 0 ? "+" : "+ Add", `${label}: add`, choices, first));
}

/**
 * @param {!api.Field} field
 * @param {!Scope} scope
 * @return {?Choices}
 */
function choicesFor({ name, kind, choices }, scope) {
  if (kind === "spell") return named(optionsIn(scope.edition).spells.map((spell) => spell.name));
  if (kind === "class") return named(optionsIn(scope.edition).classes.map((calling) => calling.name));
  return kind === "creature" ? scope.creatures : kind === "choice" ? choices.map((each) => [each, titled(each)]) : scope.choices[name] ?? null;
}

/**
 * @param {!Spot} holder
 * @param {!api.Field} field
 * @param {!Scope} scope
 * @return {!preact.VNode}
 */
export function control(holder, field, scope) {
  const { name, kind, many, min, max, otherwise, meaning } = field;
  const spot = holder.at(name);
  const value = spot.value();
  const label = name === "target" && many ? "On" : LABELS[name] ?? titled(name);
  const required = field.required || name === holder.lone || (name === "who" && value !== undefined && holder.lone !== "then");
  const choices = choicesFor(field, scope);
  const key = spot.id();
  if (listOf(value).some(isMap)) return labelled(label, h("span", { class: "hint" }, "Set it in the editor"), meaning);
  if (kind === "truth" && otherwise === "false") {
    return h("label", { class: "option", title: meaning }, tick(label, isYes(value), (on) => spot.set(on || (isYes(spot.inherited) ? false : ""))), label);
  } else if (kind === "truth") {
    const shown = value === undefined ? "" : String(isYes(value));
    return labelled(label, select({ label, key, value: shown, blank: "As usual", choices: [["true", "Yes"], ["false", "No"]], commit: (to) => spot.set(typed(to)) }), meaning);
  } else if (choices && many) {
    return h("div", { class: "stacked", title: meaning }, label, picks(spot, label, choices, required));
  } else if (choices) {
    const blank = required ? undefined : otherwise ? `${titled(otherwise)} (usual)` : "Not set";
    return labelled(label, select({ label, key, value: value ?? (required ? otherwise : ""), choices, blank, commit: (to) => spot.set(to) }), meaning);
  }
  const more = kind === "number" ? { type: "number", step: "any", min, max } : { size: 9, list: kind === "condition" ? "conditions" : null };
  const commit = (/** * */ to) => spot.set(many && to !== "" ? String(to).split(",").map((each) => typed(each.trim())).filter((each) => each !== "") : to);
  return labelled(label, box({ label, key, value: listOf(value).join(", "), commit, more: Object.assign(more, { required, placeholder: otherwise }) }), meaning);
}

/**
 * @param {!Spot} holder
 * @param {!Array<!api.Field>} fields
 * @param {!Scope} scope
 * @param {!Array<string>=} only these keys, in this order
 * @return {!preact.VNode}
 */
export const form = (holder, fields, scope, only = fields.map(({ name }) => name)) =>
  h("div", { class: "row fields" }, only.flatMap((key) => fields.filter(({ name }) => name === key)).map((field) => control(holder, field, scope)));
