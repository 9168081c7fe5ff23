// The first screen: the campaign's scenarios, and the way to a new one.

import { campaign, create, lookAtDisk } from "./campaign.js";
import { askName, openDialog } from "./dialogs.js";
import { button, byId, el, redraw } from "./dom.js";
import { showManual } from "./manual.js";
import { call } from "./server.js";

const linkTo = (file) => `#${encodeURIComponent(file).replaceAll("%2F", "/")}`;

const firstDraft = (name) => `name: ${/^\p{L}[\p{L}\p{N} ,'-]*$/u.test(name) ? name : JSON.stringify(name)}

party:
  - {name: Fighter, class: fighter, level: 3}
  - {name: Rogue, class: rogue, level: 3}
  - {name: Cleric, class: cleric, level: 3}
  - {name: Wizard, class: wizard, level: 3}

enemies:
  - {monster: orc, count: 4}
`;

function buildEncounter() {
  askName("A new encounter", "It starts as four heroes against four orcs, in a file under scenarios/.", async (name) => {
    location.hash = linkTo(await create("scenarios", name, "yaml", firstDraft(name)));
  });
}

function readManual() {
  const holder = el("div", { class: "holder" });
  openDialog("The manual", holder, "wide");
  showManual(holder, "workbench");
}

async function setUp() {
  await call("start");
  await lookAtDisk();
}

const cards = (scenarios) => el("ul", { class: "cards" }, scenarios.map(({ file, name, description }) =>
  el("li", {}, el("a", { href: linkTo(file), "data-key": file },
    el("h3", {}, name), el("p", {}, description), el("code", {}, file)))));

export function drawHome() {
  const { name, scenarios } = campaign.contents;
  const examples = scenarios.filter(({ file }) => file.startsWith("scenarios/examples/"));
  const own = scenarios.filter((each) => !examples.includes(each));
  redraw(byId("home"),
    el("section", { class: "welcome" },
      el("h1", {}, "Tweak a rule. Watch the odds move."),
      el("p", {}, "Pick a fight or a whole session, and it is played thousands of times under your house rules. " +
        "Change anything to see what it does, then watch a fight on the grid."),
      button("Build an encounter", buildEncounter, { class: "primary large", id: "build" }), " ",
      button("Read the manual", readManual, { class: "large" })),
    el("h2", {}, `Scenarios in “${name}”`),
    own.length > 0 ? cards(own) : el("div", { class: "empty" },
      el("p", {}, "None yet. Build an encounter, or start from a set of house rules and scenarios. Nothing is written over."),
      button("Add the starter files", setUp, { id: "start" })),
    examples.length > 0 && el("details", { "data-key": "examples" },
      el("summary", {}, `Short tests of the example rules (${examples.length})`), cards(examples)));
}
