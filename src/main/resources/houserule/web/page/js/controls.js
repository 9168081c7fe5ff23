// The scenario as the controls see it, and the way from a control to a change in the YAML.

import { campaign, desk, open, write } from "./campaign.js";
import { call } from "./server.js";

/** Tells of "read" when `controls.now` is new. */
export const events = new EventTarget();
export const controls = { now: null, editing: "" };

let latest = 0;
let readFrom = "";
let queue = Promise.resolve();

const basis = (from) => JSON.stringify([from, campaign.contents.stamp]);

export async function readControls() {
  const mine = ++latest;
  const from = desk();
  const read = await call("controls", { desk: from, editing: controls.editing });
  if (mine === latest && from.scenario === campaign.scenario) {
    readFrom = basis(from);
    controls.now = read;
    events.dispatchEvent(new Event("read"));
  }
}

export const set = (path, value) => ({ verb: "SET", path, value });
export const add = (path, value) => ({ verb: "ADD", path, value });
export const remove = (path) => ({ verb: "REMOVE", path, value: "" });

/**
 * Makes the edits that `plan` works out from the scenario as it then stands.
 * Changes wait their turn, since one can shift the list that the next points into.
 */
export function change(plan, file = campaign.scenario) {
  const done = queue.then(async () => {
    const edits = plan(controls.now && readFrom === basis(desk()) ? controls.now : await call("controls", { desk: desk(), editing: "" }));
    if (edits.length === 0) return;
    const document = await open(file);
    const { text } = document;
    try {
      const edited = await call("edit", { file, text, edits });
      if (document.text !== text) throw new Error("The file changed just then. Try that again.");
      write(document, edited.text);
    } catch (error) {
      await readControls();
      throw error;
    }
  });
  queue = done.catch(() => {});
  return done;
}

/** Settles once the changes asked for so far are in the text. */
export const changesMade = () => queue;
