/** @fileoverview A question to the lab, for a component that shows the answer as it fills in. */

import { campaign } from "./campaign.js";
import { inquire, stop } from "./lab.js";
import { h, useRef, useValue } from "./ui.js";

/**
 * @param {string} kind
 * @return {{answer: ?api.FindingView, playing: boolean, stale: boolean, ask: function(string): *, status: !Array<*>}} the status is to be shown
 */
export function useInquiry(kind) {
  const answer = useValue(/** @type {?api.FindingView} */ (null));
  const playing = useValue(false);
  const refusal = useValue("");
  const asked = useRef(/** @type {{revision: number}} */ ({ revision: -1 }));
  const progress = useRef(/** @type {?HTMLProgressElement} */ (null));

  /** @param {string} target */
  async function ask(target) {
    const mine = { revision: campaign.revision };
    asked.current = mine;
    answer.set(null);
    refusal.set("");
    playing.set(true);
    await inquire(kind, /** @type {!HTMLProgressElement} */ (progress.current), answer.set, { vary: [], target })
      .catch((error) => refusal.set(/** @type {!Error} */ (error).message));
    if (asked.current === mine) playing.set(false);
  }
  return {
    answer: answer.value,
    playing: playing.value,
    stale: asked.current.revision !== campaign.revision,
    ask,
    status: [
      h("div", { class: "row playing", hidden: !playing.value },
        h("progress", { ref: progress, max: 1, "aria-label": "Runs played" }), h("button", { type: "button", onClick: () => stop(kind) }, "Stop")),
      refusal.value && h("p", { class: "wrong", role: "alert" }, refusal.value),
    ],
  };
}
