/** @fileoverview Makes a change that advice suggests, as the controls would. */

import { controls } from "../controls.js";
import { keyOf } from "../dom.js";
import { fightsOf } from "./fights.js";
import { nameOf, setField, setLevels } from "./members.js";

/**
 * @param {!api.Controls} now
 * @param {!api.AdjustmentPart} part
 * @return {!Array<function(): !Promise<*>>} none if no control reaches what it is about
 */
function waysTo(now, { kind, who, to, field, value }) {
  const [, number, key, index] = field.match(/^fight(?:-(\d+))?\.(\w+)\.?(\d*)/) ?? [];
  const fight = fightsOf(now)[Number(number ?? 1) - 1]?.spot;
  switch (keyOf(kind)) {
    case "count":
    case "hit-points":
      return now.sides.flatMap((side) => side.members.filter((member) => keyOf(nameOf(member)) === keyOf(who))
        .map((member) => () => setField(side, member, keyOf(kind) === "count" ? "count" : "hp", to)));
    case "level":
      return [() => setLevels(now.sides[0], to)];
    case "wave":
      return [() => (key === "late" ? fight.at(key).at(who) : fight.at(key).items()[Number(index) - 1].at("round")).set(to)];
    case "deadline":
      return fight.at(key).items().map((goal) => goal.at("round")).filter(({ own }) => own !== undefined).map((round) => () => round.set(to));
    default:
      return [() => fight.at(key).set(value === "[]" ? "" : value)];
  }
}

/** @param {!Array<!api.AdjustmentPart>} parts */
export async function adjust(parts) {
  const ways = parts.map((part) => waysTo(/** @type {!api.Controls} */ (controls.now), part));
  const missed = parts.find((_, index) => ways[index].length === 0);
  if (missed) throw new Error(`No control reaches ${missed.field}. Set it to ${missed.value} in the editor.`);
  await Promise.all(ways.flat().map((way) => way()));
}
