/** @fileoverview An attack or an action in the words of a stat block. */

import { titled } from "../dom.js";
import { entriesOf, fieldOf, isMap, isYes, listOf } from "./spot.js";

/** @type {function(*): string} */
export const signed = (number) => (Number(number) < 0 ? `−${-Number(number)}` : `+${Number(number)}`);

/**
 * @param {*} entry a name, or a map with one
 * @return {string}
 */
export const nameIn = (entry) => String(isMap(entry) ? fieldOf(entry, "name") ?? fieldOf(entry, "item") ?? "" : entry);

/**
 * @param {*} list
 * @return {string}
 */
export const wordsIn = (list) => listOf(list).map((each) => nameIn(each).replaceAll("-", " ")).join(", ");

/**
 * @param {*} deed
 * @return {string} when it can be used, if not at will and as an action
 */
export function limitsOf(deed) {
  const of = (/** string */ key) => fieldOf(deed, key);
  return [
    of("takes") && of("takes") !== "action" && wordsIn(of("takes")),
    of("recharge") && `recharge ${of("recharge")}`,
    of("uses") && `${of("uses")}/${wordsIn(of("per") ?? "day")}`,
    of("cost") > 1 && `costs ${of("cost")}`,
    ...entriesOf(of("spends")).map(([what, amount]) => `${amount} ${wordsIn(what)}`),
    of("when") && `when ${wordsIn(of("when"))}`,
  ].filter(Boolean).join(", ");
}

/**
 * @param {*} deed
 * @return {string} what it does
 */
export function effectOf(deed) {
  const of = (/** string */ key) => fieldOf(deed, key);
  const own = [
    of("to_hit") !== undefined && `${signed(of("to_hit"))} to hit`,
    of("attack") && `${of("attack")} spell attack`,
    of("reach") > 5 && `reach ${of("reach")} ft`,
    of("range") && (/^\d/.test(of("range")) ? `range ${of("range")} ft` : of("range")),
    of("area"),
    of("save") && `${of("dc") ? `DC ${of("dc")} ` : ""}${titled(String(of("save")))} save`,
    of("damage") && `${listOf(of("damage")).join(" + ")}${isYes(of("half")) ? " (half on a save)" : ""}`,
    of("heal") && `heals ${of("heal")}`,
    of("temp_hp") && `${of("temp_hp")} temporary hit points`,
    of("condition") && `${wordsIn(of("condition"))}${of("duration") ? `${/^\d/.test(of("duration")) ? " for" : ""} ${wordsIn(of("duration"))}` : ""}`,
    of("escape") > 0 && `escape DC ${of("escape")}`,
    of("push") && `${of("push") < 0 ? "pulls" : "pushes"} ${Math.abs(of("push"))} ft`,
    of("drain") && "lowers the hit point maximum",
    isYes(of("kills")) && "kills",
    of("cures") && `ends ${wordsIn(of("cures"))}`,
    of("summons") && `summons ${fieldOf(of("summons"), "monster") ?? wordsIn(of("summons"))}`,
    of("becomes") && `turns into ${of("becomes")}`,
    of("does") && wordsIn(of("does")),
    of("moves") && `moves ${of("moves")} ft`,
  ].filter(Boolean).join(", ");
  return [own, ...listOf(of("then")).map(effectOf)].filter(Boolean).join("; then ");
}
