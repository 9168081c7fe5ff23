/** @fileoverview Picks as sentences, with a control in each blank. */

import { h, withText } from "../ui.js";
import { Shelf, amountsOf, blankOf, changed, newPick, refitted, replaced, sentenceOf, shelvesAt } from "./picks.js";

const MOST_ROWS = 20;
const GAP = /\{(\w+)\}/g;

/**
 * @param {!Array<{id: string, group: string}>} items
 * @param {function(?): string} label
 * @return {!Array<!preact.VNode>}
 */
function grouped(items, label) {
  return [...new Set(items.map(({ group }) => group))].map((name) => h("optgroup", { label: name },
    items.filter(({ group }) => group === name).map((item) => h("option", { value: item.id }, label(item)))));
}

/**
 * Each sentence on offer, as it would read at first.
 * @param {!Shelf} shelf
 * @return {!Array<!preact.VNode>}
 */
function offers(shelf) {
  return grouped(shelf.sentences.filter(({ id }) => shelf.offered[id]), ({ id, say }) => say.replace(GAP, (gap, name) => {
    const people = shelf.offered[id];
    if (name === "it") return people.length > 1 ? "someone" : shelf.when.people[people[0]];
    if (name === "other") return "the other";
    const { kind, first, choices } = blankOf(shelf, name);
    return kind === "CHOICE" && Object.keys(choices).length > 2 && name !== "compare" ? `${first}…` : kind === "AMOUNT" ? "…" : first;
  }));
}

/**
 * @param {string} label
 * @param {string} value
 * @param {!Array<!Array<string>>} options each value with its label
 * @param {function(string)} take
 * @return {!preact.VNode}
 */
const choice = (label, value, options, take) =>
  h("select", { "aria-label": label, value, onChange: withText(take) }, options.map(([each, said]) => h("option", { value: each }, said)));

/**
 * @param {!api.Blank} blank
 * @param {!api.Pick} pick
 * @param {function(!api.Pick)} take
 * @return {!preact.VNode}
 */
function box(blank, pick, take) {
  const { name, kind, first, min, max, means, choices } = blank;
  const value = pick.values[name] ?? first;
  const label = means || name.replace("_", " ");
  const put = (/** string */ text) => take(changed(pick, { values: changed(pick.values, { [name]: text }) }));
  if (kind === "CHOICE") return choice(label, value, Object.keys(choices).map((each) => [each, each]), put);
  const shape = kind === "NUMBER" || kind === "AMOUNT" ? { type: "number", min, max, required: true }
    : { size: Math.max(6, Math.min(30, value.length + 1)), maxlength: 200, spellcheck: false, placeholder: first ? "" : "optional" };
  return h("input", changed(shape, { name, value, "aria-label": label, title: means, onInput: withText(put) }));
}

/**
 * A number, or whatever stands in its place.
 * @param {!api.Blank} blank
 * @param {!api.Pick} pick
 * @param {!Shelf} shelf
 * @param {function(!api.Pick)} take
 * @return {!preact.VNode}
 */
function amount(blank, pick, shelf, take) {
  const amounts = amountsOf(shelf);
  const given = pick.amounts[blank.name];
  /** @param {?api.Pick} next */
  function put(next) {
    const others = Object.entries(pick.amounts).filter(([name]) => name !== blank.name);
    take(changed(pick, { amounts: Object.fromEntries(next ? [...others, [blank.name, next]] : others) }));
  }
  return h("span", { class: given && !amounts.offered[given.phrase] ? "amount misfit" : "amount" },
    given ? words(given, amounts, put) : box(blank, pick, take),
    (given || Object.keys(amounts.offered).length > 0) && h("select", {
      class: "swap", "aria-label": `Kind of amount: ${blank.means}`, title: "A number, dice, or something else", value: given?.phrase ?? "",
      onChange: withText((id) => put(id ? newPick(amounts, id, pick.who) : null)),
    }, h("option", { value: "" }, "a number"), offers(amounts)));
}

/**
 * @param {!api.Pick} pick
 * @param {!Shelf} shelf
 * @param {function(!api.Pick)} take
 * @return {!Array<*>}
 */
