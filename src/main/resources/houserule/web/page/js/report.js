// Shows the report that `--html` writes, and links its rows to runs in which they happened.

import { button, el, redraw } from "./dom.js";
import { watch } from "./fight.js";

const NOTABLE = { typical: "A typical run", closest_win: "The closest win", worst_loss: "The worst loss" };

/** By a table's heading: what its rows stand for, the column with their figure, and what to call such a run. */
const ROWS = {
  Creatures: ["DEATH", 2, (name) => `${name} dies`],
  Conditions: ["CONDITION", 1, (name) => `Someone has ${name}`],
  "House rules": ["RULE", 1, (name) => `${name} fires`],
};

function linkRows(report, answer) {
  for (const heading of report.querySelectorAll(":scope > h2")) {
    const [sign, column, title] = ROWS[heading.textContent.split(":")[0]] ?? [];
    for (const row of sign ? heading.nextElementSibling.querySelectorAll("tbody tr") : []) {
      const name = row.cells[0].textContent;
      const figure = row.cells[column].textContent;
      if (/^(0%|never)/.test(figure)) continue;
      row.cells[column].replaceChildren(button(figure, () => watch(answer, title(name), { sign, name }),
        { class: "link", title: `Watch a run: ${title(name)}`, "data-key": `${sign} ${name}` }));
    }
  }
}

export function drawReport(holder, answer, extra = null) {
  // The server has escaped every string in it, and the page's policy runs no script that comes with markup.
  const report = new DOMParser().parseFromString(answer.html, "text/html").querySelector(".report");
  const { batch } = answer;
  if (answer.tiles.length > 0) linkRows(report, answer);
  const runs = Object.entries(NOTABLE).filter(([key]) => batch?.notable[key]).map(([key, label]) =>
    button(`▶ ${label}`, () => watch(answer, label, { run: batch.notable[key] }), { "data-key": key }));
  (report.querySelector(".verdict") ?? report.firstElementChild).after(el("div", { class: "row" }, extra ?? [], runs));
  if (answer.partial) report.querySelector("header p").append(" (so far)");
  holder.classList.remove("stale");
  redraw(holder, report);
}
