// The house rules' switches and settings. Both are written to the scenario, under `rules` and `settings`.

import { openBuilder, wasBuilt } from "./builder/builder.js";
import { change, controls, remove, set } from "./controls.js";
import { askName, choose } from "./dialogs.js";
import { button, byId, el, keyOf, options, redraw, titled, typed } from "./dom.js";
import { edit } from "./editor.js";
import { create, pathFor } from "./files.js";
import { discardFile, duplicate, rename } from "./folder.js";
import { clashOf, switchOn, turn } from "./switches.js";

const REPLACE = "Take its place";
const NUMBERS = ["int", "long", "double"];

const firstDraft = (name) => `// ${name}. Say here what the rule does. This first draft makes critical hits hurt more.

declare Settings
    extra : int = 2     // The damage that a critical hit adds.
end

rule "A critical hit deals extra damage"
when
    $hit : Hit( critical )
then
    $hit.add(settings.extra);
end
`;

/** A setting at its default is left out, so that it follows the rule's file. */
export function setSetting(rule, setting, value) {
  const path = ["settings", rule, setting.name];
  const isDefault = value === "" || String(value) === String(typed(setting.default_value ?? ""));
  return change(() => [isDefault ? remove(path) : set(path, value)]);
}

function input(rule, setting) {
  const given = rule.values[setting.name] ?? setting.default_value ?? "";
  const value = Array.isArray(given) ? given.join(", ") : String(given);
  const isList = setting.type.startsWith("List");
  const control = (tag, attributes, read, ...children) => el(tag, {
    ...attributes, "data-key": `${rule.card.name}.${setting.name}`,
    onchange: ({ target }) => target.reportValidity() && setSetting(rule.card.name, setting, read(target)),
  }, children);
  if (setting.type === "boolean") {
    return control("input", { type: "checkbox", checked: /^(true|yes|on)$/i.test(value) }, (box) => box.checked);
  } else if (setting.type.startsWith("Map") || (typeof given === "object" && !Array.isArray(given))) {
    return el("span", { class: "hint" }, "Set it in the editor");
  } else if (setting.allowed.length > 0 && !isList) {
    return control("select", {}, (list) => list.value, options([...new Set([...setting.allowed, value])], value));
  }
  const kind = NUMBERS.includes(setting.type) && /^[-\d.]+$/.test(value) ? { type: "number", step: setting.type === "double" ? "any" : 1, ...rule.limits[setting.name] } : {};
  return control("input", { ...kind, value }, (box) =>
    isList ? box.value.split(",").map((item) => typed(item.trim())).filter((item) => item !== "") : typed(box.value.trim()));
}

function bounds(rule, setting) {
  const { min, max } = rule.limits[setting.name];
  const limits = min !== null && max !== null ? `, from ${min} to ${max}` : min !== null ? `, at least ${min}` : max !== null ? `, at most ${max}` : "";
  return `Default: ${setting.default_value || "none"}${limits}.`;
}

/** The scenario can't play while it names a rule whose file is gone. */
function missing({ name }) {
  const takeOut = () => change((now) => now.missing.filter((each) => each.name === name)
    .flatMap(({ listed }) => [remove(["settings", name]), ...(listed < 0 ? [] : [remove(["rules", listed])])]));
  return el("li", { class: "rule missing" }, el("span", { class: "wrong" }, `This scenario names ${titled(name)}, which has no file.`),
    button("Take it out", takeOut, { "data-key": `${name}: take out` }));
}

function item(rule) {
  const { name, summary, settings } = rule.card;
  const changed = Object.keys(rule.values).length;
  const about = summary.replace(/\s+/g, " ");
  const [, opening, rest] = about.match(/^([^.]{1,40})\. (.+)/) ?? [];
  return el("li", { class: rule.on ? "rule on" : "rule" },
    el("input", {
      type: "checkbox", role: "switch", checked: rule.on, "data-key": name, "aria-label": titled(name),
      onchange: ({ target }) => turn(name, target.checked),
    }),
    el("details", { "data-key": `${name}: details` },
      el("summary", { "data-key": `${name}: summary` }, el("strong", {}, titled(name)),
        changed > 0 && el("span", { class: "badge" }, `${changed} changed`), el("span", { class: "about" }, opening ? rest : about)),
      settings.map((setting) => el("label", { class: setting.name in rule.values ? "setting changed" : "setting" },
        el("span", {}, el("code", {}, setting.name), el("span", { class: "hint" }, setting.meaning),
          el("span", { class: "hint" }, bounds(rule, setting))), input(rule, setting))),
      button("Open the rule's file", () => edit(rule.file), { "data-key": `${name}: file` }), " ",
      wasBuilt(rule.file) && button("Change it in the builder", () => openBuilder(rule.file), { "data-key": `${name}: builder` }),
      rule.card.shelf === "house" && el("div", { class: "row file-buttons" }, [["Duplicate", duplicate], ["Rename", rename], ["Delete", discardFile]].map(([verb, act]) =>
        button(verb, ({ detail }) => detail > 1 || act(rule.file), { class: "quiet", "data-key": `${name}: ${verb}` })))));
}

function newRule() {
  askName("A new house rule", "It starts as a small working rule under rules/house/, in play wherever all house rules are.", async (name) => {
    const { blocks, message } = clashOf(keyOf(name));
    if (blocks) throw new Error(message);
    if (message && await choose("That name is taken", el("p", {}, message), ["Choose another", REPLACE]) !== REPLACE) throw new Error(message);
    const file = await create(pathFor("rules/house", name, "drl"), firstDraft(name));
    await switchOn(keyOf(name));
    await edit(file);
  });
}

export function drawRules() {
  const { readable, rules } = controls.now;
  const shelf = (name) => el("ul", { class: "rules" }, rules.filter(({ card }) => card.shelf === name).map(item));
  redraw(byId("rules"), readable ? [
    el("div", { class: "row spread" }, el("h2", {}, "Your house rules"), el("div", { class: "row" },
      button("+ Build a rule", () => openBuilder(), { class: "primary", "data-key": "build rule" }),
      button("+ Write one", newRule, { "data-key": "new rule" }))),
    el("p", { class: "hint" }, "Switches and settings hold for this scenario. Open a rule to see its settings."),
    el("ul", { class: "rules" }, controls.now.missing.map(missing)), shelf("house"), el("h2", {}, "Examples to try"), shelf("examples"),
  ] : el("p", { class: "empty" }, "The scenario's YAML can't be read just now. Mend it in the editor."));
}
