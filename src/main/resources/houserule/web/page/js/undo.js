/** @fileoverview The buttons and keys for undo and redo. */

import { campaign } from "./campaign.js";
import { changesMade, controls } from "./controls.js";
import { toast } from "./dialogs.js";
import { byId } from "./dom.js";
import { events, nextFiles, travel } from "./history.js";

const namesOf = (/** !Array<string> */ files) => files.map((file) => file.replace(/.*\//, "")).join(", ");

/**
 * It says what it changed if that is not on show.
 * @param {boolean} back undo, or else redo
 */
export async function undo(back) {
  await changesMade();
  const shown = campaign.scenario ? [campaign.scenario, controls.editing, controls.now?.sides[0]?.file] : [];
  const files = await travel(back);
  if (files.some((file) => !shown.includes(file))) toast(`${back ? "Undid" : "Redid"} the change to ${namesOf(files)}.`);
}

/**
 * A dialog, and a box whose text is still being typed, have an undo of their own. The editor has these keys bound itself.
 * @param {!KeyboardEvent} event
 */
function press(event) {
  const key = event.key?.toLowerCase();
  const box = event.target instanceof HTMLInputElement && !["checkbox", "radio", "file"].includes(event.target.type) ? event.target : null;
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key) || event.defaultPrevented || document.querySelector("dialog[open]")) return;
  if (box && box.hasAttribute("data-typing")) return;
  event.preventDefault();
  undo(key === "z" && !event.shiftKey);
}

/** Makes them work. */
export function offerUndo() {
  for (const back of [true, false]) {
    const button = /** @type {!HTMLButtonElement} */ (byId(back ? "undo" : "redo"));
    const draw = () => {
      button.disabled = nextFiles(back).length === 0;
      button.title = `${back ? "Undo (Ctrl+Z)" : "Redo (Ctrl+Y)"}${button.disabled ? "" : `: ${namesOf(nextFiles(back))}`}`;
    };
    draw();
    events.addEventListener("change", draw);
    button.addEventListener("click", () => undo(back));
  }
  addEventListener("keydown", press);
  for (const type of ["input", "change", "focusout"]) {
    document.addEventListener(type, ({ target }) => target instanceof HTMLInputElement && target.toggleAttribute("data-typing", type === "input"), true);
  }
}
