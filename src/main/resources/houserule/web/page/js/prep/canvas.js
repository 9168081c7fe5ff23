/** @fileoverview The map as something to paint on and to drag creatures about. One unit is one square. */

import { ground } from "../board.js";
import { labelsOf } from "../tokens.js";
import { h, useLayoutEffect, useRef, useValue } from "../ui.js";

const OPEN_MARGIN = 3;
const GUEST_SCALE = 0.55;

/** @type {!Object<string, !Array<number>>} */
const ARROWS = { "ArrowLeft": [-1, 0], "ArrowRight": [1, 0], "ArrowUp": [0, -1], "ArrowDown": [0, 1] };

/**
 * With no `look` there is no brush. A `block` fills all between where a stroke began and where it is.
 * @typedef {{layout: !api.FightLayout, light: string, look: string, block: boolean, paint: function(!Array<!api.Square>): !Promise<*>,
 *     place: function(!api.Token, !api.Square): !Promise<*>}}
 */
let CanvasProps;

/** @type {function(!api.Token, !api.Square): boolean} */
export const covers = ({ square, size }, { x, y }) => Boolean(square) && x >= square.x && x < square.x + size && y >= square.y && y < square.y + size;

/**
 * @param {!api.Square} one
 * @param {!api.Square} other
 * @return {!Array<!api.Square>} the block that has them as corners
 */
export function blockOf(one, other) {
  const [width, height] = [Math.abs(one.x - other.x) + 1, Math.abs(one.y - other.y) + 1];
  return Array.from({ length: width * height }, (_, at) => ({ x: Math.min(one.x, other.x) + at % width, y: Math.min(one.y, other.y) + Math.floor(at / width) }));
}

/**
 * A quick hand skips squares, so a stroke is joined up.
 * @param {!api.Square} from
 * @param {!api.Square} to
 * @return {!Array<!api.Square>}
 */
function lineOf(from, to) {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps }, (_, at) => ({ x: Math.round(from.x + (to.x - from.x) * (at + 1) / steps), y: Math.round(from.y + (to.y - from.y) * (at + 1) / steps) }));
}

/**
 * @param {!api.FightLayout} layout
 * @return {{x: number, y: number, width: number, height: number}}
 */
function boundsOf({ rows, tokens }) {
  if (rows.length > 0) return { x: 0, y: 0, width: rows[0].length, height: rows.length };
  const squares = [{ x: 0, y: 0 }, ...tokens.flatMap(({ square }) => (square ? [square] : []))];
  const [xs, ys] = [squares.map(({ x }) => x), squares.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - OPEN_MARGIN, Math.min(...ys) - OPEN_MARGIN];
  return { x, y, width: Math.max(...xs) + OPEN_MARGIN + 2 - x, height: Math.max(...ys) + OPEN_MARGIN + 1 - y };
}

/**
 * @param {!CanvasProps} props
 * @return {!preact.VNode}
 */
