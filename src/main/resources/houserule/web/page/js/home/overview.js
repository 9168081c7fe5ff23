/** @fileoverview The odds of all scenarios, in one table. */

import { campaign } from "../campaign.js";
import { linkTo, titleOf } from "../folder.js";
import { useInquiry } from "../inquiry.js";
import { plan, stop } from "../lab.js";
import { oddsTable } from "../table.js";
import { h, useEffect } from "../ui.js";

/** @return {!preact.VNode} */
function Overview() {
  const { answer, playing, ask, status } = useInquiry("OVERVIEW");
  useEffect(() => {
    ask("");
    return () => stop("OVERVIEW");
  }, [campaign.contents.stamp]);
  const { runs, seed } = plan();
  const whole = answer && !answer.partial;
  return h("div", { class: "overview", "data-state": whole ? "done" : "playing" },
    h("p", { class: "hint" }, `${runs.toLocaleString("en")} runs of each, seed ${seed}. `, !whole && (playing ? "So far." : "It was stopped early, so this is partial.")),
    status,
    answer && oddsTable(answer.rows, ({ key, note }) => [h("a", { href: linkTo(key) }, titleOf(key)), " ", h("span", { class: "hint" }, note)]));
}

/** @return {!preact.VNode} */
export const overview = () => h(Overview, null);
