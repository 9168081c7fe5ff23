/** @fileoverview Duplicates, renames and deletes scenarios, parties and house rules, and has whatever names them follow. */

import { campaign, desk, open } from "./campaign.js";
import { changesMade, edited, set } from "./controls.js";
import { askName, choose, toast } from "./dialogs.js";
import { el, keyOf, titled } from "./dom.js";
import { create, deleteFile, follow, pathFor } from "./files.js";
import { asOneStep } from "./history.js";
import { keep, kept } from "./kept.js";
import { call } from "./server.js";

const DELETE = "Delete anyway";

const isRule = (/** string */ file) => file.startsWith("rules/");
const cardOf = (/** string */ file) => campaign.contents.scenarios.find((card) => card.file === file);
const bare = (/** string */ file) => file.replace(/.*\/|\.\w+$/g, "");

/**
 * @param {string} file
 * @return {string} what the DM calls it
 */
export const titleOf = (file) => cardOf(file)?.name ?? titled(bare(file));

/**
 * @param {string} file
 * @return {string} the address that opens a scenario
 */
export const linkTo = (file) => `#${encodeURIComponent(file).replaceAll("%2F", "/")}`;

/**
 * @param {string} file
 * @param {string} to
 * @return {!Promise<!api.FileMove>}
 */
const effectsOf = (file, to) => changesMade().then(() => call("moving", { desk: desk(), file, to }));

/**
 * Writes a file anew under a title, beside the old one. One that lay loose goes to its folder.
 * @param {string} file
 * @param {string} title
 * @return {!Promise<{to: string, others: !Object<string, string>}>}
 */
async function copy(file, title) {
  const folder = file.includes("/") ? file.slice(0, file.lastIndexOf("/")) : cardOf(file) ? "scenarios" : "parties";
  const to = pathFor(folder, title, isRule(file) ? "drl" : "yaml");
  const { text, others } = await effectsOf(file, to);
  // A scenario that can't be read just now is copied as it is.
  await create(to, cardOf(file) ? await edited(to, text, [set(["name"], title)]).catch(() => text) : text);
  const built = kept(`built:${file}`);
  if (built) keep(`built:${to}`, { text: built.text, draft: Object.assign(built.draft, { name: title }) });
  return { to, others };
}

/** @param {string} file */
export function duplicate(file) {
  const playingAll = isRule(file) ? campaign.contents.scenarios.filter(({ rules }) => !rules) : [];
  const rules = campaign.contents.house_rules.map((each) => keyOf(bare(each)));
  const hint = !isRule(file) ? "The copy has your unsaved edits too."
    : `The copy starts off in every scenario.${playingAll.length > 0 ? ` For that, those that play all house rules (${playingAll.length}) get a list of the rules that they play now.` : ""}`;
  askName(`Duplicate ${titleOf(file)}`, hint, (/** string */ title) => asOneStep(async () => {
    await copy(file, title);
    for (const card of playingAll) await follow(card.file, await edited(card.file, (await open(card.file)).text, [set(["rules"], rules)]));
  }), { value: `${titleOf(file)} 2`, verb: "Duplicate" });
}

/** @param {string} file */
export function rename(file) {
  askName(`Rename ${titleOf(file)}`, "Its file gets the name too, and scenarios that name it follow.", (/** string */ title) => asOneStep(async () => {
    if (keyOf(title) === bare(file)) {
      if (cardOf(file)) await follow(file, await edited(file, (await open(file)).text, [set(["name"], title)]));
      return;
    }
    const { others } = await copy(file, title);
    for (const each of Object.keys(others)) await follow(each, others[each]);
    await deleteFile(file);
  }), { value: titleOf(file), verb: "Rename" });
}

/**
 * It asks first only if a scenario can't play without the file.
 * @param {string} file
 */
export async function discardFile(file) {
  const title = titleOf(file);
  const { others, broken } = await effectsOf(file, "");
  if (broken.length > 0 && DELETE !== await choose(`Delete ${title}?`, [
    el("p", {}, `These scenarios need ${isRule(file) ? "its steps" : "it"}, and won't play until you change them:`),
    el("ul", { class: "mentions" }, broken.map((each) => el("li", {}, titleOf(each)))),
  ], ["Keep it", DELETE])) return;
  await asOneStep(async () => {
    await deleteFile(file);
    for (const each of Object.keys(others)) await follow(each, others[each]);
  });
  const named = Object.keys(others).map(titleOf).join("; ");
  toast(`Deleted ${title}${named && `, and took it out of ${named}`}. Undo brings it back, and so does “Deleted” on the first screen.`);
}
