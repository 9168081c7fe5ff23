/** @fileoverview Reads creatures from files that are dropped on the page, or picked. */

import { desk } from "../campaign.js";
import { toast } from "../dialogs.js";
import { call } from "../server.js";
import { h } from "../ui.js";

/**
 * A file that can't be read is told of, and the rest still count.
 * @param {!Array<!File>} files
 * @return {!Promise<!Array<?>>} each as a scenario spells it out
 */
export async function creaturesIn(files) {
  const creatures = [];
  const refusals = [];
  for (const file of files) {
    try {
      /** @type {!Array<!api.Read>} */
      const read = await call("import", { desk: desk(), text: await file.text() });
      creatures.push(...read.map(({ creature }) => creature));
    } catch (error) {
      refusals.push(`${file.name}: ${error.message.replaceAll("The pasted text: ", "")}`);
    }
  }
  if (refusals.length > 0) toast(refusals.join("\n"));
  return creatures;
}

/**
 * @param {function(!Array<!File>): *} take
 * @return {!Object} the handlers of an element that files can be dropped on
 */
export function dropZone(take) {
  /** @return {boolean} */
  const mark = (/** !DragEvent */ event, /** boolean */ over) => {
    if (!event.dataTransfer.types.includes("Files")) return false;
    event.preventDefault();
    /** @type {!Element} */ (event.currentTarget).toggleAttribute("data-dropping", over);
    return true;
  };
  return {
    onDragOver: (/** !DragEvent */ event) => mark(event, true),
    onDragLeave: (/** !DragEvent */ event) => mark(event, false),
    onDrop: (/** !DragEvent */ event) => mark(event, false) && take(Array.from(event.dataTransfer.files)),
  };
}

/**
 * @param {string} text
 * @param {string} label
 * @param {function(!Array<!File>): *} take
 * @return {!preact.VNode}
 */
export function filePicker(text, label, take) {
  /** @return {*} */
  const onChange = (/** !Event */ { target }) => {
    const input = /** @type {!HTMLInputElement} */ (target);
    const files = Array.from(input.files ?? []);
    input.value = "";
    return take(files);
  };
  return h("label", { class: "picker", title: "Or drop them here" }, text, h("input", { type: "file", multiple: true, "aria-label": label, onChange }));
}

// A file that misses its mark would take the place of the page.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (/** !DragEvent */ event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
