/** @fileoverview A rule that isn't saved yet, played in the open scenario: what it does to the odds, and a moment in which it fired. */

import { desk } from "../campaign.js";
import { watch } from "../fight.js";
import { plan } from "../lab.js";
import { ask, call } from "../server.js";
import { h, useSettled, useValue } from "../ui.js";
import { changed } from "./picks.js";

const MILLISECONDS_AFTER_A_PICK = 400;
const MOST_RUNS = 2000;
const page = crypto.randomUUID();
let asked = 0;

/**
 * @param {!api.Written} written
 * @return {!api.EditorState}
 */
export const deskWith = ({ rule, file, text }) => changed(desk(), { unsaved: changed(desk().unsaved, { [file]: text }), trying: rule });

/**
 * @param {!api.FindingView} answer
 * @return {!Array<*>}
 */
function odds({ partial, batch, trial }) {
  const verdict = partial ? "So far."
    : !trial.fired ? "It never fired in this scenario. Check its “only if”, or open a scenario in which this happens."
    : trial.identical ? "It fired, but changed no figure in any run."
    : "A grey change may be luck.";
  return [
    h("table", null,
      h("thead", null, h("tr", null, ["", "Without", "With", "Change"].map((title) => h("th", null, title)))),
      h("tbody", null, trial.rows.map((row) => h("tr", { "data-figure": row.figure },
        h("th", null, row.label), h("td", null, row.without), h("td", null, row.with),
        h("td", { class: row.beyond_luck && !partial ? "sure" : "unsure", title: `95% interval: ${row.interval}` }, row.change))))),
    h("p", { class: "hint verdict" }, `${batch.runs.toLocaleString("en")} runs each way, on the same luck. `,
      trial.fired && `It fired ${trial.fired} times a run. `, verdict),
    !partial && trial.notes.map((note) => h("p", { class: "hint note" }, note)),
  ];
}

/**
 * @param {!api.RuleSighting} seen
 * @param {function()} open
 * @return {!Array<*>}
 */
function moment(seen, open) {
  const lines = (/** string */ kind, /** !Array<string> */ all) => h("ol", { class: kind }, all.map((line) => h("li", null, line)));
  return [
    h("div", { class: "row spread" }, h("h3", null, `A moment from run ${seen.run}`), h("button", { type: "button", onClick: open }, "▶ Watch it")),
    lines("before", seen.before),
    h("h4", null, "With the rule"), lines("with", seen.with),
    seen.without.length > 0 && [h("h4", null, "Without it"), lines("without", seen.without)],
  ];
}

/**
 * @param {{written: !api.Written}} props
 * @return {!preact.VNode}
 */
export function Trial({ written }) {
  const answer = useValue(/** @type {?{of: string, view: !api.FindingView}} */ (null));
  const sighting = useValue(/** @type {?{of: string, seen: !api.RuleSighting}} */ (null));
  const failure = useValue(/** @type {{of: string, message: string}} */ ({ of: "", message: "" }));
  const of = written.text;

  useSettled(async (signal) => {
    const { seed, runs } = plan();
    const trying = deskWith(written);
    const question = { page, number: ++asked, desk: trying, kind: "TRIAL", seed, runs: Math.min(runs, MOST_RUNS), vary: [], target: "" };
    let seen = null;
    try {
      for await (const view of ask(question, signal)) {
        answer.set({ of, view });
        if (seen || !view.trial.fired) continue;
        seen = await call("sighting", { desk: trying, seed, runs: view.batch.runs });
        if (!signal.aborted) sighting.set({ of, seen });
      }
    } catch (error) {
      if (!signal.aborted) failure.set({ of, message: /** @type {!Error} */ (error).message });
    }
  }, MILLISECONDS_AFTER_A_PICK, [of]);

  const view = answer.value?.view;
  const seen = sighting.value?.of === of ? sighting.value?.seen : null;
  const state = failure.value.of === of ? "faulty" : answer.value?.of !== of ? "waiting" : view?.partial ? "playing" : "done";
  return h("div", { class: "trial", "data-trial": state },
    h("h3", null, "What it does to the odds"),
    state === "faulty" ? h("p", { class: "wrong", role: "alert" }, failure.value.message)
      : view ? h("div", { class: "figures" }, odds(view)) : h("p", { class: "hint" }, "Playing the scenario with it and without it…"),
    seen && view && h("div", { class: "sighting" },
      moment(seen, () => watch({ desk: deskWith(written), batch: view.batch }, `${written.rule} fires`, { run: seen?.run, line: seen?.line }))));
}
