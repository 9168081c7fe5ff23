/** @fileoverview Keeps what is still being typed into a control, which becomes an edit only when its box is left. */

import { campaign } from "./campaign.js";
import { changesMade } from "./controls.js";
import { keep, kept } from "./kept.js";
import { look, view } from "./prep/view.js";

const BOXES = "#bench input[data-key]:not([type=checkbox])";

/**
 * The scenarios that this page has typed in, where what is kept is no earlier page's.
 * @type {!Set<string>}
 */
const typedIn = new Set();

/**
 * @param {*} target
 * @return {?HTMLInputElement}
 */
const boxOf = (target) => (target instanceof HTMLInputElement && target.matches(BOXES) ? target : null);

/** Call it when the controls are drawn. What an earlier page was closed on becomes the edit that it would have been. */
export function finishTyping() {
  const name = `typed:${campaign.scenario}`;
  const typed = kept(name);
  if (!typed || typedIn.has(campaign.scenario)) return;
  look(typed.view);
  const box = boxOf([...document.querySelectorAll(BOXES)].find((each) => each.getAttribute("data-key") === typed.key));
  if (box && box.defaultValue === typed.was) {
    box.value = typed.value;
    box.dispatchEvent(new Event("change"));
  }
  keep(name, null);
}

addEventListener("input", ({ target }) => {
  const box = boxOf(target);
  if (!box) return;
  typedIn.add(campaign.scenario);
  const typed = { key: box.getAttribute("data-key"), value: box.value, was: box.defaultValue, view: { fight: view.fight, creature: view.creature } };
  keep(`typed:${campaign.scenario}`, box.validity.valid && typed.value !== typed.was ? typed : null);
});

addEventListener("change", async ({ target }) => {
  const name = `typed:${campaign.scenario}`;
  const typed = kept(name);
  if (!boxOf(target)) return;
  await changesMade();
  if (JSON.stringify(kept(name)) === JSON.stringify(typed)) keep(name, null);
});
