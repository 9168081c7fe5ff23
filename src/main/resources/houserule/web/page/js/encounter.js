// Who is in the scenario: the party, and the creatures of each fight.

import { add, change, changesMade, controls, remove, set } from "./controls.js";
import { askName } from "./dialogs.js";
import { button, byId, el, keyOf, redraw, titled, typed } from "./dom.js";
import { mayRemove, recount, renameMentions } from "./mentions.js";
import { recruit } from "./recruit.js";

const ORDINALS = ["", "Second ", "Third ", "Fourth ", "Fifth ", "Sixth "];

export const nameOf = ({ fields }) => fields.name ?? (fields.monster || fields.class ? titled(fields.monster ?? fields.class) : fields.file ?? "Creature");

const sideIn = (now, side) => now.sides.find(({ title }) => title === side.title);

/** Changes a member, wherever in its list it stands by then. */
function changeMember(side, member, plan) {
  return change((now) => {
    const namesakes = sideIn(now, side)?.members.filter((each) => nameOf(each) === nameOf(member)) ?? [];
    const found = namesakes.find(({ path }) => String(path) === String(member.path)) ?? namesakes[0];
    return found ? plan(found) : [];
  }, side.file);
}

const setting = (member, key, value) =>
  member.bare ? set(member.path, { monster: member.fields.monster, [key]: value }) : set([...member.path, key], value);

const forget = (side, member, count) => change((now) => recount(sideIn(now, side), nameOf(member), count));

export async function setField(side, member, key, value) {
  await Promise.all([
    key === "count" && value > 0 && forget(side, member, value),
    changeMember(side, member, (found) => [setting(found, key, value)]),
  ]);
}

export const setLevels = (party, level) => change((now) =>
  sideIn(now, party).members.filter(({ fields }) => fields.class || fields.level).map((each) => setting(each, "level", level)), party.file);

function rename(side, member) {
  const name = nameOf(member);
  askName(`Rename ${name}`, "Steps, positions and other scenarios with this party follow.", async (to) => {
    if (!keyOf(to)) throw new Error("Give a name with a letter or a digit in it.");
    const taken = controls.now.sides.flatMap(({ members }) => members.map(nameOf)).filter((other) => other !== name);
    if ([...taken, "party", "enemies"].some((other) => keyOf(other) === keyOf(to))) throw new Error(`${to} is taken. Choose another name.`);
    await changeMember(side, member, (found) => [setting(found, "name", to)]);
    await renameMentions(side.file, name, to);
  }, { value: name, verb: "Rename" });
}

async function dismiss(side, member) {
  await changesMade();
  const namesakes = controls.now.sides.flatMap(({ members }) => members).filter((other) => nameOf(other) === nameOf(member));
  if (namesakes.length < 2 && !await mayRemove(side.file, nameOf(member))) return;
  [...byId("encounter").querySelectorAll("button")].find(({ dataset }) => dataset.key === `${side.title}: hero`).focus({ preventScroll: true });
  forget(side, member, 0);
  changeMember(side, member, (found) => [found.path.length > side.path.length ? remove(found.path) : set(found.path, [])]);
}

/** Whoever is in the party is a PC unless it says otherwise, and a monster there is seldom meant as one. */
function enlist(side, given) {
  const creature = side.role === "party" && !given.class ? { pc: false, ...given } : given;
  return change((now) => {
    const twin = sideIn(now, side).members.find(({ fields }) =>
      creature.monster && !fields.name && keyOf(fields.monster ?? "") === keyOf(creature.monster));
    if (twin) return [setting(twin, "count", Number(twin.fields.count ?? 1) + 1)];
    if (!creature.name) return [add(side.path, { monster: creature.monster, ...creature })];
    const taken = now.sides.flatMap(({ members }) => members.map((each) => keyOf(nameOf(each))));
    const name = ORDINALS.map((ordinal) => ordinal + creature.name).find((each) => !taken.includes(keyOf(each)));
    return [add(side.path, Object.assign({ name: "" }, creature, { name: name ?? creature.name }))];
  }, side.file);
}

function number(label, value, limits, key, onchange) {
  return el("label", { class: "inline" }, label, el("input", {
    type: "number", value, ...limits, required: true, "data-key": key, "aria-label": key,
    onchange: ({ target }) => target.reportValidity() && onchange(typed(target.value)),
  }));
}

function row(side, member) {
  const { fields } = member;
  const name = nameOf(member);
  const field = (label, key, limits) => number(label, fields[key] ?? 1, limits, `${side.title}: ${name}, ${label}`,
    (value) => setField(side, member, key, value));
  const origin = fields.class ?? fields.monster ?? fields.file ?? name;
  return el("li", {},
    el("div", { class: "who" }, side.role === "party" && (fields.name || !fields.file)
      ? button(name, () => rename(side, member), { class: "link name", title: `Rename ${name}`, "data-key": `${side.title}: rename ${name}` })
      : el("strong", {}, name), keyOf(origin) !== keyOf(name) && el("span", { class: "hint" }, origin),
    side.role === "party" && /^(false|no|off)$/i.test(fields.pc) && el("span", { class: "badge" }, "ally")),
    side.role === "party" && (fields.pc || fields.monster) && el("label", { class: "inline", title: "A PC makes death saves, and counts in “A PC dies”. Anyone else is an ally." },
      "PC", el("input", {
        type: "checkbox", checked: !/^(false|no|off)$/i.test(fields.pc), "data-key": `${side.title}: ${name}, PC`,
        onchange: ({ target }) => setField(side, member, "pc", target.checked),
      })),
    /^\d+$/.test(fields.ac) && field("AC", "ac", { min: 0 }),
    /^\d+$/.test(fields.hp) && field("HP", "hp", { min: 1 }),
    fields.class && field("Level", "level", { min: 1, max: 20 }),
    (side.role !== "party" || fields.count) && field("Count", "count", { min: 0 }),
    // The second click of a double-click would fall on the next row's button.
    button("✕", ({ detail }) => detail > 1 || dismiss(side, member), { class: "quiet", "aria-label": `Remove ${name}`, title: `Remove ${name}`, "data-key": `${side.title}: remove ${name}` }));
}

function section(side, scenario) {
  const builds = side.members.filter(({ fields }) => fields.class);
  const levels = new Set(builds.map(({ fields }) => fields.level ?? "1"));
  const level = levels.size === 1 ? [...levels][0] : "";
  const adder = (label, way) => button(label, () => recruit(way, side, level || 1, (creature) => enlist(side, creature)),
    { "data-key": `${side.title}: ${way}` });
  return el("section", { class: `side ${side.role}` },
    el("div", { class: "row spread" }, el("h2", {}, side.title),
      builds.length > 1 && number("All at level", level, { min: 1, max: 20 }, "Level of all", (value) => setLevels(side, value))),
    side.file !== scenario && el("p", { class: "hint" }, `In ${side.file}, which other scenarios may share.`),
    side.emptied && el("p", { class: "hint" }, "Nobody is here yet. Add someone:"),
    el("ul", { class: "members" }, side.members.map((member) => row(side, member))),
    el("div", { class: "row" }, adder("+ Hero", "hero"), adder("+ Monster", "monster"), adder("+ Stat block", "paste")));
}

export function drawEncounter(scenario) {
  const { readable, sides } = controls.now;
  redraw(byId("encounter"), readable
    ? sides.map((side) => section(side, scenario))
    : el("p", { class: "empty" }, "The scenario's YAML can't be read just now. Mend it in the editor."));
}
