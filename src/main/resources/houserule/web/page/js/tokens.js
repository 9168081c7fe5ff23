/** @fileoverview What each token on the grid is called and where it is drawn, so that no two are alike or in each other's way. */

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const PAIR_SCALE = 0.62;
const GUEST_SCALE = 0.7;

/**
 * "Orc 2" is O2, "Toll Ogre" is TO and "Ada" is Ad. Goblin 1 beside Ghoul 1 is Go1.
 * @param {!Array<string>} names
 * @return {!Map<string, string>}
 */
export function labelsOf(names) {
  const numberOf = (/** string */ name) => name.match(/\s(\d+)$/)?.[1] ?? "";
  const stemOf = (/** string */ name) => (numberOf(name) ? name.replace(/\d+$/, "") : name);
  const groups = [...new Set(names.filter(numberOf).map(stemOf))];
  const taken = new Set();
  const prefixes = new Map([...new Set(names.map(stemOf))].map((stem) => {
    const [first, ...rest] = [...stem.replace(/[^\p{L}]/gu, "") || "?"];
    const words = stem.trim().split(/\s+/);
    const alone = groups.includes(stem) && groups.filter((other) => other.startsWith(first)).length === 1;
    const initial = words.length > 1 ? words[words.length - 1].match(/\p{L}/u) ?? [] : [];
    const endings = [...(alone ? [""] : []), ...initial, ...rest, ...LETTERS, ...LETTERS.flatMap((one) => LETTERS.map((other) => one + other))];
    const prefix = first + endings.find((ending) => !taken.has(first + ending));
    taken.add(prefix);
    return [stem, prefix];
  }));
  return new Map(names.map((name) => [name, prefixes.get(stemOf(name)) + numberOf(name)]));
}

/**
 * Creatures of one size in one place share it. One that is in a larger one's space keeps to a corner of its own.
 * @param {!api.Piece} piece
 * @param {!Array<!api.Piece>} all that have a square
 * @return {{x: number, y: number, scale: number}}
 */
export function spotOf(piece, all) {
  const { size } = piece;
  const at = (/** !api.Piece */ each) => each.square ?? { x: 0, y: 0 };
  const { x, y } = at(piece);
  const twins = all.filter((other) => other.size === size && at(other).x === x && at(other).y === y);
  const index = twins.indexOf(piece);
  if (twins.length > 1) {
    const across = Math.ceil(Math.sqrt(twins.length));
    const scale = size * (twins.length === 2 ? PAIR_SCALE : 1 / across);
    const [column, row] = twins.length === 2 ? [index, index] : [index % across, Math.floor(index / across)];
    const step = (size - scale) / (across - 1);
    return { x: x + column * step, y: y + row * step, scale };
  }
  const host = all.find((other) => other.size > size
    && at(other).x < x + size && x < at(other).x + other.size && at(other).y < y + size && y < at(other).y + other.size);
  if (!host) return { x, y, scale: size };
  const outward = (/** number */ own, /** number */ hosts) => (2 * own + size < 2 * hosts + host.size ? own : own + size * (1 - GUEST_SCALE));
  return { x: outward(x, at(host).x), y: outward(y, at(host).y), scale: size * GUEST_SCALE };
}
