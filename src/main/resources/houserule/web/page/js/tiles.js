// The chief figures, each with its interval and its change since the last edit.

import { button, byId, el, redraw, shape } from "./dom.js";
import { watch } from "./fight.js";

function change(tile, before) {
  const shift = (tile.estimate.mean - before.estimate.mean) * (tile.rate ? 100 : 1);
  if (shift === 0) return el("span", { class: "change" }, "no change");
  const size = Math.abs(shift).toFixed(tile.rate && Math.abs(shift) >= 0.1 ? 1 : 2);
  const mayBeLuck = tile.estimate.low <= before.estimate.mean && before.estimate.mean <= tile.estimate.high;
  const tone = mayBeLuck || !tile.rate || tile.figure === "draw_rate" ? "" : shift > 0 === (tile.figure === "win_rate") ? "easier" : "harder";
  return el("span", { class: `change ${tone}`, title: "Since the last edit, on the same seed" },
    el("b", {}, `${shift > 0 ? "▲" : "▼"} ${size}`), ` from ${before.value}`);
}

function gauge({ estimate: { mean, low, high } }, before) {
  const at = (share) => `${100 * share}%`;
  return shape("svg", { class: "gauge", "aria-hidden": "true" },
    shape("rect", { class: "track", y: 2, width: "100%", height: 6 }),
    shape("rect", { class: "filled", y: 2, width: at(mean), height: 6 }),
    shape("rect", { class: "interval", x: at(low), y: 2, width: at(high - low), height: 6 }),
    before && shape("rect", { class: "was", x: at(Math.min(0.99, before.estimate.mean)), width: 2, height: 10 }));
}

/** A part of a batch differs from a whole one by luck alone, so the change waits until all runs are in. */
export function drawTiles(answer, earlier) {
  redraw(byId("tiles"), answer.tiles.map((tile) => {
    const before = earlier?.tiles.find(({ figure }) => figure === tile.figure);
    const sought = tile.rate ? { sign: "FIGURE", name: tile.figure } : { run: answer.batch.notable.typical };
    const never = tile.rate && tile.estimate.mean === 0;
    return button([
      el("span", { class: "label" }, tile.label, !never && el("span", { class: "go", "aria-hidden": "true" }, "▶")),
      el("span", { class: "value" }, tile.value),
      el("span", { class: "hint" }, tile.interval),
      tile.rate ? gauge(tile, before) : el("span", { class: "gauge" }),
      !before ? el("span", { class: "change" })
        : answer.partial ? el("span", { class: "change" }, `was ${before.value}`) : change(tile, before),
    ], () => watch(answer, tile.rate ? tile.label : "A typical run", sought),
    { class: "tile", "data-key": tile.figure, disabled: never, title: never ? null : "Watch a run like this" });
  }));
}
