/** @fileoverview The rule builder: picks on one side, and on the other the file that they come to and what it does. */

import { open, write } from "../campaign.js";
import { openDialog, toast } from "../dialogs.js";
import { el } from "../dom.js";
import { create, pathFor } from "../files.js";
import { keep, kept } from "../kept.js";
import { call } from "../server.js";
import { clashOf, overridesOf, switchOn } from "../switches.js";
import { h, render, useLayoutEffect, useSettled, useValue, withText } from "../ui.js";
import { changed, replaced } from "./picks.js";
import { partOfRule } from "./sentences.js";
import { Trial, deskWith } from "./trial.js";

const MILLISECONDS_AFTER_TYPING = 120;

/** @type {!api.Part} */
const NEW_PART = { when: "hit", tests: [], effects: [] };
/** @type {!api.RuleDraft} */
const NEW_RULE = { name: "My rule", about: "", parts: [NEW_PART] };

/**
 * @param {string} file
 * @return {boolean} whether the builder has the picks that it was made from
 */
export const wasBuilt = (file) => Boolean(kept(`built:${file}`));

/**
 * A new rule is written at once. A change to one is an unsaved edit, like any other.
 * @param {!api.RuleDraft} draft
 * @param {string} file the rule's, if it has one already
 */
async function adopt(draft, file) {
  const { written, refusal } = /** @type {!api.Attempt} */ (await call("build", draft));
  if (!written) throw new Error(refusal);
  const { mistakes } = /** @type {!api.Controls} */ (await call("controls", { desk: deskWith(written), editing: written.file }));
  const own = mistakes.filter((each) => each.file === written.file);
  if (own.length > 0) throw new Error(own.map(({ message }) => message).join("\n"));
  if (file) write(await open(file), written.text);
  else await create(pathFor("rules/house", written.rule, "drl"), written.text);
  keep(`built:${written.file}`, { draft, text: written.text });
  keep(`builder:${file}`, null);
  if (!file) await switchOn(written.rule);
}

/**
 * @param {{menu: !api.PhraseMenu, first: !api.RuleDraft, file: string, close: function()}} props
 * @return {!preact.VNode}
 */
function Builder({ menu, first, file, close }) {
  const history = useValue(/** @type {!Array<!api.RuleDraft>} */ ([kept(`builder:${file}`) ?? first]));
  const undone = useValue(/** @type {!Array<!api.RuleDraft>} */ ([]));
  const written = useValue(/** @type {?api.Written} */ (null));
  const refusal = useValue("");
  const busy = useValue(false);
  const draft = history.value[history.value.length - 1];
  const clash = file || !written.value ? { blocks: false, message: overridesOf(file) } : clashOf(written.value.rule);

  /**
   * @param {!Array<!api.RuleDraft>} drafts
   * @param {!Array<!api.RuleDraft>=} ahead those that can be redone
   */
  function reach(drafts, ahead = []) {
    undone.set(ahead);
    const last = drafts[drafts.length - 1];
    history.set(drafts);
    keep(`builder:${file}`, last === first ? null : last);
  }
  const undo = () => history.value.length > 1 && reach(history.value.slice(0, -1), [draft, ...undone.value]);
  const redo = () => undone.value.length > 0 && reach([...history.value, undone.value[0]], undone.value.slice(1));
  const press = (/** !KeyboardEvent */ event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    (key === "z" && !event.shiftKey ? undo : redo)();
  };
  // The focus leaves the dialog when the button that has it is disabled.
  useLayoutEffect(() => {
    const closed = new AbortController();
    document.addEventListener("keydown", (event) => document.querySelector("dialog.fight") || press(/** @type {!KeyboardEvent} */ (event)), { signal: closed.signal });
    return () => closed.abort();
  });
  const put = (/** !Object */ parts) => reach([...history.value, changed(draft, parts)]);
  /** @param {!Event} event */
  async function submit(event) {
    event.preventDefault();
    busy.set(true);
    await adopt(draft, file).then(close, (error) => refusal.set(/** @type {!Error} */ (error).message));
    busy.set(false);
  }
  useSettled(async (signal) => {
    /** @type {!api.Attempt} */
    const attempt = await call("build", draft).catch((error) => ({ written: null, refusal: /** @type {!Error} */ (error).message }));
    if (signal.aborted) return;
    refusal.set(attempt.refusal);
    written.set(attempt.written);
  }, MILLISECONDS_AFTER_TYPING, [draft]);

  const ready = clash.blocks ? null : written.value;
  return h("div", { class: "builder" },
    h("div", { class: "picking" },
      h("div", { class: "row naming" },
        h("label", { class: "stacked" }, "Name",
          h("input", { name: "name", maxlength: 80, value: draft.name, disabled: Boolean(file), onInput: withText((name) => put({ name })) })),
        h("label", { class: "stacked" }, "In your own words (optional)",
          h("input", { name: "about", maxlength: 400, value: draft.about, onInput: withText((about) => put({ about })) }))),
      clash.message && h("p", { class: "wrong clash", role: "alert" }, clash.message),
      draft.parts.map((part, index) =>
        partOfRule(part, menu, draft.parts.length === 1, (next) => put({ parts: replaced(draft.parts, index, next) }))),
      h("button", { type: "button", onClick: () => put({ parts: [...draft.parts, NEW_PART] }) }, "+ Another “when”")),
    h("div", { class: "outcome" },
      ready ? [h(Trial, { written: ready }), h("h3", null, ready.file), h("pre", { class: "drl", tabindex: 0 }, ready.text)]
        : h("p", { class: "empty" }, "Here you will see what the rule does to the odds, a moment in which it fired, and its file.")),
    h("div", { class: "row actions" },
      h("span", { class: "refusal", role: "status" }, refusal.value),
      h("button", { type: "button", disabled: history.value.length < 2, onClick: undo }, "Undo"),
      h("button", { type: "button", disabled: undone.value.length === 0, onClick: redo }, "Redo"),
      h("button", { type: "button", disabled: draft === first, onClick: () => reach([...history.value, first]) }, "Start over"),
      h("button", { type: "button", class: "primary", disabled: !ready || busy.value, onClick: submit }, file ? "Change the rule" : "Add to my rules")));
}

/** @param {string=} file of a rule that was built earlier, to change it */
export async function openBuilder(file = "") {
  const built = file ? kept(`built:${file}`) : null;
  if (built && (await open(file)).text !== built.text) {
    toast(`${file} has been edited since it was built. The builder would lose those edits, so change it in the editor.`);
    return;
  }
  const holder = el("div", { class: "holder" });
  const dialog = openDialog(file ? "Change a rule" : "Build a rule", holder, "wide");
  dialog.addEventListener("close", () => render(null, holder));
  render(h("p", { class: "hint" }, "Looking up the words…"), holder);
  const menu = await call("phrases");
  if (!dialog.open) return;
  render(h(Builder, { menu, first: built?.draft ?? NEW_RULE, file, close: () => dialog.close() }), holder);
}
