// The campaign's files as this page has them, and keeping those in step with the disk.

import { choose, toast } from "./dialogs.js";
import { el, keyOf } from "./dom.js";
import { fetchKept, keep, kept, keptUnder } from "./kept.js";
import { settle } from "./merge.js";
import { call } from "./server.js";

const WRITE_AGAIN = "Write it again";

/** Tells of "text" (what would be played has changed), "saved" and "listing". */
export const events = new EventTarget();
/** Its `revision` counts up whenever what would be played changes. */
export const campaign = { contents: null, scenario: "", revision: 0 };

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
  trying: "",
});

const adopt = (document, disk) => Object.assign(document, disk, { saved: disk.text });

function keepDrafts() {
  for (const { file, text, saved, version } of documents.values()) keep(`file:${file}`, text === saved ? null : { text, saved, version });
}

events.addEventListener("text", () => {
  campaign.revision++;
  keepDrafts();
});

/** Brings back the edits that an earlier page left unsaved. */
export async function restore() {
  await fetchKept();
  for (const file of keptUnder("file:")) documents.set(file, { ...kept(`file:${file}`), file, shipped: false });
  await lookAtDisk();
  if (unsaved().length > 0) toast(`Your unsaved edits to ${unsaved().map(({ file }) => file).join(", ")} are back. Save or discard them.`);
}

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
    if (disk && [document.saved, disk.text].includes(document.text)) adopt(document, disk);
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
  const said = [];
  for (const document of unsaved()) {
    // One file that can't be written doesn't hold up the rest.
    said.push(await save(document).catch(({ message }) => `Not saved, and still here: ${message}`));
    keepDrafts();
    tell("saved");
  }
  if (before.stamp === campaign.contents.stamp) {
    campaign.contents = await call("campaign");
    tell("listing");
  }
  if (said.some(Boolean)) toast(said.filter(Boolean).join("\n"));
});

/** Gives what to tell the DM, which is nothing if it was put off. */
async function save(document) {
  const { file, text, version } = document;
  const { saved, disk } = await call("save", { file, text, version });
  if (saved) {
    Object.assign(document, { saved: disk.text, version: disk.version });
    return `Saved ${file}`;
  } else if (!disk.version) {
    const choice = await choose("This file has been deleted", el("p", {}, `Another program has deleted ${file}.`), ["Not now", WRITE_AGAIN]);
    return choice === WRITE_AGAIN ? save(Object.assign(document, { version: "" })) : "";
  }
  const merge = await call("merge", { file, base: document.saved, mine: text });
  const merged = await settle(file, merge.stretches);
  if (merged === null) return "";
  if (document.text !== text) return save(document);
  Object.assign(adopt(document, merge.disk), { text: merged });
  tell("text", { typing: false });
  const said = await save(document);
  return said && `${said}, with the other program's changes. Both earlier versions are kept:\n${merge.copies.join("\n")}`;
}
