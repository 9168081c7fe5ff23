/** @fileoverview Which party a scenario has: its own, or one from a file that several share. */

import { campaign, open, write } from "../campaign.js";
import { change, changesMade, set } from "../controls.js";
import { askName } from "../dialogs.js";
import { keyOf } from "../dom.js";
import { create, pathFor } from "../files.js";
import { titleOf } from "../folder.js";
import { asOneStep } from "../history.js";
import { mayRemove } from "../mentions.js";
import { call } from "../server.js";
import { h } from "../ui.js";
import { button, select } from "./boxes.js";
import { nameOf, suitPlaces } from "./members.js";

export const PARTY_FOLDER = "scenarios/parties";

/**
 * @param {string} file
 * @param {string} target
 * @return {string} what the file writes to name the target
 */
export function linkFrom(file, target) {
  const [from, to] = [file.split("/").slice(0, -1), target.split("/")];
  const parting = from.findIndex((part, index) => part !== to[index]);
  const shared = parting < 0 ? from.length : parting;
  return [...from.slice(shared).map(() => ".."), ...to.slice(shared)].join("/");
}

/**
 * Moves the scenario's own party to a new file, or copies that of a file into the scenario.
 * @param {string} party the file
 * @param {boolean} isNew
 * @return {!Promise<*>}
 */
const moveParty = (party, isNew) => asOneStep(async () => {
  await changesMade();
  const scenario = await open(campaign.scenario);
  /** @type {!api.MovedParty} */
  const moved = await call("party", { scenario: scenario.file, scenarioText: scenario.text, party, partyText: isNew ? "" : (await open(party)).text });
  if (isNew) await create(party, moved.party_text);
  write(scenario, moved.scenario_text);
});

/**
 * @param {!api.CreatureList} side
 * @param {string} file
 */
async function takeParty(side, file) {
  const coming = campaign.contents.parties.find((party) => party.file === file)?.members.map(keyOf) ?? [];
  const going = side.members.map(nameOf).filter((name) => !coming.includes(keyOf(name)));
  if (!await mayRemove(campaign.scenario, going)) return;
  await Promise.all([...going.map((name) => suitPlaces(side, name, 0)), change(() => [set(["party"], { file: linkFrom(campaign.scenario, file) })])]);
}

/**
 * @param {!api.CreatureList} side
 * @param {function(): *} redraw puts the list back, if the DM thinks better of it
 * @return {!preact.VNode}
 */
export function partyChooser(side, redraw) {
  const shared = side.file !== campaign.scenario;
  const share = () => askName("Keep this party", "It moves to a file of its own, which any scenario can then use.",
    (/** string */ name) => moveParty(pathFor(PARTY_FOLDER, name, "yaml"), true), { verb: "Keep it" });
  return h("div", { class: "row chooser" },
    (shared || campaign.contents.parties.length > 0) && select({
      label: "Which party", value: shared ? side.file : "", blank: shared ? "A copy, for this scenario alone" : "This scenario's own",
      choices: campaign.contents.parties.map(({ file }) => [file, titleOf(file)]),
      commit: (file) => (file ? takeParty(side, file) : moveParty(side.file, false)).finally(redraw),
    }),
    shared ? h("span", { class: "hint" }, "Changes reach every scenario that has it.")
      : side.members.length > 0 && button("Keep for other scenarios", "Keep for other scenarios", share, "link"));
}
