/** @fileoverview Unfinished work. The server keeps it in the campaign folder, so it outlives this page and the server too. */

import { toast } from "./dialogs.js";
import { call } from "./server.js";

/** A browser finishes a request after its page has closed only if it is small. */
const LONGEST_LAST_WORDS = 15000;

/** @type {!Map<string, string>} */
const known = new Map();
/** @type {!Set<string>} */
const unsent = new Set();
let sending = false;
let warned = false;

/** @return {!Promise<undefined>} */
export async function fetchKept() {
  const drafts = await call("drafts").catch(() => []);
  for (const { key, value } of drafts) known.set(key, value);
}

/**
 * @param {string} key
 * @return {?} what was kept, or null
 */
export function kept(key) {
  try {
    return JSON.parse(known.get(key) || "null");
  } catch (damaged) {
    return null;
  }
}

/**
 * @param {string} prefix
 * @return {!Array<string>} the rest of each key that starts so
 */
export const keptUnder = (prefix) =>
  [...known.keys()].filter((key) => key.startsWith(prefix) && kept(key)).map((key) => key.slice(prefix.length));

/**
 * @param {string} key
 * @param {*} value null drops it
 */
export function keep(key, value) {
  const text = value === null ? "" : JSON.stringify(value);
  if ((known.get(key) ?? "") === text) return;
  known.set(key, text);
  unsent.add(key);
  if (!sending) sendAll();
}

/**
 * @param {string} key
 * @return {!Promise<*>}
 */
function send(key) {
  const value = known.get(key) ?? "";
  unsent.delete(key);
  return call("keep", { key, value }, { keepalive: value.length < LONGEST_LAST_WORDS });
}

/** One at a time, so that an older text never overtakes a newer. */
async function sendAll() {
  sending = true;
  for (const key of unsent) {
    try {
      await send(key);
      warned = false;
    } catch (error) {
      if (!warned) toast(`Unsaved work won't come back if you close this page.\n${error.message}`);
      warned = true;
      unsent.add(key);
      break;
    }
  }
  sending = false;
}

addEventListener("pagehide", () => [...unsent].forEach(send));
