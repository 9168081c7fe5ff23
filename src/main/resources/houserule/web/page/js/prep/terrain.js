/** @fileoverview The brushes of the map, and the edits that painting with one comes to. */

import { keyOf } from "../dom.js";
import { entriesOf, fieldOf, isMap, isSame, listOf, Spot } from "./spot.js";

/**
 * It paints the terrain of a `letter`, or a `sheet` that has no letter yet, or else only a `light`.
 * @typedef {{name: string, look: string, letter: string, sheet: ?Object, light: ?string}}
 */
export let Brush;

/** @type {!Object<string, !Object>} */
const BUILT_IN = { ".": { name: "floor" }, "#": { name: "wall" }, "~": { name: "difficult terrain", difficult: true }, "+": { name: "door" } };
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** @type {function(string, string, !Object): !Brush} */
const preset = (name, look, keys) => ({ name, look, letter: "", sheet: Object.assign({ name }, keys), light: null });

export const PRESETS = [
  preset("water", "water", { water: true }), preset("lava", "hazard", { damage: "6d10 fire" }), preset("spikes", "hazard", { damage: "2d4 piercing", difficult: true }),
  preset("pit", "pit", { depth: 10 }), preset("ledge", "ledge", { height: 10 }), preset("cover", "cover", { cover: "half" }), preset("exit", "place", {}),
];

/** @type {!Object<string, string>} */
const LIT_FLOOR = { "bright": "bright light", "dim": "dim light", "dark": "darkness", "sunlight": "sunlight" };

/** @type {!Array<!Brush>} */
export const LIGHTS = [...Object.keys(LIT_FLOOR), ""].map((light) => ({ name: LIT_FLOOR[light] ?? "as the fight", look: `lit-${light}`, letter: "", sheet: null, light }));

/** @type {function(!Spot): boolean} */
export const isFromFile = (map) => isMap(map.own) || /\.\w*vtt$/i.test(String(map.own));

/** @type {function(!Spot): !Array<string>} */
const linesOf = (map) => listOf(map.own).flatMap((row) => String(row).split("\n"));

/** @type {function(!Spot): !Array<string>} */
export const rowsOf = (map) => linesOf(map).map((line) => line.replaceAll(" ", ""));

/**
 * @param {!Spot} map
 * @param {!Array<string>} rows
 * @return {!Array<!api.Edit>} which change only the squares that differ, and keep any spaces between them
 */
export function writingRows(map, rows) {
  const old = linesOf(map);
  const lines = rows.map((row, y) => {
    const letters = [...row];
    const spaced = (old[y] ?? old[0] ?? "").includes(" ");
    return ((old[y] ?? "").replace(/\S/g, () => letters.shift() ?? "") + letters.map((letter) => (spaced ? ` ${letter}` : letter)).join("")).trim();
  });
  if (!Array.isArray(map.own) || map.own.length !== old.length) return map.setting(old.length > 1 ? lines.join("\n") : lines);
  const items = map.items();
  return [
    ...items.slice(0, lines.length).flatMap((item, y) => (lines[y] === old[y] ? [] : item.setting(lines[y]))),
    ...items.slice(lines.length).reverse().flatMap((item) => item.setting("")),
    ...lines.slice(items.length).flatMap((line) => map.adding(line)),
  ];
}

/**
 * @param {*} written a square, a block, or a list of those
 * @return {!Array<string>} each as "x,y"
 */
function squaresIn(written) {
  const all = listOf(written);
  return (all.every(Array.isArray) ? all : [all]).flatMap(([left, top, right = left, bottom = top]) =>
    Array.from({ length: (right - left + 1) * (bottom - top + 1) }, (_, at) => `${left + at % (right - left + 1)},${top + Math.floor(at / (right - left + 1))}`));
}

/** @type {function(*, !Array<string>): !Object} */
const apartFrom = (sheet, keys) => Object.fromEntries(entriesOf(isMap(sheet) ? sheet : { name: sheet }).filter(([key]) => !keys.includes(keyOf(key))));

/**
 * @param {!Spot} fight
 * @param {!Array<!api.Square>} squares
 * @param {!Brush} brush
 * @return {!Array<!api.Edit>}
 */
export function painting(fight, squares, brush) {
  const [map, terrain] = [fight.at("map"), fight.at("terrain")];
  const own = entriesOf(terrain.own);
  const sheets = new Map([...Object.entries(BUILT_IN), ...own].map(([letter, sheet]) => [letter, apartFrom(sheet, ["squares"])]));
  const rows = isFromFile(map) ? null : rowsOf(map).map((row) => [...row]);
  const laid = new Map(own.flatMap(([letter, sheet]) => squaresIn(fieldOf(sheet, "squares")).map((square) => [square, letter])));
  const before = new Map(laid);
  /** @type {!Array<string>} */
  const added = [];

  /** @return {string} */
  const letterFor = (/** !Object */ sheet) => {
    const sorted = (/** !Object */ each) => Object.entries(each).sort();
    const found = [...sheets].find(([, each]) => isSame(sorted(each), sorted(sheet)))?.[0];
    const free = found ?? [...String(sheet["name"]).toUpperCase() + LETTERS].find((each) => LETTERS.includes(each) && !sheets.has(each) && !sheets.has(each.toLowerCase()));
    if (!free) throw new Error("The map has a kind of terrain for every letter. Remove one first.");
    if (!found) added.push(free);
    sheets.set(free, sheet);
    return free;
  };
  /** @return {string} */
  const lit = (/** string */ letter) => {
    const sheet = apartFrom(sheets.get(letter), ["light"]);
    const bare = letter === "." || Object.values(LIT_FLOOR).includes(sheet["name"]);
    if (letter === "#" || (bare && !brush.light)) return bare ? "." : letter;
    return letterFor(Object.assign(bare ? { name: brush.name } : sheet, brush.light ? { light: brush.light } : {}));
  };

  for (const { x, y } of squares.filter((square) => !rows || rows[square.y]?.[square.x])) {
    const letter = brush.letter || (brush.sheet ? letterFor(brush.sheet) : lit(laid.get(`${x},${y}`) ?? rows?.[y][x] ?? "."));
    laid.delete(`${x},${y}`);
    if (rows) rows[y][x] = letter;
    else if (letter !== ".") laid.set(`${x},${y}`, letter);
  }
  const listed = (/** !Map<string, string> */ all, /** string */ letter) =>
    [...all].filter(([, each]) => each === letter).map(([square]) => square).sort().map((square) => square.split(",").map(Number));
  return [
    ...added.flatMap((letter) => terrain.at(letter).setting(Object.assign({}, sheets.get(letter), rows ? {} : { squares: listed(laid, letter) }))),
    ...own.filter(([letter]) => !isSame(listed(before, letter), listed(laid, letter)))
      .flatMap(([letter]) => terrain.at(letter).alone("name").at("squares").setting(listed(laid, letter).length > 0 ? listed(laid, letter) : "")),
    ...(rows ? writingRows(map, rows.map((row) => row.join(""))) : []),
  ];
}
