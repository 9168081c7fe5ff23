// Asks the lab one question at a time. A newer one cancels the older.

import { desk } from "./campaign.js";
import { byId } from "./dom.js";
import { ask } from "./server.js";

const page = crypto.randomUUID();
let asked = 0;
let asking = new AbortController();

export const plan = () => ({ seed: byId("seed").validity.valid ? byId("seed").value : "1", runs: Number(byId("runs").value) });

export function stop() {
  asking.abort();
  byId("progress").value = 0;
}

/** Shows each answer as it comes, with the `desk` that it is about. Gives the last, or null if it was cancelled. */
export async function inquire(kind, show, { vary = [], target = "" } = {}) {
  stop();
  asking = new AbortController();
  const { signal } = asking;
  const question = { page, number: ++asked, desk: desk(), kind, ...plan(), vary, target };
  let last = null;
  byId("progress").removeAttribute("value");
  try {
    for await (const answer of ask(question, signal)) {
      last = { ...answer, desk: question.desk };
      byId("progress").value = answer.share;
      show(last);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    if (!signal.aborted) byId("progress").value = 0;
  }
  return signal.aborted || last?.partial ? null : last;
}
