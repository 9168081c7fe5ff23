// Modal questions, and passing messages.

import { button, byId, el } from "./dom.js";

/** Opens a dialog that leaves the page when it is closed. */
export function openDialog(title, content, kind = "") {
  const close = button("✕", () => dialog.close(), { class: "quiet", "aria-label": "Close" });
  const dialog = el("dialog", { class: kind, "aria-label": title, onclose: () => dialog.remove() },
    el("div", { class: "row spread" }, el("h2", {}, title), close), content);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Gives the label of the button that was pressed, or "" if none was. The first is the harmless one. */
export function choose(title, content, labels) {
  return new Promise((resolve) => {
    const buttons = labels.map((label, index) => button(label, () => dialog.close(label), { autofocus: index === 0 }));
    const dialog = openDialog(title, [content, el("div", { class: "row actions" }, buttons)]);
    dialog.addEventListener("close", () => resolve(dialog.returnValue));
  });
}

/** Asks for a name, and stays open with the reason for as long as `make` refuses it. */
export function askName(title, hint, make, { value = "", verb = "Create", more = null } = {}) {
  const name = el("input", { required: true, autofocus: true, maxlength: 80, value });
  const why = el("p", { class: "wrong", role: "alert" });
  async function onsubmit(event) {
    event.preventDefault();
    try {
      await make(name.value.trim());
      dialog.close();
    } catch (error) {
      why.textContent = error.message;
    }
  }
  const dialog = openDialog(title, el("form", { onsubmit },
    el("label", { class: "stacked" }, "Name", name), more, el("p", { class: "hint" }, hint), why,
    el("div", { class: "row actions" }, el("button", { class: "primary" }, verb))));
  name.select();
}

let fading;

export function toast(message) {
  byId("toast").textContent = message;
  clearTimeout(fading);
  fading = setTimeout(() => byId("toast").replaceChildren(), 3000 + 60 * message.length);
}
