/** @fileoverview The Session tab: what the scenario is, and what happens in it, in order. */

import { campaign } from "../campaign.js";
import { titled, typed } from "../dom.js";
import { h } from "../ui.js";
import { box, button, labelled, select } from "./boxes.js";
import { fightsOf, namesIn } from "./fights.js";
import { rootOf } from "./spot.js";
import { addFight, addStep, fightLines, stepAdder, stepList } from "./steps.js";

/**
 * @param {!api.Controls} now
 * @return {!Array<*>}
 */
export function sessionPanel(now) {
  const top = rootOf(now, campaign.scenario);
  const [name, about, edition, steps] = ["name", "description", "edition", "steps"].map((key) => top.at(key));
  const scope = { edition: now.edition, creatures: namesIn(now, []), choices: {} };
  const ways = now.forms.tactics.filter((field) => field.name === "play").flatMap(({ choices }) => choices).map((each) => [each, titled(each)]);
  /** @return {!preact.VNode} */
  const play = (/** string */ label, /** string */ side) => {
    const spot = top.at("tactics").at(side).at("play");
    return labelled(label, select({ label, value: spot.own, blank: "As usual", choices: ways, commit: (to) => spot.set(to) }));
  };
  return [
    h("div", { class: "row fields stretched" },
      labelled("Name", box({ label: "Name of the scenario", value: name.own, word: true, commit: (to) => name.set(to) })),
      labelled("About", box({ label: "What it is about", value: about.own, word: true, commit: (to) => about.set(to) }))),
    h("div", { class: "row fields" },
      labelled("Edition", select({ label: "Edition", value: now.edition, choices: now.editions, commit: (to) => edition.set(typed(to)) })),
      play("The party plays", "party"), play("Enemies play", "enemies")),
    h("h2", null, "What happens, in order"),
    steps.own === undefined
      ? h("ol", { class: "step-list" }, fightsOf(now).map((fight) => h("li", { class: "step-card is-fight" }, h("strong", null, "1. Fight"), fightLines(fight))))
      : stepList(now, steps, scope, true),
    h("div", { class: "row adders" },
      button("+ Fight", "Add a fight", () => addFight(now, steps), "primary"),
      button("+ Short rest", "Add a short rest", () => addStep(now, steps, { rest: "short" })),
      button("+ Long rest", "Add a long rest", () => addStep(now, steps, { rest: "long" })),
      stepAdder(now, steps, "+ Other step", false)),
  ];
}
