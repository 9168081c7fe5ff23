/** @fileoverview A table with the chief odds of several scenarios, or of variants of one. */

import { h } from "./ui.js";

/**
 * @param {string} verdict
 * @return {!preact.VNode}
 */
export const verdictBadge = (verdict) => h("span", { class: `badge is-${verdict}` }, verdict);

/**
 * @param {!Array<!api.OddsRow>} rows
 * @param {function(!api.OddsRow): *} heading
 * @return {!preact.VNode}
 */
export const oddsTable = (rows, heading) => h("table", { class: "odds-table" },
  h("thead", null, h("tr", null, ["", "Win", "A PC dies", "A PC drops", "Rounds"].map((label) => h("th", { scope: "col" }, label)))),
  h("tbody", null, rows.map((row) => h("tr", null,
    h("th", { scope: "row" }, h("div", { class: "row spread" }, h("span", null, heading(row)), row.verdict && verdictBadge(row.verdict))),
    [row.win, row.dies, row.drops, row.rounds].map((figure) => h("td", null, figure))))));
