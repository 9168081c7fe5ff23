/** @fileoverview Asks which version to keep wherever an edit here clashes with another program's. */

import { openDialog } from "./dialogs.js";
import { el } from "./dom.js";
import { h, render, useValue } from "./ui.js";

const LINES_AROUND = 2;

/**
 * A version of a clash, with what the other lacks at either end left unmarked.
 * @param {string} text
 * @param {string} other
 * @return {!Array<*>}
 */
function marked(text, other) {
  const [own, others] = [text, other].map((each) => each.split(/\b/));
  let start = 0;
  while (start < own.length && own[start] === others[start]) start++;
  let end = 0;
  while (end < Math.min(own.length, others.length) - start && own[own.length - 1 - end] === others[others.length - 1 - end]) end++;
  return [own.slice(0, start).join(""), h("mark", null, text ? own.slice(start, own.length - end).join("") : "(nothing)\n"), own.slice(own.length - end).join("")];
}

/**
 * @param {{file: string, stretches: !Array<!api.Stretch>, done: function(?string)}} props
 * @return {!preact.VNode}
 */
function Clashes({ file, stretches, done }) {
  const chosen = useValue(/** @type {!Object<number, string>} */ ({}));
  const settled = stretches.map(({ mine, theirs }, index) => (mine === theirs ? mine : chosen.value[index]));
  const lines = (/** !Array<!api.Stretch> */ some) => some.map(({ theirs }) => theirs).join("").match(/.*\n|.+/g) ?? [];
  return h("div", null,
    h("p", null, `Another program has changed ${file} too. Both sets of changes are kept, but for these, which clash.`),
    stretches.map(({ mine, theirs }, index) => mine !== theirs && h("div", { class: "versions" },
      [["Mine", mine, theirs], ["On disk", theirs, mine]].map(([title, text, other]) => h("label", null,
        h("input", { type: "radio", name: `clash ${index}`, value: title, onChange: () => chosen.set(Object.assign({}, chosen.value, { [index]: text })) }),
        ` ${title}`,
        h("pre", null, h("span", null, lines(stretches.slice(0, index)).slice(-LINES_AROUND)), marked(text, other),
          h("span", null, lines(stretches.slice(index + 1)).slice(0, LINES_AROUND))))))),
    h("div", { class: "row actions" },
      h("button", { type: "button", autofocus: true, onClick: () => done(null) }, "Not now"),
      h("button", { type: "button", class: "primary", disabled: settled.some((text) => text === undefined), onClick: () => done(settled.join("")) }, "Save these")));
}

/**
 * @param {string} file
 * @param {!Array<!api.Stretch>} stretches
 * @return {!Promise<?string>} the text to save, or null if the DM puts it off
 */
export function settle(file, stretches) {
  if (stretches.every(({ mine, theirs }) => mine === theirs)) return Promise.resolve(stretches.map(({ mine }) => mine).join(""));
  return new Promise((resolve) => {
    const holder = el("div");
    /** @param {?string} text */
    function done(text) {
      resolve(text);
      dialog.close();
    }
    render(h(Clashes, { file, stretches, done }), holder);
    const dialog = openDialog("This file has changed on disk", holder);
    dialog.addEventListener("close", () => resolve(null));
  });
}
