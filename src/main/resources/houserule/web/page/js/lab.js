/** @fileoverview Asks the lab. Each kind of question has a lane of its own, in which a newer one cancels the older. */

import { campaign, desk } from "./campaign.js";
import { byId } from "./dom.js";
import { ask } from "./server.js";

const page = crypto.randomUUID();
let asked = 0;

/** @type {!Map<string, !AbortController>} */
const lanes = new Map();

/** @return {{seed: string, runs: number}} */
export function plan() {
  const [seed, runs] = ["seed", "runs"].map((id) => /** @type {!HTMLInputElement} */ (byId(id)));
  return { seed: seed.validity.valid ? seed.value : "1", runs: Number(runs.value) };
}

/** @param {string=} kind all of them, if none is named */
export function stop(kind = "") {
  lanes.forEach((asking, lane) => (!kind || lane === kind) && asking.abort());
}

/**
 * Shows each answer as it comes, with the `desk` and the `revision` of the files that it is about.
 * @param {string} kind
 * @param {!HTMLProgressElement} progress
 * @param {function(!api.FindingView)} show
 * @param {{vary: !Array<string>, target: string}=} details
 * @return {!Promise<?Object>} the last answer, or null if it was cancelled
 */
export async function inquire(kind, progress, show, { vary, target } = { vary: [], target: "" }) {
  stop(kind);
  const asking = new AbortController();
  const { signal } = asking;
  const { seed, runs } = plan();
  const about = { desk: desk(), revision: campaign.revision };
  let last = null;
  lanes.set(kind, asking);
  progress.removeAttribute("value");
  try {
    for await (const answer of ask({ page: `${page} ${kind}`, number: ++asked, desk: about.desk, kind, seed, runs, vary, target }, signal)) {
      last = /** @type {!api.FindingView} */ (Object.assign(answer, about));
      progress.value = last.share;
      show(last);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    if (lanes.get(kind) === asking) progress.value = 0;
  }
  return signal.aborted || last?.partial ? null : last;
}
