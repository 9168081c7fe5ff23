// Draws a fight's grid: ground, zones and creatures. One unit is one square.

import { shape } from "./dom.js";
import { spotOf } from "./tokens.js";

const LEAST_WIDTH = 14;
const LEAST_HEIGHT = 9;

/** A map is shown whole. An open field is shown as far as anyone goes in it. */
export function boundsOf(rows, pieces) {
  if (rows.length > 0) return { x: 0, y: 0, width: rows[0].length, height: rows.length };
  const span = (axis, least) => {
    const from = pieces.reduce((low, { square }) => Math.min(low, square[axis]), Infinity) - 1;
    const length = pieces.reduce((high, { square, size }) => Math.max(high, square[axis] + size), -Infinity) + 1 - from;
    return [from - Math.floor(Math.max(0, least - length) / 2), Math.max(length, least)];
  };
  const [[x, width], [y, height]] = [span("x", LEAST_WIDTH), span("y", LEAST_HEIGHT)];
  return { x, y, width, height };
}

const squares = (list) => list.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("");

const edge = ({ x, y, below }) => (below ? `M${x} ${y + 1}h1` : `M${x + 1} ${y}v1`);

/** Each kind of terrain is one shape, with its name on its first square unless every map has it. */
function terrain(rows, kinds, shade) {
  const all = rows.flatMap((row, y) => [...row].map((letter, x) => ({ x, y, letter })));
  const drawn = kinds
    .filter(({ look }) => look !== "floor")
    .map((kind) => ({ ...kind, own: all.filter(({ letter }) => letter === kind.letter) }))
    .filter(({ own }) => own.length > 0);
  return [
    drawn.map(({ name, look, about, own }) => shape("path", { class: look, d: squares(own) }, shape("title", {}, about ? `${name}: ${about}` : name))),
    shade,
    drawn
      .filter(({ letter }) => !"#~+".includes(letter))
      .map(({ name, own: [{ x, y }] }) => shape("text", { class: "label", x: x + 0.06, y: y + 0.32 }, name)),
  ].flat();
}

function fittings({ shut, edges, lamps }) {
  return [
    shape("path", { class: "shut", d: squares(shut) }),
    shape("path", { class: "thin-wall", d: edges.filter(({ door }) => !door).map(edge).join("") }),
    shape("path", { class: "thin-door", d: edges.filter(({ door }) => door).map(edge).join("") }),
    ...lamps.map(({ square }) => shape("circle", { class: "lamp", cx: square.x + 0.5, cy: square.y + 0.5, r: 0.14 }, shape("title", {}, "light"))),
  ];
}

/** Each square is shaded by its own light, or else by the fight's. */
function lighting(rows, kinds, { x, y, width, height }, usual) {
  if (rows.length === 0) return [shape("rect", { class: `lit-${usual} usual`, x, y, width, height })];
  const lights = new Map(kinds.map(({ letter, light }) => [letter, light && light !== usual ? light : `${usual} usual`]));
  const all = rows.flatMap((row, down) => [...row].map((letter, across) => ({ x: across, y: down, light: lights.get(letter) })));
  return [...new Set(lights.values())].map((light) => shape("path", { class: `lit-${light}`, d: squares(all.filter((each) => each.light === light)) }));
}

export function ground(rows, map, bounds, light = "") {
  const { x, y, width, height } = bounds;
  const lines = [
    ...Array.from({ length: width + 1 }, (_, i) => `M${x + i} ${y}v${height}`),
    ...Array.from({ length: height + 1 }, (_, i) => `M${x} ${y + i}h${width}`),
  ];
  return [
    shape("rect", { class: "floor", x, y, width, height }),
    ...terrain(rows, map.kinds, light ? lighting(rows, map.kinds, bounds, light) : []),
    shape("path", { class: "lines", d: lines.join("") }),
    ...fittings(map),
  ];
}

export const looks = (piece, current) =>
  [piece.friendly ? "friend" : "foe", piece.dead ? "dead" : piece.conscious ? "" : "down", piece.name === current ? "current" : ""].join(" ");

function token(piece, { x, y, scale }, label, current, who) {
  const { name, hp, max_hp: most, altitude, conditions, dead } = piece;
  return shape("g", { class: `token ${looks(piece, current)}${name === who ? " told" : ""}`, transform: `translate(${x} ${y}) scale(${scale})`, "data-name": name },
    shape("title", {}, [`${name}: ${hp} of ${most} hit points`, ...conditions.map((each) => each.name)].join(", ")),
    shape("circle", { class: "halo", cx: 0.5, cy: 0.47, r: 0.47 }),
    shape("circle", { class: "body", cx: 0.5, cy: 0.47, r: 0.38 }),
    shape("text", { x: 0.5, y: 0.59, class: label.length > 3 && "long" }, label),
    !dead && shape("rect", { class: "lost", x: 0.1, y: 0.87, width: 0.8, height: 0.09 }),
    !dead && shape("rect", { class: "left", x: 0.1, y: 0.87, width: (0.8 * hp) / Math.max(1, most), height: 0.09 }),
    !dead && conditions.length > 0 && shape("circle", { class: "marked", cx: 0.82, cy: 0.17, r: 0.1 }),
    altitude > 0 && shape("text", { class: "altitude", x: 0.5, y: 0.1 }, `↑${altitude} ft`));
}

export function drawBoard({ rows, map, bounds, pieces, zones, current, who }, labels) {
  const placed = pieces.filter(({ square }) => square);
  const { x, y, width, height } = bounds;
  const inView = (square) => square.x >= x && square.y >= y && square.x < x + width && square.y < y + height;
  return shape("svg", { class: "board", viewBox: `${x} ${y} ${width} ${height}`, role: "img", "aria-label": "The grid" },
    ground(rows, map, bounds),
    zones.map((zone) => shape("path", { class: "zone", d: squares(zone.squares.filter(inView)) }, shape("title", {}, zone.name))),
    placed.toSorted((a, b) => b.size - a.size || a.conscious - b.conscious)
      .map((piece) => token(piece, spotOf(piece, placed), labels.get(piece.name), current, who)));
}
