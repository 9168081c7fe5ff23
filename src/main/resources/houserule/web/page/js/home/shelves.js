/** @fileoverview The lists of the campaign's parties, its house rules and what was deleted. */

import { campaign } from "../campaign.js";
import { toast } from "../dialogs.js";
import { titled } from "../dom.js";
import { noteThatIt, restoreFile } from "../files.js";
import { discardFile, duplicate, rename, titleOf } from "../folder.js";
import { button } from "../prep/boxes.js";
import { dropZone, filePicker } from "../prep/drop.js";
import { call } from "../server.js";
import { h, useAnswer } from "../ui.js";
import { newParty } from "./fresh.js";
import { aboutRule, addStarters } from "./setup.js";

/**
 * @param {string} file
 * @return {!preact.VNode}
 */
export const fileButtons = (file) => h("div", { class: "row file-buttons" },
  button("Duplicate", `Duplicate ${titleOf(file)}`, () => duplicate(file), "quiet"),
  button("Rename", `Rename ${titleOf(file)}`, () => rename(file), "quiet"),
  button("Delete", `Delete ${titleOf(file)}`, () => discardFile(file), "quiet"));

/**
 * @param {string} title
 * @param {string} about
 * @param {!preact.VNode} buttons
 * @return {!preact.VNode}
 */
const line = (title, about, buttons) => h("li", null, h("div", null, h("strong", null, title), h("span", { class: "hint" }, about)), buttons);

/** @return {!preact.VNode} */
export const parties = () => h("div", dropZone(newParty),
  h("ul", { class: "shelf" }, campaign.contents.parties.map(({ file, members }) => line(titleOf(file), members.join(", "), fileButtons(file)))),
  h("div", { class: "empty" },
    h("p", null, "Drop your players' character files here to make a party of them. Or make heroes in an encounter, and keep them as a party there."),
    filePicker("Choose files…", "New party from files", newParty)));

/** @return {!preact.VNode} */
function HouseRules() {
  const own = campaign.contents.house_rules;
  const choices = /** @type {?api.StartChoices} */ (useAnswer(() => call("starter"), []));
  const lacking = (choices?.rules ?? []).filter(({ name }) => !own.includes(`rules/house/${name}.drl`));
  const take = async (/** string */ name) => {
    await addStarters("", [name], false);
    noteThatIt(`rules/house/${name}.drl`, true);
    toast(`${titled(name)} is now on in every scenario that plays all your house rules.`);
  };
  return h("div", null,
    own.length === 0 && h("p", { class: "empty" }, "None yet. Open a scenario to build one, or add one from below."),
    h("ul", { class: "shelf" }, own.map((file) => line(titleOf(file), file, fileButtons(file)))),
    lacking.length > 0 && h("h2", null, "More that come with Houserule"),
    h("ul", { class: "shelf" }, lacking.map((rule) => line(titled(rule.name), aboutRule(rule), button("Add", `Add ${titled(rule.name)}`, () => take(rule.name))))));
}

/** @return {!preact.VNode} */
export const houseRules = () => h(HouseRules, null);

/** @return {?preact.VNode} */
function DeletedFiles() {
  const all = /** @type {?Array<!api.Deleted>} */ (useAnswer(() => call("deleted"), [campaign.contents.stamp]));
  return all && (all.length === 0 ? h("p", { class: "empty" }, "What you delete or rename is kept here, as it was.")
    : h("ul", { class: "shelf" }, all.map((each) =>
      line(each.file, new Date(each.at).toLocaleString(), button("Bring it back", `Bring back ${each.file}`, () => restoreFile(each))))));
}

/** @return {!preact.VNode} */
export const deletedFiles = () => h(DeletedFiles, null);