function words(pick, shelf, take) {
  const { say, extras } = sentenceOf(shelf, pick.phrase);
  const { people } = shelf.when;
  const subjects = shelf.offered[pick.phrase] ?? [];
  const filled = say.split(GAP).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part === "other") return Object.entries(people).find(([path]) => path !== pick.who)?.[1] ?? "another";
    if (part === "it") {
      return subjects.length < 2 ? people[pick.who] ?? "it"
        : choice("Who", pick.who, subjects.map((path) => [path, people[path]]), (who) => take(changed(pick, { who })));
    }
    const blank = blankOf(shelf, part);
    return blank.kind === "AMOUNT" ? amount(blank, pick, shelf, take) : box(blank, pick, take);
  });
  return [filled, extras.map((name) => h("label", { class: "extra hint" }, blankOf(shelf, name).means, " ", box(blankOf(shelf, name), pick, take)))];
}

/**
 * @param {!api.Pick} pick
 * @param {!Shelf} shelf
 * @param {function(!api.Pick)} take
 * @return {!Array<*>}
 */
function outcomes(pick, shelf, take) {
  const { branches: labels, table } = sentenceOf(shelf, pick.phrase);
  const rows = pick.branches;
  const put = (/** !Array<!Array<!api.Pick>> */ branches) => take(changed(pick, { branches }));
  return [
    rows.map((branch, index) => h("div", { class: "branch" }, h("h4", null, table ? `On ${index + 1}` : labels[index]),
      pickList(branch, shelf, "+ Then…", (next) => put(replaced(rows, index, next))))),
    table && h("div", { class: "row" }, h("span", { class: "hint" }, `The die is a d${rows.length}.`),
      h("button", { type: "button", disabled: rows.length >= MOST_ROWS, onClick: () => put([...rows, []]) }, "+ Row"),
      h("button", { type: "button", disabled: rows.length <= 2 || rows[rows.length - 1].length > 0, onClick: () => put(rows.slice(0, -1)) }, "− Empty last row")),
  ];
}

/**
 * @param {!Array<!api.Pick>} picks
 * @param {!Shelf} shelf
 * @param {string} adding the label of the list that adds one
 * @param {function(!Array<!api.Pick>)} take
 * @return {!preact.VNode}
 */
function pickList(picks, shelf, adding, take) {
  return h("ul", { class: "picks" },
    picks.map((pick, index) => {
      const put = (/** ?api.Pick */ next) => take(replaced(picks, index, next));
      const fits = Boolean(shelf.offered[pick.phrase]);
      return h("li", { key: `${index} ${pick.phrase}`, class: fits ? "pick" : "pick misfit", "data-phrase": pick.phrase },
        h("div", { class: "said" }, h("p", null, words(pick, shelf, put)), removal("Remove", () => put(null))),
        !fits && h("p", { class: "wrong hint" }, "This doesn't fit the moment that you picked."),
        outcomes(pick, shelf, put));
    }),
    h("li", { key: "add" }, h("select", {
      class: "add", "aria-label": adding, value: "",
      onChange: withText((id) => id && take([...picks, newPick(shelf, id, picks[picks.length - 1]?.who ?? "")])),
    }, h("option", { value: "" }, adding), offers(shelf))));
}

/**
 * The second click of a double-click would fall on the next row's button.
 * @param {string} label
 * @param {function()} remove
 * @return {!preact.VNode}
 */
const removal = (label, remove) => h("button", {
  type: "button", class: "quiet", "aria-label": label, title: label, onClick: (/** !UIEvent */ { detail }) => detail > 1 || remove(),
}, "✕");

/**
 * One "when", with its "only if" and its "then".
 * @param {!api.Part} part
 * @param {!api.PhraseMenu} menu
 * @param {boolean} alone whether it is the rule's only part
 * @param {function(?api.Part)} take
 * @return {!preact.VNode}
 */
export function partOfRule(part, menu, alone, take) {
  const { tests, effects } = shelvesAt(menu, part.when);
  /** @param {string} when */
  function move(when) {
    const there = shelvesAt(menu, when);
    take({ when, tests: part.tests.map((pick) => refitted(pick, there.tests)), effects: part.effects.map((pick) => refitted(pick, there.effects)) });
  }
  return h("section", { class: "part" },
    h("h3", null, "When"),
    h("div", { class: "said" },
      h("select", { class: "when", "aria-label": "When", value: part.when, onChange: withText(move) }, grouped(menu.occasions, ({ say }) => say)),
      !alone && removal("Remove this part", () => take(null))),
    h("h3", null, "Only if"), pickList(part.tests, tests, "+ Only if…", (next) => take(changed(part, { tests: next }))),
    h("h3", null, "Then"), pickList(part.effects, effects, "+ Then…", (next) => take(changed(part, { effects: next }))));
}
