/** @fileoverview The first screen: the campaign's scenarios, parties and rules, and the way to new ones. */

import { campaign } from "../campaign.js";
import { openDialog } from "../dialogs.js";
import { byId, el } from "../dom.js";
import { linkTo, titleOf } from "../folder.js";
import { showManual } from "../manual.js";
import { h, render, useValue } from "../ui.js";
import { newEncounter } from "./fresh.js";
import { overview } from "./overview.js";
import { setup } from "./setup.js";
import { deletedFiles, fileButtons, houseRules, parties } from "./shelves.js";

/** Opens the manual at the workbench's page. */
function readManual() {
  const holder = el("div", { class: "holder" });
  openDialog("The manual", holder, "wide");
  showManual(holder, "workbench");
}

/**
 * @param {!Array<!api.Card>} scenarios
 * @return {!preact.VNode}
 */
const cards = (scenarios) => h("ul", { class: "cards" }, scenarios.map(({ file, description }) => h("li", { key: file },
  h("a", { href: linkTo(file), "data-key": file }, h("h3", null, titleOf(file)), h("p", null, description), h("code", null, file)),
  fileButtons(file))));

/** @return {!Array<*>} */
function scenarioCards() {
  const { scenarios } = campaign.contents;
  const examples = scenarios.filter(({ file }) => file.startsWith("scenarios/examples/"));
  const own = scenarios.filter((each) => !examples.includes(each));
  return [
    own.length > 0 ? cards(own) : h("p", { class: "empty" }, "None yet. Build an encounter."),
    examples.length > 0 && h("details", null, h("summary", null, `Short tests of the example rules (${examples.length})`), cards(examples)),
  ];
}

/** @type {!Array<{id: string, label: string, draw: function(): *}>} */
const SHELVES = [
  { id: "scenarios", label: "Scenarios", draw: scenarioCards },
  { id: "overview", label: "Odds", draw: overview },
  { id: "parties", label: "Parties", draw: parties },
  { id: "house", label: "Rules", draw: houseRules },
  { id: "deleted", label: "Deleted", draw: deletedFiles },
];

/** @return {!preact.VNode} */
function Home() {
  const shelf = useValue(SHELVES[0]);
  const { name, fresh } = campaign.contents;
  const turn = (/** !KeyboardEvent */ { key }) => {
    const step = key === "ArrowLeft" ? SHELVES.length - 1 : key === "ArrowRight" ? 1 : 0;
    const next = SHELVES[(SHELVES.indexOf(shelf.value) + step) % SHELVES.length];
    shelf.set(next);
    byId(`tab-${next.id}`).focus();
  };
  return h("div", null,
    h("section", { class: "welcome" },
      h("h1", null, "Tweak a rule. Watch the odds move."),
      h("p", null, "Pick a fight or a whole session, and it is played thousands of times under your house rules. Change anything to see what it does."),
      h("div", { class: "row" },
        !fresh && h("button", { type: "button", class: "primary large", id: "build", onClick: newEncounter }, "Build an encounter"),
        h("button", { type: "button", class: "large", onClick: readManual }, "Read the manual"))),
    fresh ? setup() : [
      h("div", { role: "tablist", "aria-label": `The campaign ${name}` }, SHELVES.map((each) => h("button", {
        role: "tab", id: `tab-${each.id}`, "aria-selected": each === shelf.value, tabindex: each === shelf.value ? 0 : -1, onClick: () => shelf.set(each), onKeyDown: turn,
      }, each.label))),
      h("div", { role: "tabpanel", "aria-labelledby": `tab-${shelf.value.id}` }, shelf.value.draw()),
    ]);
}

/** It is drawn only while no scenario is open. */
export function drawHome() {
  render(campaign.scenario ? null : h(Home, null), byId("home"));
}
