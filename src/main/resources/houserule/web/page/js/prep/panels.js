/** @fileoverview Draws the tabs in which an evening is prepared, whenever the scenario or the view changes. */

import { controls } from "../controls.js";
import { byId } from "../dom.js";
import { Fragment, h, render } from "../ui.js";
import { creaturePage } from "./creature.js";
import { encounterPanel } from "./encounter.js";
import { fightStrip } from "./fights.js";
import { mapPanel } from "./map.js";
import { sessionPanel } from "./session.js";
import { events, view } from "./view.js";

let scrolled = 0;
let steps = 0;

/**
 * The list of creatures comes back from a creature's page as far down as it was.
 * @param {boolean} isOpen
 * @param {function()} draw
 */
function turnPage(isOpen, draw) {
  const [bench, panel] = [byId("bench"), byId("encounter")];
  const turns = bench.hasAttribute("data-creature") !== isOpen;
  if (turns && isOpen) scrolled = panel.scrollTop;
  bench.toggleAttribute("data-creature", isOpen);
  draw();
  if (turns) panel.scrollTop = isOpen ? 0 : scrolled;
}

/** Draws them from the scenario as it was last read. */
export function drawPanels() {
  const { now } = controls;
  const draw = (/** string */ id, /** function(!api.Controls): * */ content) => render(h(Fragment, null,
    now && (now.readable ? content(now) : id !== "strip" && h("p", { class: "empty" }, "The scenario's YAML can't be read just now. Mend it in the editor, or undo."))), byId(id));
  draw("strip", fightStrip);
  const page = now && now.readable ? creaturePage(now) : null;
  if (now?.readable && !page) view.creature = null;
  turnPage(Boolean(page), () => draw("encounter", (read) => page ?? encounterPanel(read)));
  draw("session", sessionPanel);
  const cards = byId("session").querySelectorAll(":scope > ol > li");
  if (steps > 0 && cards.length === steps + 1) cards[steps].scrollIntoView({ block: "nearest" });
  steps = cards.length;
  draw("map", (read) => !byId("map").hidden && mapPanel(read));
  render(h(Fragment, null, now?.readable && now.forms.conditions.map((value) => h("option", { value }))), byId("conditions"));
  const wanted = Array.from(byId("bench").querySelectorAll("button[data-key]")).find((each) => each.getAttribute("data-key") === view.focus);
  wanted?.focus({ preventScroll: view.focus !== "Back" });
  view.focus = "";
}

events.addEventListener("change", drawPanels);
