// The campaign's files as this page has them, and keeping those in step with the disk.

import { choose, toast } from "./dialogs.js";
import { el, keyOf } from "./dom.js";
import { call } from "./server.js";

const OVERWRITE = "Overwrite it with mine";
const TAKE_THEIRS = "Drop mine and load it";

/** Tells of "text" (what would be played has changed), "saved" and "listing". */
export const events = new EventTarget();
export const campaign = { contents: null, scenario: "" };

/** By file: its `text` here, its `saved` text, the `version` on disk that it came from, and whether it is `shipped`. */
const documents = new Map();
let lastTask = Promise.resolve();

const tell = (type, detail) => events.dispatchEvent(new CustomEvent(type, { detail }));

/** A look at the disk in the middle of a save would take the save for someone else's. */
function inTurn(task) {
  const result = lastTask.then(task);
  lastTask = result.catch(() => {});
  return result;
}

export const unsaved = () => [...documents.values()].filter((each) => each.text !== each.saved);

export const desk = () => ({
  scenario: campaign.scenario,
  unsaved: Object.fromEntries(unsaved().map(({ file, text }) => [file, text])),
});

const adopt = (document, disk) => Object.assign(document, disk, { saved: disk.text });

export async function open(file) {
  if (!documents.has(file)) {
    const disk = await call("read", { file });
    if (!documents.has(file)) documents.set(file, adopt({}, disk));
  }
  return documents.get(file);
}

export function write(document, text, { typing = false } = {}) {
  if (document.text === text) return;
  document.text = text;
  // With its edits undone it is read from the disk again, where it may have changed meanwhile.
  if (text === document.saved && document.outdated) campaign.contents.stamp = "";
  tell("text", { typing });
}

export function discard() {
  unsaved().forEach((document) => (document.text = document.saved));
  campaign.contents.stamp = "";
  return lookAtDisk();
}

/** Takes up what another program has changed, but for files that have unsaved edits here. */
export const lookAtDisk = () => inTurn(async () => {
  const contents = await call("campaign");
  if (contents.stamp === campaign.contents?.stamp) return;
  for (const document of documents.values()) {
    const disk = await call("read", { file: document.file }).catch(() => null);
    if (disk && document.text === document.saved) adopt(document, disk);
    document.outdated = disk?.version !== document.version;
  }
  campaign.contents = contents;
  tell("listing");
  tell("text", { typing: false });
});

/** Makes a file whose name comes from a title. Gives its path. */
export async function create(folder, title, ending, text) {
  if (!keyOf(title)) throw new Error("Give it a name with a letter or a digit in it.");
  const file = `${folder}/${keyOf(title)}.${ending}`;
  const { saved } = await call("save", { file, text, version: "" });
  if (!saved) throw new Error(`There is already a file ${file}. Choose another name.`);
  await lookAtDisk();
  return file;
}

export const saveAll = () => inTurn(async () => {
  const before = await call("campaign");
  const written = [];
  for (const document of unsaved()) {
    if (await save(document, document.version)) written.push(document.file);
    tell("saved");
  }
  if (before.stamp === campaign.contents.stamp) {
    campaign.contents = await call("campaign");
    tell("listing");
  }
  if (written.length > 0) toast(`Saved ${written.join(", ")}`);
});

async function save(document, version) {
  const { saved, disk } = await call("save", { file: document.file, text: document.text, version });
  if (saved) return Object.assign(document, { saved: disk.text, version: disk.version });
  const choice = await choose("This file has changed on disk", [
    el("p", {}, `Since you began to edit ${document.file}, another program has ${disk.version ? "changed" : "deleted"} it.`),
    el("div", { class: "versions" }, [["Mine", document.text], ["On disk", disk.text]].map(([title, text], index, both) => {
      const others = new Set(both[1 - index][1].split(/\r?\n/));
      const lines = text.split(/\r?\n/).map((line) => el(others.has(line) ? "span" : "mark", {}, `${line}\n`));
      return el("div", {}, el("h3", {}, title), el("pre", { tabindex: 0 }, lines));
    })),
  ], ["Not now", TAKE_THEIRS, OVERWRITE]);
  if (choice === TAKE_THEIRS) {
    adopt(document, disk);
    tell("text", { typing: false });
  }
  return choice === OVERWRITE && save(document, disk.version);
}
