/** @fileoverview A new encounter, and a new party from the heroes' own files. */

import { campaign } from "../campaign.js";
import { add, edited, set } from "../controls.js";
import { askName } from "../dialogs.js";
import { el } from "../dom.js";
import { create, pathFor } from "../files.js";
import { linkTo, titleOf } from "../folder.js";
import { creaturesIn } from "../prep/drop.js";
import { asPartyMember } from "../prep/members.js";
import { linkFrom, PARTY_FOLDER } from "../prep/party.js";

const FOUR_HEROES = ["Fighter", "Rogue", "Cleric", "Wizard"].map((name) => `\n  - {name: ${name}, class: ${name.toLowerCase()}, level: 3}`).join("");

const firstDraft = (/** string */ party) => `name: New

party:${party}

enemies:
  - {monster: orc, count: 4}
`;

/** Asks for its name and its party, and opens it. */
export function newEncounter() {
  const { parties } = campaign.contents;
  const party = el("select", { name: "party" }, parties.map(({ file }) => el("option", { value: file }, titleOf(file))), el("option", { value: "" }, "Four new heroes"));
  askName("A new encounter", "It starts with four orcs to fight, in a file under scenarios/.", async (/** string */ name) => {
    const file = pathFor("scenarios", name, "yaml");
    const edits = [set(["name"], name), ...(party.value ? [set(["party"], { file: linkFrom(file, party.value) })] : [])];
    location.hash = linkTo(await create(file, await edited(file, firstDraft(party.value ? "" : FOUR_HEROES), edits)));
  }, { more: parties.length > 0 && el("label", { class: "stacked" }, "Party", party) });
}

/** @param {!Array<!File>} files */
export async function newParty(files) {
  const heroes = await creaturesIn(files);
  if (heroes.length === 0) return;
  askName("A new party", `Of ${heroes.map(({ name }) => name ?? "a hero with no name").join(", ")}.`, async (/** string */ name) => {
    const file = pathFor(PARTY_FOLDER, name, "yaml");
    await create(file, await edited(file, "party:\n", heroes.map((hero) => add(["party"], asPartyMember(hero)))));
  });
}
