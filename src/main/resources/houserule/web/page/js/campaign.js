/** @fileoverview The campaign's files as this page has them, and keeping those in step with the disk. */

import { choose, toast } from "./dialogs.js";
import { channel, el } from "./dom.js";
import { currentAct, record } from "./history.js";
import { fetchKept, keep, kept, keptUnder } from "./kept.js";
import { settle } from "./merge.js";
import { call } from "./server.js";

const WRITE_AGAIN = "Write it again";

/** Tells of "text" (what would be played has changed), "saved" and "listing". */
export const events = channel();
/**
 * Its `revision` counts up whenever what would be played changes.
 * @type {{contents: !api.Contents, scenario: string, revision: number}}
 */
export const campaign = {
  contents: { name: "", scenarios: [], parties: [], house_rules: [], fresh: false, files: [], stamp: "" },
  scenario: "",
  revision: 0,
};

/** A file: its `text` here, its `saved` text, and the `version` on disk that it came from. */
export class OpenFile {
  /** @param {!api.Document} disk */
  constructor(disk) {
    this.file = disk.file;
    this.text = disk.text;
    this.saved = disk.text;
    this.version = disk.version;
    this.shipped = disk.shipped;
    this.outdated = false;
  }

  /** @param {!api.Document} disk */
  adopt(disk) {
    Object.assign(this, new OpenFile(disk));
  }
}

/** @type {!Map<string, !OpenFile>} */
const documents = new Map();
/** @type {!Promise<*>} */
let lastTask = Promise.resolve();

/**
 * @param {string} type
 * @param {boolean=} typing
 */
function tell(type, typing = false) {
  events.dispatchEvent(new CustomEvent(type, { detail: { typing } }));
}

/**
 * A look at the disk in the middle of a save would take the save for someone else's.
 * @param {function(): !Promise<*>} task
 * @return {!Promise<*>}
 */
function inTurn(task) {
  const result = lastTask.then(task);
  lastTask = result.catch(() => {});
  return result;
}

/** @return {!Array<!OpenFile>} */
export const unsaved = () => [...documents.values()].filter((each) => each.text !== each.saved);

/** @return {!api.EditorState} */
export const desk = () => ({
  scenario: campaign.scenario,
  unsaved: Object.fromEntries(unsaved().map(({ file, text }) => [file, text])),
  trying: "",
});

/** Has the server keep what is unsaved. */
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
  for (const file of keptUnder("file:")) {
    const { text, saved, version } = kept(`file:${file}`);
    documents.set(file, new OpenFile({ file, text: saved, version, shipped: false }));
    documents.get(file).text = text;
  }
  await lookAtDisk();
  if (unsaved().length > 0) toast(`Your unsaved edits to ${unsaved().map(({ file }) => file).join(", ")} are back. Save or discard them.`);
}

/**
 * @param {string} file
 * @return {!Promise<!OpenFile>}
 */
export async function open(file) {
  if (!documents.has(file)) {
    const disk = await call("read", { file });
    if (!documents.has(file)) documents.set(file, new OpenFile(disk));
  }
  return documents.get(file);
}

/**
 * Changes a text, with no step to undo.
 * @param {!OpenFile} document
 * @param {string} text
 * @param {boolean=} typing
 */
export function put(document, text, typing = false) {
  document.text = text;
  // With its edits undone it is read from the disk again, where it may have changed meanwhile.
  if (text === document.saved && document.outdated) campaign.contents.stamp = "";
  tell("text", typing);
}

/**
 * @param {!OpenFile} document
 * @param {string} from what an undo or a redo must find there
 * @param {string} to
 */
export function swap(document, from, to) {
  if (document.text !== from) throw new Error(`${document.file} is no longer as that step left it, so it stays as it is.`);
  put(document, to);
}

/**
 * Notes a change that is about to be made, so that it can be undone.
 * @param {!OpenFile} document
 * @param {string} text
 * @param {number} act
 * @param {boolean=} typing
 */
function note(document, text, act, typing = false) {
  const { file, text: before } = document;
  if (text !== before) record({ file, undo: () => swap(document, text, before), redo: () => swap(document, before, text) }, act, typing);
}

/**
 * @param {!OpenFile} document
 * @param {string} text
 * @param {{typing: (boolean|undefined), act: (number|undefined)}=} how
 */
export function write(document, text, { typing = false, act = currentAct() } = {}) {
  if (document.text === text) return;
  note(document, text, act, typing);
  put(document, text, typing);
}

/** @return {!Promise<*>} */
export function discard() {
  unsaved().forEach((document) => write(document, document.saved));
  campaign.contents.stamp = "";
  return lookAtDisk();
}

/**
 * Takes up what another program has changed, but for files that have unsaved edits here.
 * @return {!Promise<*>}
 */
export const lookAtDisk = () => inTurn(async () => {
  /** @type {!api.Contents} */
  const contents = await call("campaign");
  if (contents.stamp === campaign.contents.stamp) return;
  for (const document of documents.values()) {
    /** @type {?api.Document} */
    const disk = await call("read", { file: document.file }).catch(() => null);
    if (disk && [document.saved, disk.text].includes(document.text)) {
      if (disk.version && document.version) note(document, disk.text, NaN);
      document.adopt(disk);
    }
    document.outdated = disk?.version !== document.version;
  }
  campaign.contents = contents;
  tell("listing");
  tell("text");
});

/**
 * @param {!Array<!OpenFile>=} only these, and then only a failure is told of
 * @return {!Promise<*>}
 */
export const saveAll = (only = undefined) => inTurn(async () => {
  const before = await call("campaign");
  const said = [];
  for (const document of only ?? unsaved()) {
    // One file that can't be written doesn't hold up the rest.
    said.push(await save(document).then((done) => (only ? "" : done), (error) => `Not saved, and still here: ${/** @type {!Error} */ (error).message}`));
    keepDrafts();
    tell("saved");
  }
  if (before.stamp === campaign.contents.stamp) {
    campaign.contents = await call("campaign");
    tell("listing");
  }
  if (said.some(Boolean)) toast(said.filter(Boolean).join("\n"));
});

/**
 * @param {!OpenFile} document
 * @return {!Promise<string>} what to tell the DM, which is nothing if it was put off
 */
async function save(document) {
  const { file, text, version } = document;
  const { saved, disk } = /** @type {!api.Saving} */ (await call("save", { file, text, version }));
  if (saved) {
    Object.assign(document, { saved: disk.text, version: disk.version });
    return `Saved ${file}`;
  } else if (!disk.version) {
    const choice = await choose("This file has been deleted", el("p", {}, `Another program has deleted ${file}.`), ["Not now", WRITE_AGAIN]);
    if (choice !== WRITE_AGAIN) return "";
    document.version = "";
    return save(document);
  }
  /** @type {!api.Merge} */
  const merge = await call("merge", { file, base: document.saved, mine: text });
  const merged = await settle(file, merge.stretches);
  if (merged === null) return "";
  if (document.text !== text) return save(document);
  note(document, merged, NaN);
  document.adopt(merge.disk);
  put(document, merged);
  const said = await save(document);
  return said && `${said}, with the other program's changes. Both earlier versions are kept:\n${merge.copies.join("\n")}`;
}