function Canvas({ layout, light, look, block, paint, place }) {
  const board = useRef(/** @type {?Element} */ (null));
  const floor = useRef(/** @type {?Element} */ (null));
  const hand = useRef(/** @type {?{token: ?api.Token, from: !api.Square, squares: !Array<!api.Square>, at: !api.Square}} */ (null));
  // What the hand has done is shown until the scenario has caught up.
  const ahead = useValue(/** @type {{squares: !Array<!api.Square>, moved: !Map<string, !api.Square>}} */ ({ squares: [], moved: new Map() }));
  const settle = () => hand.current || ahead.set({ squares: [], moved: new Map() });
  const bounds = boundsOf(layout);
  useLayoutEffect(() => {
    floor.current.replaceChildren(...ground(layout.rows, layout.map, bounds, light));
    settle();
  }, [layout, light]);

  const squareOf = (/** !api.Token */ token) => ahead.value.moved.get(token.name) ?? /** @type {!api.Square} */ (token.square);
  const show = (/** !api.Token */ token, /** !api.Square */ square) => ahead.set({ squares: [], moved: new Map(ahead.value.moved).set(token.name, square) });
  /** @return {!api.Square} */
  const under = (/** !PointerEvent */ { clientX, clientY }) => {
    const { left, top, width, height } = board.current.getBoundingClientRect();
    const along = (/** number */ share, /** number */ length) => Math.max(0, Math.min(length - 1, Math.floor(share * length)));
    return { x: bounds.x + along((clientX - left) / width, bounds.width), y: bounds.y + along((clientY - top) / height, bounds.height) };
  };
  const carried = (/** !api.Token */ { square }, /** !api.Square */ from, /** !api.Square */ at) => ({ x: square.x + at.x - from.x, y: square.y + at.y - from.y });
  const undoShow = (/** * */ error) => {
    settle();
    throw error;
  };

  const grab = (/** !PointerEvent */ event, /** ?api.Token */ token) => {
    if (event.button !== 0 || hand.current || (!token && !look)) return;
    const at = under(event);
    hand.current = { token: token && /** @type {!api.Token} */ (Object.assign({}, token, { square: squareOf(token) })), from: at, at, squares: [at] };
    board.current.setPointerCapture(event.pointerId);
    if (!token) ahead.set({ squares: [at], moved: ahead.value.moved });
  };
  const drag = (/** !PointerEvent */ event) => {
    const held = hand.current;
    const at = under(event);
    if (!held || (at.x === held.at.x && at.y === held.at.y)) return;
    held.squares = block || event.shiftKey ? blockOf(held.from, at) : [...held.squares, ...lineOf(held.at, at)];
    held.at = at;
    if (held.token) show(held.token, carried(held.token, held.from, at));
    else ahead.set({ squares: held.squares, moved: ahead.value.moved });
  };
  const release = () => {
    const held = hand.current;
    hand.current = null;
    if (!held || (held.token && held.at.x === held.from.x && held.at.y === held.from.y)) return;
    (held.token ? place(held.token, carried(held.token, held.from, held.at)) : paint(held.squares)).then((changed) => changed || settle(), undoShow);
  };
  const cancel = () => {
    hand.current = null;
    settle();
  };
  const nudge = (/** !KeyboardEvent */ event, /** !api.Token */ token) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    const [right, down] = ARROWS[event.key];
    const to = { x: squareOf(token).x + right, y: squareOf(token).y + down };
    show(token, to);
    place(token, to).catch(undoShow);
  };

  const tokens = layout.tokens.filter(({ square }) => square);
  const labels = labelsOf(tokens.map(({ name }) => name));
  /** @return {!preact.VNode} */
  const drawn = (/** !api.Token */ token) => {
    // One who comes later may have another's square, and then keeps to a corner of it.
    const { x: left, y: top } = squareOf(token);
    const space = blockOf({ x: left, y: top }, { x: left + token.size - 1, y: top + token.size - 1 });
    const guest = token.later && !ahead.value.moved.has(token.name) && tokens.some((other) => !other.later && space.some((square) => covers(other, square)));
    const [x, y, scale] = guest ? [left + 1 - GUEST_SCALE, top + 1 - GUEST_SCALE, GUEST_SCALE] : [left, top, token.size];
    const label = labels.get(token.name);
    return h("g", {
      key: token.name, class: `token ${token.friendly ? "friend" : "foe"}${token.later ? " down" : ""}`, transform: `translate(${x} ${y}) scale(${scale})`, tabindex: 0, role: "button",
      "data-name": token.name, "aria-label": `${token.name}, column ${squareOf(token).x}, row ${squareOf(token).y}. The arrow keys move it.`,
      onPointerDown: (/** !PointerEvent */ event) => grab(event, token), onKeyDown: (/** !KeyboardEvent */ event) => nudge(event, token),
      // A finger on a token moves it, and not the page.
      ontouchstart: (/** !Event */ event) => event.preventDefault(),
    }, h("title", null, token.later ? `${token.name}, who comes later` : token.name), h("circle", { class: "body", cx: 0.5, cy: 0.5, r: 0.46 }),
    h("text", { x: 0.5, y: 0.64, class: label.length > 2 ? "long" : "" }, label));
  };
  return h("div", { class: "easel" }, h("svg", {
    ref: board, class: look ? "board painting" : "board", viewBox: `${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`, role: "group", "aria-label": "The map",
    style: { "--columns": String(bounds.width), "--rows": String(bounds.height) },
    onPointerDown: (/** !PointerEvent */ event) => grab(event, null), onPointerMove: drag, onPointerUp: release, onPointerCancel: cancel,
  },
  h("g", { ref: floor }),
  h("path", { class: `stroke ${look}`, d: ahead.value.squares.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("") }),
  tokens.map(drawn)));
}

/**
 * @param {!CanvasProps} props
 * @return {!preact.VNode}
 */
export const canvas = (props) => h(Canvas, props);
