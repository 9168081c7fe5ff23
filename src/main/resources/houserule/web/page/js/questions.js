// Impact, sweep and balance: each a short form over the command of the same name.

import { controls } from "./controls.js";
import { dials } from "./dials.js";
import { button, byId, el, redraw, typed } from "./dom.js";
import { inquire, stop } from "./lab.js";
import { drawReport } from "./report.js";

const TARGETS = { win_rate: "Win", any_death_rate: "A PC dies", any_knockout_rate: "A PC drops to 0", wipe_rate: "Wipe", missed_rate: "Goal missed", rounds: "Rounds" };

const labelled = (label, input) => el("label", { class: "stacked" }, label, input);

function varying(label, optional = false) {
  const range = el("input", { name: "range", size: 9, title: "Such as 2..6, 40..100:10 or 2,4,8" });
  const field = el("select", { name: "field", onchange: suggest });
  let suggested = "";
  function suggest() {
    range.value = suggested = dials().find((dial) => dial.field === field.value)?.range ?? "";
    range.parentElement.hidden = !field.value;
  }
  return {
    nodes: [labelled(label, field), labelled("Over", range)],
    value: () => (field.value ? [`${field.value}=${range.value}`] : []),
    refresh() {
      const chosen = field.value;
      redraw(field, optional && el("option", { value: "" }, "nothing"),
        [...Map.groupBy(dials(), ({ group }) => group)].map(([label, some]) => el("optgroup", { label },
          some.map((dial) => el("option", { value: dial.field, selected: dial.field === chosen }, dial.label)))));
      if (field.value !== chosen || range.value === suggested) suggest();
    },
  };
}

function applyButton({ partial, batch }) {
  const [field, value] = batch?.sets[0]?.split("=") ?? [];
  const dial = !partial && dials().find((each) => each.field === field);
  return dial ? button(`Set ${dial.label} to ${value}`, () => dial.apply(typed(value)), { class: "primary", "data-key": "apply" }) : null;
}

function panel(id, about, verb, varied, more = [], target = () => "") {
  const result = el("div", { class: "result" });
  const halt = button("Stop", () => stop(id.toUpperCase()), { hidden: true });
  const progress = el("progress", { max: 1, value: 0, hidden: true, "aria-label": "Runs played" });
  let asked = 0;
  async function run() {
    const mine = ++asked;
    result.classList.add("stale");
    halt.hidden = progress.hidden = false;
    try {
      await inquire(id.toUpperCase(), progress, (answer) => drawReport(result, answer, applyButton(answer)),
        { vary: varied.flatMap(({ value }) => value()), target: target() });
    } catch (error) {
      result.classList.remove("stale");
      redraw(result, el("p", { class: "wrong", role: "alert" }, error.message.replace(/^--\w+: /, "")));
    }
    if (mine === asked) halt.hidden = progress.hidden = true;
  }
  const onsubmit = (event) => {
    event.preventDefault();
    run();
  };
  redraw(byId(id), el("p", { class: "hint" }, about),
    el("form", { class: "row question", onsubmit }, varied.map(({ nodes }) => nodes), more, el("button", { class: "primary" }, verb), halt), progress, result);
  const playing = () => !halt.hidden;
  return { result, varied, run, playing };
}

const figure = el("select", { name: "figure", onchange: () => (goal.value = { win_rate: "80%", rounds: "4" }[figure.value] ?? "10%") },
  Object.entries(TARGETS).map(([value, label]) => el("option", { value }, label)));
const goal = el("input", { name: "goal", value: "80%", size: 5, required: true });

const panels = {
  impact: panel("impact", "What each house rule in play does: the scenario with it and without it, on the same luck.", "Measure", []),
  sweep: panel("sweep", "The odds over a range of values, or over a grid of two.", "Sweep", [varying("Vary"), varying("And", true)]),
  balance: panel("balance", "The value that comes closest to the odds that you want.", "Find it", [varying("Vary")],
    [labelled("Until", figure), labelled("Is", goal)], () => `${figure.value}=${goal.value}`),
};

export function refreshQuestions() {
  if (controls.now.readable) Object.values(panels).forEach(({ varied }) => varied.forEach(({ refresh }) => refresh()));
}

export function outdateQuestions({ clear = false } = {}) {
  for (const { result } of Object.values(panels)) {
    if (clear) redraw(result);
    result.classList.add("stale");
  }
}

/** Impact needs nothing filled in, so turning to it asks it. */
export function turnTo(id) {
  if (id === "impact" && panels.impact.result.matches(".stale") && !panels.impact.playing()) panels.impact.run();
}
