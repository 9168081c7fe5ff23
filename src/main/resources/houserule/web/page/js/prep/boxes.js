/** @fileoverview The boxes, lists and buttons that the controls are made of. */

import { campaign } from "../campaign.js";
import { controls } from "../controls.js";
import { keyOf, typed } from "../dom.js";
import { h, useLayoutEffect, useRef } from "../ui.js";

/**
 * Each choice is a word, a value with its label, or a group of choices.
 * @typedef {!Array<string|!Array<string>|{group: string, choices: !Array<?>}>}
 */
export let Choices;

/**
 * `more` holds any further attributes. A `word` is never taken for a number.
 * @typedef {{label: string, key: (string|undefined), value: *, commit: function(?): *, word: (boolean|undefined), more: (!Object|undefined)}}
 */
let BoxProps;

/**
 * What is being typed is left alone when the page is drawn anew, and counts once the box is left.
 * @param {{box: !BoxProps}} props
 * @return {!preact.VNode}
 */
function Box({ box: { label, key, value, commit, word, more } }) {
  const node = useRef(/** @type {?HTMLInputElement} */ (null));
  const busy = useRef({ typing: false, waiting: 0 });
  const text = String(value ?? "");
  useLayoutEffect(() => {
    const input = /** @type {!HTMLInputElement} */ (node.current);
    input.defaultValue = text;
    if (!busy.current.typing && busy.current.waiting === 0 && input.value !== text) input.value = text;
  }, [text, controls.now]);
  const onChange = async () => {
    const input = /** @type {!HTMLInputElement} */ (node.current);
    const { revision } = campaign;
    busy.current.typing = false;
    if (!input.reportValidity()) return;
    busy.current.waiting++;
    try {
      await commit(word ? input.value.trim() : typed(input.value.trim()));
    } finally {
      busy.current.waiting--;
      if (revision === campaign.revision && !busy.current.typing) input.value = input.defaultValue;
    }
  };
  // Text that was typed and put back as it was raises no change.
  const onBlur = () => (busy.current.typing = false);
  return h("input", Object.assign({ ref: node, "aria-label": label, "data-key": key ?? label, onChange, onBlur, onInput: () => (busy.current.typing = true) }, more));
}

/**
 * @param {!BoxProps} props
 * @return {!preact.VNode}
 */
export const box = (props) => h(Box, { box: props, key: props.key ?? props.label });

/**
 * @param {!Choices} choices
 * @return {!Array<string>}
 */
const valuesIn = (choices) => choices.flatMap((each) => (typeof each === "string" ? [each] : Array.isArray(each) ? [each[0]] : valuesIn(each.choices)));

/**
 * @param {!Choices} choices
 * @return {!Array<*>}
 */
const optionsOf = (choices) => choices.map((each) => (typeof each === "string" ? h("option", { value: each }, each)
  : Array.isArray(each) ? h("option", { value: each[0] }, each[1])
  : each.choices.length > 0 && h("optgroup", { label: each.group }, optionsOf(each.choices))));

/**
 * @param {!Array<string>} names
 * @return {!Choices} which are written in small letters, and shown with a capital
 */
export const named = (names) => names.map((name) => [name.toLowerCase(), name.charAt(0).toUpperCase() + name.slice(1)]);

/**
 * A value that is not among the choices is shown as it is written. With a `blank`, nothing can be chosen too.
 * @param {{label: string, key: (string|undefined), value: *, choices: !Choices, blank: (string|undefined), commit: function(string): *}} props
 * @return {!preact.VNode}
 */
export function select({ label, key, value, choices, blank, commit }) {
  const written = String(value ?? "");
  const values = valuesIn(choices);
  const match = values.find((each) => each === written) ?? values.find((each) => written && keyOf(each) === keyOf(written));
  const onChange = (/** !Event */ { target }) => commit(/** @type {!HTMLSelectElement} */ (target).value);
  return h("select", { "aria-label": label, "data-key": key ?? label, value: match ?? written, onChange },
    blank !== undefined && h("option", { value: "" }, blank),
    match === undefined && (written || blank === undefined) && h("option", { value: written }, written || "Choose…"),
    optionsOf(choices));
}

/**
 * A list that adds what is picked from it, and then is as before.
 * @param {string} text
 * @param {string} label
 * @param {!Choices} choices
 * @param {function(string): *} take
 * @return {!preact.VNode}
 */
export function adder(text, label, choices, take) {
  /** @return {*} */
  const onChange = (/** !Event */ { target }) => {
    const list = /** @type {!HTMLSelectElement} */ (target);
    const { value } = list;
    list.value = "";
    return value && take(value);
  };
  return h("select", { class: "adder", "aria-label": label, "data-key": label, onChange }, h("option", { value: "" }, text), optionsOf(choices));
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {function(boolean): *} commit
 * @return {!preact.VNode}
 */
export const tick = (label, checked, commit) => h("input", {
  type: "checkbox", checked, "aria-label": label, "data-key": label,
  onChange: (/** !Event */ { target }) => commit(/** @type {!HTMLInputElement} */ (target).checked),
});

/**
 * The second click of a double-click counts for nothing, since it may fall on the next row's button.
 * @param {string} text
 * @param {string} label
 * @param {?function(): *} act null if it can't be done
 * @param {string=} look
 * @return {!preact.VNode}
 */
export const button = (text, label, act, look = "") => h("button", {
  type: "button", class: look, "aria-label": label, "data-key": label, title: /\p{L}/u.test(text) ? null : label, disabled: !act,
  onClick: (/** !MouseEvent */ { detail }) => detail > 1 || act?.(),
}, text);

/**
 * @param {string} what
 * @param {function(): *} act
 * @return {!preact.VNode}
 */
export const remover = (what, act) => button("✕", `Remove ${what}`, act, "quiet small");

/**
 * @param {string} text
 * @param {*} control
 * @param {string=} meaning
 * @return {!preact.VNode}
 */
export const labelled = (text, control, meaning = "") => h("label", { class: "stacked", title: meaning || null }, text, control);

/**
 * @param {string} text
 * @param {*} control
 * @param {string=} meaning
 * @return {!preact.VNode}
 */
export const inline = (text, control, meaning = "") => h("label", { class: "inline", title: meaning || null }, text, control);

/**
 * @param {string} name
 * @param {function(): *} drop
 * @return {!preact.VNode}
 */
export const chip = (name, drop) => h("span", { class: "token-chip" }, name, remover(name, drop));
