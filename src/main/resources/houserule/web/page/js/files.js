/** @fileoverview Makes files, deletes them and brings them back. Each happens on disk at once, and can be undone. */

import { campaign, lookAtDisk, open, put, saveAll, swap } from "./campaign.js";
import { keyOf } from "./dom.js";
import { currentAct, record } from "./history.js";
import { keep, kept } from "./kept.js";
import { call } from "./server.js";

/**
 * What this page has deleted, the latest last.
 * @type {!Array<!api.Deleted>}
 */
let gone = [];

/** @param {string} file */
async function putAway(file) {
  const document = await open(file);
  /** @type {!api.Deleted} */
  const deleted = await call("delete", { file });
  gone.push(deleted);
  keep(`deleted:${deleted.id}`, document.text === document.saved ? null : document.text);
  document.adopt({ file, text: "", version: "", shipped: false });
  if (campaign.scenario === file) {
    campaign.scenario = "";
    location.hash = "";
  }
  await lookAtDisk();
}

/** @param {string} id */
async function bringBack(id) {
  /** @type {!api.Document} */
  const disk = await call("restore", { id });
  const edits = kept(`deleted:${id}`);
  gone = gone.filter((each) => each.id !== id);
  await lookAtDisk();
  if (edits) put(await open(disk.file), edits);
  keep(`deleted:${id}`, null);
}

/**
 * Makes a file's coming or going a step that can be undone.
 * @param {string} file
 * @param {boolean} came or else it went
 */
export function noteThatIt(file, came) {
  const go = () => putAway(file);
  const come = () => bringBack(gone.filter((each) => each.file === file).pop()?.id ?? "");
  record({ file, undo: came ? go : come, redo: came ? come : go }, currentAct(), false);
}

/**
 * @param {string} folder
 * @param {string} title
 * @param {string} ending
 * @return {string} the path of a file of that title
 */
export function pathFor(folder, title, ending) {
  if (!keyOf(title)) throw new Error("Give it a name with a letter or a digit in it.");
  return `${folder}/${keyOf(title)}.${ending}`;
}

/**
 * @param {string} file
 * @param {string} text
 * @return {!Promise<string>} the file
 */
export async function create(file, text) {
  const { saved } = await call("save", { file, text, version: "" });
  if (!saved) throw new Error(`There is already a file ${file}. Choose another name.`);
  noteThatIt(file, true);
  await lookAtDisk();
  return file;
}

/** @param {string} file */
export async function deleteFile(file) {
  await putAway(file);
  noteThatIt(file, false);
}

/** @param {!api.Deleted} deleted */
export async function restoreFile({ id, file }) {
  await bringBack(id);
  noteThatIt(file, true);
}

/**
 * A change that follows from one on disk, and so is saved too, unless the file has edits that the DM hasn't saved.
 * @param {string} file
 * @param {string} text
 */
export async function follow(file, text) {
  const document = await open(file);
  const before = document.text;
  const turn = async (/** string */ from, /** string */ to) => {
    const wasSaved = document.text === document.saved;
    swap(document, from, to);
    if (wasSaved) await saveAll([document]);
  };
  await turn(before, text);
  record({ file, undo: () => turn(text, before), redo: () => turn(before, text) }, currentAct(), false);
}
