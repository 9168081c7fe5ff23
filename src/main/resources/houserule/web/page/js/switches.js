/** @fileoverview Turning house rules on and off in the open scenario, and what a new rule means for the others. */

import { campaign } from "./campaign.js";
import { add, change, controls, remove, set } from "./controls.js";
import { toast } from "./dialogs.js";
import { titled } from "./dom.js";

const MOST_NAMED = 6;

/**
 * @param {string} name
 * @param {boolean} on
 * @return {!Promise<*>}
 */
export function turn(name, on) {
  return change((read) => {
    const now = /** @type {!api.Controls} */ (read);
    const rule = now.rules.find(({ card }) => card.name === name);
    if (!rule || rule.on === on) return [];
    const others = now.rules.filter((each) => each.on && each !== rule).map(({ card }) => card.name);
    if (!now.lists_rules) return [set(["rules"], on ? [...others, name] : others)];
    return [on ? add(["rules"], name) : remove(["rules", rule.listed])];
  });
}

/**
 * Turns a new house rule on here, and says where else it is on.
 * @param {string} name
 */
export async function switchOn(name) {
  await turn(name, true);
  const { scenarios } = /** @type {!api.Contents} */ (campaign.contents);
  const others = scenarios.filter(({ file, rules }) => file !== campaign.scenario && (rules?.includes(name) ?? true)).map((each) => each.name);
  const more = others.length > MOST_NAMED ? ` and ${others.length - MOST_NAMED} more` : "";
  toast(others.length === 0 ? `${titled(name)} is on here, and in no other scenario.`
    : `${titled(name)} is on here. It is also on in ${others.slice(0, MOST_NAMED).join("; ")}${more}, which play all your house rules or name this one.`);
}

/**
 * Why a number that is changed in a rule's file would leave the odds as they are.
 * @param {string} file
 * @return {string}
 */
export function overridesOf(file) {
  const now = /** @type {?api.Controls} */ (controls.now);
  const values = now?.rules.find((rule) => rule.file === file)?.values ?? {};
  const given = Object.keys(values).map((name) => `${name} to ${JSON.stringify(values[name])}`);
  return given.length > 0 ? `This scenario sets ${given.join(" and ")}, whatever the rule says. Change that under House rules.` : "";
}

/**
 * What stands against giving a new rule this name.
 * @param {string} name
 * @return {{blocks: boolean, message: string}}
 */
export function clashOf(name) {
  const now = /** @type {?api.Controls} */ (controls.now);
  const shelf = now?.rules.find(({ card }) => card.name === name)?.card.shelf;
  return {
    blocks: shelf === "house",
    message: shelf === "house" ? `You have a rule called ${titled(name)} already. Choose another name.`
      : shelf ? `There is an example called ${titled(name)}. Yours would take its place, in every scenario that names it.` : "",
  };
}
