// The three ways to a new creature: a class and level, the bestiary, and a pasted stat block.

import { search } from "./bestiary.js";
import { desk } from "./campaign.js";
import { openDialog } from "./dialogs.js";
import { button, el, options, redraw, titled } from "./dom.js";
import { keep, kept } from "./kept.js";
import { statBlock } from "./prep/statblock.js";
import { call } from "./server.js";
import { h, render } from "./ui.js";

const MOST_LISTED = 60;

const submitting = (action) => (event) => {
  event.preventDefault();
  action();
};

async function hero(take, level) {
  const { classes } = await call("bestiary", desk());
  const calling = el("select", { autofocus: true, name: "class" }, options(classes));
  const rank = el("input", { type: "number", name: "level", value: level, min: 1, max: 20, required: true });
  const name = el("input", { name: "name", placeholder: "Optional" });
  const made = () => ({ name: name.value.trim() || calling.value, class: calling.value.toLowerCase(), level: Number(rank.value) });
  return el("form", { onsubmit: submitting(() => take([made()])) },
    el("div", { class: "row" }, [["Class", calling], ["Level", rank], ["Name", name]].map(([label, input]) =>
      el("label", { class: "stacked" }, label, input))),
    el("p", { class: "hint" }, "A ready-made build, with the scores, gear, features and spells of its level. Click its name afterwards to change any of them."),
    el("div", { class: "row actions" }, el("button", { class: "primary" }, "Add")));
}

async function monster(take) {
  const { monsters } = await call("bestiary", desk());
  const query = el("input", { class: "search", autofocus: true, "aria-label": "Search", placeholder: "Name, type or challenge: wolves, undead cr2", oninput: list });
  const found = el("ul", { class: "found" });
  const count = el("p", { class: "hint", role: "status" });
  function list() {
    const matches = search(monsters, query.value);
    count.textContent = matches.length > MOST_LISTED ? `The first ${MOST_LISTED} of ${matches.length}` : `${matches.length} found`;
    redraw(found, matches.slice(0, MOST_LISTED).map(({ name, cr, type, size, ac, hp }) => el("li", {},
      button([el("strong", {}, name), el("span", { class: "hint" }, `${titled(size)} ${type} · AC ${ac} · ${hp} hp`), el("span", {}, cr && `CR ${cr}`)],
        () => take([{ monster: name.toLowerCase() }])))));
  }
  list();
  return el("form", { onsubmit: submitting(() => found.querySelector("button")?.click()) }, query, count, found);
}

function paste(take) {
  let read = [];
  const text = el("textarea", { autofocus: true, rows: 8, "aria-label": "Stat block", spellcheck: "false", oninput: preview }, kept("paste"));
  const seen = el("div", { class: "seen", role: "status" });
  const confirm = el("button", { class: "primary", disabled: true }, "Add");
  async function preview() {
    const pasted = text.value;
    keep("paste", pasted || null);
    confirm.disabled = true;
    await new Promise((resolve) => setTimeout(resolve, 300));
    if (pasted !== text.value) return;
    const answer = pasted.trim() ? await call("import", { desk: desk(), text: pasted }).catch((error) => error) : [];
    if (pasted !== text.value) return;
    read = answer instanceof Error ? [] : answer;
    confirm.disabled = read.length === 0;
    render(h("div", null, answer instanceof Error ? h("p", { class: "wrong" }, answer.message) : read.map(({ sheet }) => statBlock(sheet, true))), seen);
  }
  async function add() {
    await take(read.map(({ creature }) => creature));
    keep("paste", null);
  }
  preview();
  return el("form", { onsubmit: submitting(add) },
    el("p", { class: "hint" }, "Paste text from a book or page, Markdown, or the JSON of another tool."), text, seen,
    el("div", { class: "row actions" }, confirm));
}

const WAYS = { hero: ["Add a hero", hero], monster: ["Add a monster", monster], paste: ["Paste a stat block", paste] };

export async function recruit(way, side, level, enlist) {
  const [title, form] = WAYS[way];
  async function take(creatures) {
    for (const creature of creatures) await enlist(creature);
  }
  const dialog = openDialog(`${title} · ${side.title}`, await form((creatures) => {
    dialog.close();
    return take(creatures);
  }, level));
}
