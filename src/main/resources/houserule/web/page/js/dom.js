// Builds the page. A string is always a text node, so no name can become markup.

/** @return {!EventTarget} for a module to tell others of its own events */
export const channel = () => new EventTarget();

export const byId = (id) => document.getElementById(id);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

const present = (children) => children.flat(Infinity).filter((child) => child != null && child !== false && child !== "");

export const el = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const shape = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const button = (label, onclick, attributes = {}) => el("button", { type: "button", onclick, ...attributes }, label);

export const options = (values, chosen) => values.map((value) => el("option", { selected: value === chosen }, value));

// To replace a button between its press and its release would swallow the click, so that drawing is put off.
const putOff = new Map();
let pressed = null;
addEventListener("pointerdown", ({ target }) => (pressed = target.closest("button, summary, a, input")));
for (const type of ["pointerup", "pointercancel", "contextmenu"]) {
  addEventListener(type, () => {
    pressed = null;
    setTimeout(() => putOff.forEach((children, parent) => redraw(parent, children)));
  });
}

/** Draws a part anew. What has a data-key keeps its focus, its half-typed text and whether it is open. */
export function redraw(parent, ...children) {
  if (parent.contains(pressed)) return void putOff.set(parent, children);
  putOff.delete(parent);
  const keyed = (key) => parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  const open = [...parent.querySelectorAll("details[data-key][open]")].map((each) => each.dataset.key);
  parent.replaceChildren(...present(children));
  open.forEach((key) => keyed(key)?.setAttribute("open", ""));
  const heir = focused?.dataset.key && keyed(focused.dataset.key);
  if (!heir) return;
  heir.focus({ preventScroll: true });
  if (focused.matches("input:not([type=checkbox])") && focused.value !== focused.defaultValue) {
    heir.value = focused.value;
    // Text that a script put there raises no change of its own.
    heir.addEventListener("blur", () => heir.value !== heir.defaultValue && heir.dispatchEvent(new Event("change")), { once: true });
  }
}

/** Makes a tab list work, by arrow keys too. Gives a function that shows a panel by its id. */
export function tabs(list, onShow) {
  const all = [...list.children];
  const panel = (tab) => tab.getAttribute("aria-controls");
  function show(id) {
    for (const tab of all) {
      tab.setAttribute("aria-selected", panel(tab) === id);
      tab.tabIndex = panel(tab) === id ? 0 : -1;
      byId(panel(tab)).hidden = panel(tab) !== id;
    }
    onShow(id);
  }
  all.forEach((tab, index) => {
    tab.addEventListener("click", () => show(panel(tab)));
    tab.addEventListener("keydown", ({ key }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (!step) return;
      const next = all.at((index + step) % all.length);
      next.focus();
      show(panel(next));
    });
  });
  return show;
}

export const titled = (key) => key.charAt(0).toUpperCase() + key.slice(1).replace(/[-_]/g, " ");

/** A name as the simulator matches it, however it is spelled. */
export const keyOf = (name) => name.toLowerCase().replace(/['’]/g, "").replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");

/** A number, true or false as such, so that it is written to YAML without quotes. */
export const typed = (text) => (/^(-?(0|[1-9]\d{0,6})(\.\d{1,3})?|true|false)$/.test(text) ? JSON.parse(text) : text);
