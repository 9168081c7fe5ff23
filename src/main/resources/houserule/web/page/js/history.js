/** @fileoverview Undo and redo, over every file and from every tab. All that follows from one click or key is one step. */

import { channel } from "./dom.js";

const MOST_STEPS = 300;
const MILLISECONDS_OF_A_PAUSE = 1000;

/** @typedef {{file: string, undo: function(): *, redo: function(): *}} */
let Part;
/** @typedef {{act: number, typing: boolean, at: number, parts: !Array<!Part>}} */
let Step;

/** Tells of "change". */
export const events = channel();

/** @type {!Array<!Step>} */
const done = [];
/** @type {!Array<!Step>} */
const undone = [];
let act = 0;
let held = 0;
/** @type {!Promise<*>} */
let lastTurn = Promise.resolve();

for (const type of ["pointerup", "click", "keydown", "change", "drop", "paste"]) {
  document.addEventListener(type, () => held > 0 || act++, true);
}

/** @return {number} stands for what the DM did last, for a change that will come of it later */
export const currentAct = () => act;

/**
 * Keeps what a task changes in one step, though the DM clicks on while it waits.
 * @param {function(): !Promise<T>} task
 * @return {!Promise<T>}
 * @template T
 */
export function asOneStep(task) {
  held++;
  return task().finally(() => held--);
}

/**
 * @param {!Part} part
 * @param {number} during the act that it comes of; NaN if of none
 * @param {boolean} typing which is one step until there is a pause
 */
export function record(part, during, typing) {
  const last = done[done.length - 1];
  const at = Date.now();
  const goesOn = last && undone.length === 0 && last.typing === typing
    && (typing ? last.parts[0].file === part.file && at - last.at < MILLISECONDS_OF_A_PAUSE : last.act === during);
  if (goesOn) {
    last.parts.push(part);
    last.at = at;
  } else {
    done.push({ act: during, typing, at, parts: [part] });
  }
  done.splice(0, done.length - MOST_STEPS);
  undone.length = 0;
  events.dispatchEvent(new Event("change"));
}

/**
 * @param {boolean} back
 * @return {!Array<string>} the files that the next undo, or redo, would change
 */
export const nextFiles = (back) => [...new Set((back ? done : undone).slice(-1).flatMap(({ parts }) => parts.map(({ file }) => file)))];

/**
 * @param {boolean} back undo, or else redo
 * @return {!Promise<!Array<string>>} the files that it changed
 */
export function travel(back) {
  const turn = lastTurn.then(async () => {
    const files = nextFiles(back);
    const step = (back ? done : undone).pop();
    try {
      for (const part of !step ? [] : back ? [...step.parts].reverse() : step.parts) await (back ? part.undo() : part.redo());
      if (step) (back ? undone : done).push(step);
    } finally {
      events.dispatchEvent(new Event("change"));
    }
    return files;
  });
  lastTurn = turn.catch(() => {});
  return turn;
}
