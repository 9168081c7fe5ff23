/** @fileoverview The edits that put creatures on a fight's ground, and that change its kind and its size. */

import { blockOf, covers } from "./canvas.js";
import { entriesOf, Spot } from "./spot.js";
import { rowsOf, writingRows } from "./terrain.js";

const FIRST_WIDTH = 18;
const FIRST_HEIGHT = 12;

/**
 * Whoever has no position forms up around those who have, so they all get the ones where they stand.
 * @param {!Spot} fight
 * @param {!api.FightLayout} layout
 * @param {!api.Token} token
 * @param {!api.Square} to
 * @return {!Array<!api.Edit>}
 */
export function placing(fight, { rows, map, tokens }, token, to) {
  const positions = fight.at("positions");
  const keyFor = (/** !api.Token */ each) => each.written || each.name;
  /** @return {!api.Token} */
  const standing = (/** !api.Token */ each) => {
    const [x, y] = positions.at(keyFor(each)).own ?? [];
    return /** @type {!api.Token} */ (x === undefined ? each : Object.assign({}, each, { square: { x, y } }));
  };
  const space = blockOf(to, { x: to.x + token.size - 1, y: to.y + token.size - 1 });
  const walls = map.kinds.filter(({ look }) => look === "wall").map(({ letter }) => letter);
  if (rows.length > 0 && space.some(({ x, y }) => !rows[y]?.[x] || walls.includes(rows[y][x]))) throw new Error(`${token.name} has no room there.`);
  const others = tokens.filter(({ name, square, later }) => name !== token.name && square && !later);
  const there = token.later ? undefined : others.map(standing).find((other) => space.some((square) => covers(other, square)));
  if (there) throw new Error(`${there.name} is there.`);
  const pins = [[keyFor(token), [to.x, to.y]],
    ...others.filter((each) => !token.later && positions.at(keyFor(each)).own === undefined).map(({ name, square }) => [name, [square.x, square.y]])];
  return positions.own === undefined ? positions.setting(Object.fromEntries(pins)) : pins.flatMap(([name, square]) => positions.at(name).setting(square));
}

/**
 * @param {!Spot} fight
 * @param {!api.FightLayout} layout
 * @param {number} width
 * @param {number} height
 * @return {!Array<!api.Edit>} whoever is left outside loses its position
 */
export function resizing(fight, { tokens }, width, height) {
  const rows = rowsOf(fight.at("map"));
  const outside = tokens.filter(({ written, square, size }) => written && square && (square.x + size > width || square.y + size > height));
  return [
    ...writingRows(fight.at("map"), Array.from({ length: height }, (_, y) => (rows[y] ?? "").slice(0, width).padEnd(width, "."))),
    ...outside.flatMap(({ written }) => fight.at("positions").at(written).setting("")),
  ];
}

/**
 * @param {!Spot} fight
 * @param {string} kind "open", "drawn" or "none"
 * @return {!Array<!api.Edit>}
 */
export function regrounding(fight, kind) {
  const [map, positions] = [fight.at("map"), fight.at("positions")];
  const bare = fight.at("terrain").setting("");
  if (kind !== "drawn") return [...map.setting(kind === "none" ? kind : ""), ...bare, ...(kind === "none" ? positions.setting("") : [])];
  // An open field has no edges, so a map must be laid around those who stand on it.
  const pins = entriesOf(positions.own).filter(([, square]) => Array.isArray(square));
  const [right, down] = [0, 1].map((axis) => Math.max(0, ...pins.map(([, square]) => (square[axis] < 0 ? 2 - square[axis] : 0))));
  const [width, height] = [FIRST_WIDTH, FIRST_HEIGHT].map((least, axis) => Math.max(least, ...pins.map(([, square]) => square[axis] + [right, down][axis] + 4)));
  return [...map.setting(Array(height).fill(".".repeat(width))), ...pins.flatMap(([name, [x, y]]) => positions.at(name).setting([x + right, y + down]))];
}
