/** @fileoverview How large the grid is drawn. Where all of it would be too small to read, the view follows whoever acts. */

const READABLE_SQUARE = 32;
const LARGEST_SQUARE = 160;
const STEP = 1.35;

/** The size of the grid in one stage. */
export class Zoom {
  /** @param {!HTMLElement} stage */
  constructor(stage) {
    /** @private @const {!HTMLElement} */
    this.stage = stage;
    /** @private {number} what the DM has zoomed to, in pixels a square, or 0 */
    this.chosen = 0;
    /** @private {number} */
    this.square = READABLE_SQUARE;
    new ResizeObserver(() => this.apply()).observe(stage);
  }

  /** @param {number} steps in, or out if negative */
  by(steps) {
    this.chosen = Math.min(LARGEST_SQUARE, this.square * STEP ** steps);
    this.apply();
  }

  /** Call it whenever the grid is drawn anew. */
  apply() {
    const stage = this.stage;
    const board = /** @type {?HTMLElement} */ (stage.querySelector(".board"));
    if (!board) return;
    const [width, height] = board.getAttribute("viewBox").split(" ").slice(2).map(Number);
    const whole = Math.min((stage.offsetWidth - 2) / width, (stage.offsetHeight - 2) / height);
    this.square = Math.max(whole, this.chosen || READABLE_SQUARE);
    board.style.width = `${width * this.square}px`;
    board.style.height = `${height * this.square}px`;
    const token = (board.querySelector(".token.told") ?? board.querySelector(".token.current") ?? board.querySelector(".token"))?.getBoundingClientRect();
    if (!token) return;
    const view = stage.getBoundingClientRect();
    const margin = this.square / 2;
    if (token.left - margin < view.left || token.right + margin > view.right) stage.scrollLeft += (token.left + token.right - view.left - view.right) / 2;
    if (token.top - margin < view.top || token.bottom + margin > view.bottom) stage.scrollTop += (token.top + token.bottom - view.top - view.bottom) / 2;
  }
}
