/** @fileoverview A new campaign: its edition, and which of the program's house rules it plays. */

import { campaign, lookAtDisk } from "../campaign.js";
import { keyOf, titled } from "../dom.js";
import { call } from "../server.js";
import { h, useAnswer, useValue } from "../ui.js";

/**
 * @param {!api.RuleSummary} rule
 * @return {string} what it does, without the title that its file opens with
 */
export const aboutRule = ({ summary }) => summary.replace(/\s+/g, " ").replace(/^[^.]{1,40}\. (?=.)/, "");

/**
 * @param {string} edition
 * @param {!Array<string>} rules
 * @param {boolean} scenarios
 */
export async function addStarters(edition, rules, scenarios) {
  await call("start", { edition, rules, scenarios });
  await lookAtDisk();
}

/** @return {?preact.VNode} */
function Setup() {
  const choices = /** @type {?api.StartChoices} */ (useAnswer(() => call("starter"), []));
  const edition = useValue("");
  const rules = useValue(/** @type {!Array<string>} */ ([]));
  const samples = useValue(true);
  const busy = useValue(false);
  if (!choices) return null;
  const played = edition.value || choices.editions[0];
  const all = choices.rules.map(({ name }) => keyOf(name));
  const tick = (/** string */ name) => rules.set(rules.value.includes(name) ? rules.value.filter((each) => each !== name) : [...rules.value, name]);
  const start = (/** !Event */ event) => {
    event.preventDefault();
    busy.set(true);
    addStarters(played, rules.value, samples.value).finally(() => busy.set(false));
  };
  return h("form", { class: "setup", onSubmit: start },
    h("h2", null, `A new campaign in “${campaign.contents.name}”`),
    h("fieldset", null, h("legend", null, "Which edition do you play?"),
      h("div", { class: "row" }, choices.editions.map((each) => h("label", { class: "option" },
        h("input", { type: "radio", name: "edition", value: each, checked: each === played, onChange: () => edition.set(each) }), `The ${each} rules`)))),
    h("fieldset", null, h("legend", null, "Which of these house rules?"),
      h("p", { class: "hint" }, "With none, you play by the book. You can add any of them later, or build your own. ",
        h("button", { type: "button", class: "link", onClick: () => rules.set(rules.value.length < all.length ? all : []) },
          rules.value.length < all.length ? "Tick all" : "Tick none")),
      h("div", { class: "options" }, choices.rules.map((rule) => h("label", { class: "option", title: aboutRule(rule) },
        h("input", { type: "checkbox", value: rule.name, checked: rules.value.includes(rule.name), onChange: () => tick(rule.name) }),
        h("span", null, h("strong", null, titled(rule.name)), h("span", { class: "hint" }, aboutRule(rule))))))),
    h("div", { class: "row spread" },
      h("label", { class: "option" }, h("input", { type: "checkbox", name: "samples", checked: samples.value, onChange: () => samples.set(!samples.value) }),
        "Add sample scenarios and a party"),
      h("button", { class: "primary large", id: "start", disabled: busy.value }, busy.value ? "Setting up…" : "Start the campaign")));
}

/** @return {!preact.VNode} */
export const setup = () => h(Setup, null);
