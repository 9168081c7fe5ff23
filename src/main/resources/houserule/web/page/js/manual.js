/** @fileoverview The manual, beside the editor or over the first screen. */

import { call } from "./server.js";
import { h, render, useLayoutEffect, useRef, useSettled, useValue, withText } from "./ui.js";

const MILLISECONDS_AFTER_TYPING = 200;

/** @typedef {{page: string, anchor: string}} */
let Place;

/**
 * @param {!Array<!api.Found>} found
 * @param {function(!Place)} go
 * @return {!preact.VNode}
 */
function results(found, go) {
  return found.length === 0 ? h("p", { class: "empty" }, "Nothing in the manual has all of those words.") : h("ul", { class: "results" },
    found.map(({ page, anchor, heading, excerpt }) => h("li", null,
      h("button", { type: "button", onClick: () => go({ page, anchor }) },
        h("strong", null, heading), h("span", { class: "hint" }, ` · ${page}`), h("span", { class: "hint excerpt" }, excerpt)))));
}

/**
 * @param {{start: string, asked: {words: string}}} props each new `asked` is searched for
 * @return {!preact.VNode}
 */
function Manual({ start, asked }) {
  const trail = useValue(/** @type {!Array<!Place>} */ ([{ page: start, anchor: "" }]));
  const shown = useValue(/** @type {?api.Page} */ (null));
  const words = useValue("");
  const found = useValue(/** @type {?Array<!api.Found>} */ (null));
  const sheet = useRef(/** @type {?Element} */ (null));
  const place = trail.value[trail.value.length - 1];

  useLayoutEffect(() => words.set(asked.words), [asked]);
  useSettled(async (signal) => {
    const page = await call("manual", { page: place.page });
    if (!signal.aborted) shown.set(page);
  }, 0, [place.page]);
  useSettled(async (signal) => {
    const answer = words.value.trim() ? await call("search", { words: words.value }) : null;
    if (!signal.aborted) found.set(answer);
  }, MILLISECONDS_AFTER_TYPING, [words.value]);
  useLayoutEffect(() => {
    const text = sheet.current;
    const heading = text?.querySelector(`[data-anchor="${CSS.escape(place.anchor)}"]`);
    if (text) text.scrollTop += heading ? heading.getBoundingClientRect().top - text.getBoundingClientRect().top : -text.scrollTop;
  }, [place, shown.value, found.value]);

  /** @param {!Place} next */
  function go(next) {
    words.set("");
    found.set(null);
    trail.set([...trail.value, next]);
  }
  /** @param {!Event} event */
  function follow(event) {
    const link = /** @type {!Element} */ (event.target).closest("a[data-page]");
    if (!link) return;
    event.preventDefault();
    go({ page: link.getAttribute("data-page"), anchor: link.getAttribute("data-to") });
  }

  return h("div", { class: "manual" },
    h("div", { class: "row" },
      h("button", { type: "button", "aria-label": "Back", title: "Back", disabled: trail.value.length < 2, onClick: () => trail.set(trail.value.slice(0, -1)) }, "‹"),
      h("select", { "aria-label": "Page of the manual", value: place.page, onChange: withText((page) => go({ page, anchor: "" })) },
        shown.value?.contents.map(({ page, title }) => h("option", { value: page }, title))),
      h("input", { type: "search", placeholder: "Search", "aria-label": "Search the manual", value: words.value, onInput: withText(words.set) })),
    found.value ? results(found.value, go)
      // The server made this from the program's own pages, and escaped any markup in them.
      : h("article", { ref: sheet, tabindex: 0, onClick: follow, dangerouslySetInnerHTML: { __html: shown.value?.html ?? "" } }));
}

/**
 * @param {!Element} holder
 * @param {string} start the page that it opens at, the first time
 * @param {string=} words to search for
 */
export function showManual(holder, start, words = "") {
  if (words || !holder.firstChild) render(h(Manual, { start, asked: { words } }), holder);
}
