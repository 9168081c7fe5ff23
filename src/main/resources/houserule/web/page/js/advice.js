/** @fileoverview Advice: small changes that make the scenario as hard as the DM wants it, each made with one click. */

import { campaign } from "./campaign.js";
import { toast } from "./dialogs.js";
import { byId, titled } from "./dom.js";
import { useInquiry } from "./inquiry.js";
import { adjust } from "./prep/adjust.js";
import { labelled, select } from "./prep/boxes.js";
import { oddsTable, verdictBadge } from "./table.js";
import { h, render, useEffect, useValue } from "./ui.js";

const VERDICTS = ["trivial", "easy", "medium", "hard", "deadly", "overwhelming"];

/**
 * @param {!api.Change} change
 * @param {boolean} usable
 * @return {!preact.VNode}
 */
function suggestion({ odds, parts }, usable) {
  const apply = async (/** !MouseEvent */ { detail }) => {
    if (detail > 1) return;
    await adjust(parts);
    toast(`Done: ${odds.title}. Undo takes it back.`);
  };
  return h("li", null,
    h("div", null, h("strong", null, odds.title),
      h("p", { class: "hint" }, verdictBadge(odds.verdict), ` Win ${odds.win} · a PC dies ${odds.dies} · a PC drops ${odds.drops}`)),
    usable && h("button", { type: "button", class: "primary", "data-key": "apply advice", onClick: apply }, "Apply"));
}

/**
 * @param {!api.AdviceView} advice
 * @param {boolean} partial
 * @param {boolean} playing
 * @return {string}
 */
function headline({ target, there_already: there, changes, range }, partial, playing) {
  if (partial) return playing ? "Still looking. These figures are partial." : "It was stopped early, so these figures are partial.";
  const now = `It is ${range[0].verdict} as written.`;
  return there ? `It is ${target} already, and needs no change.`
    : changes.length === 0 ? `${now} No small change was found that makes it ${target}.`
    : `${now} ${changes.length === 1 ? "This change makes" : "Any one of these makes"} it ${target}:`;
}

/**
 * @param {{shown: boolean}} props
 * @return {!preact.VNode}
 */
function Advice({ shown }) {
  const target = useValue("hard");
  const { answer, playing, stale, ask, status } = useInquiry("ADVICE");
  useEffect(() => void (shown && stale && ask(target.value)), [shown]);
  const advice = answer?.advice;
  const usable = !stale && !playing;
  const aim = (/** string */ verdict) => {
    target.set(verdict);
    ask(verdict);
  };
  return h("div", { class: "advice" },
    h("div", { class: "row question" },
      labelled("Make it", select({ label: "Make it", value: target.value, choices: VERDICTS.map((each) => [each, titled(each)]), commit: aim })),
      h("button", { type: "button", class: stale ? "primary" : "", disabled: playing, onClick: () => ask(target.value) }, "Ask again")),
    status,
    answer && advice && h("div", { class: stale ? "outdated" : "" },
      h("p", { class: "headline", role: "status" }, stale ? "This advice is from before your last change." : headline(advice, answer.partial, playing)),
      h("ul", { class: "changes" }, advice.changes.map((each) => suggestion(each, usable))),
      advice.cut_short && h("p", { class: "hint" }, "The search stopped before it had tried everything. With more runs it goes further."),
      h("h2", null, "How much hangs on play and on house rules"),
      oddsTable(advice.range, ({ title }) => title),
      advice.misses.length > 0 && [
        h("h2", null, "Also tried"),
        h("ul", { class: "changes misses" }, advice.misses.map((each) => suggestion(each, usable))),
      ]));
}

/** Turning to it asks for advice, unless that on show still holds. */
export function drawAdvice() {
  render(h(Advice, { key: campaign.scenario, shown: Boolean(campaign.scenario) && !byId("advice").hidden }), byId("advice"));
}
