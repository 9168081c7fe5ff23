/** @fileoverview The scenario as the controls see it, and the way from a control to a change in the YAML. */

import { campaign, desk, open, write } from "./campaign.js";
import { channel } from "./dom.js";
import { currentAct } from "./history.js";
import { call } from "./server.js";

/** Tells of "read" when `controls.now` is new. */
export const events = channel();
/** @type {{now: ?api.Controls, editing: string}} */
export const controls = { now: null, editing: "" };

let latest = 0;
let readFrom = "";
/** @type {!Promise<*>} */
let queue = Promise.resolve();

const basis = (/** !api.EditorState */ from) => JSON.stringify([from, campaign.contents.stamp]);

/** Asks the server what the scenario now says. */
export async function readControls() {
  const mine = ++latest;
  const from = desk();
  if (!from.scenario) return;
  const read = await call("controls", { desk: from, editing: controls.editing });
  if (mine === latest && from.scenario === campaign.scenario) {
    readFrom = basis(from);
    controls.now = read;
    events.dispatchEvent(new Event("read"));
  }
}

/** @type {function(!api.Path, *): !api.Edit} */
export const set = (path, value) => ({ verb: "SET", path, value });
/** @type {function(!api.Path, *): !api.Edit} */
export const add = (path, value) => ({ verb: "ADD", path, value });
/** @type {function(!api.Path): !api.Edit} */
export const remove = (path) => ({ verb: "REMOVE", path, value: "" });
/** @type {function(!api.Path, number): !api.Edit} */
export const move = (path, to) => ({ verb: "MOVE", path, value: to });

/**
 * @param {string} file
 * @param {string} text
 * @param {!Array<!api.Edit>} edits
 * @return {!Promise<string>}
 */
export const edited = async (file, text, edits) => (await call("edit", { file, text, edits })).text;

/**
 * Makes the edits that `plan` works out from the scenario as it then stands.
 * Changes wait their turn, since one can shift the list that the next points into.
 * @param {function(!api.Controls): !Array<!api.Edit>} plan
 * @param {string=} file
 * @return {!Promise<*>}
 */
export function change(plan, file = campaign.scenario) {
  const name = String(file);
  const act = currentAct();
  const { scenario } = campaign;
  const done = queue.then(async () => {
    const from = { scenario, unsaved: desk().unsaved, trying: "" };
    const edits = plan(controls.now && readFrom === basis(from) ? controls.now : await call("controls", { desk: from, editing: "" }));
    if (edits.length === 0) return;
    const document = await open(name);
    const { text } = document;
    try {
      const changed = await edited(name, text, edits);
      if (document.text !== text) throw new Error("The file changed just then. Try that again.");
      write(document, changed, { act });
    } catch (error) {
      await readControls();
      throw error;
    }
  });
  queue = done.catch(() => {});
  return done;
}

/** @return {!Promise<*>} settles once the changes asked for so far are in the text */
export const changesMade = () => queue;
