/** @fileoverview What a creature fights with: weapons, armor, items, feats, attacks and spells. */

import { move } from "../controls.js";
import { keyOf } from "../dom.js";
import { h } from "../ui.js";
import { adder, box, button, chip, Choices, labelled, named, remover, select, tick } from "./boxes.js";
import { nameIn } from "./deeds.js";
import { entriesOf, fieldOf, isMap, listOf, Spot } from "./spot.js";

const BONUSES = ["+1", "+2", "+3"];
const LEVELS = ["Cantrips", ..."123456789".split("").map((level) => `Level ${level}`)];

/**
 * @param {!Spot} list
 * @param {string} what
 * @param {!Choices} choices
 * @return {!preact.VNode}
 */
export const chips = (list, what, choices) => h("div", { class: "row chips" },
  list.items().map((item) => chip(nameIn(item.own), () => list.drop(item))),
  Boolean(what) && adder(`+ ${what}`, `Add: ${what}`, choices, (name) => list.add(name)));

/**
 * @param {!Spot} gear
 * @return {!Array<string>} its magic bonus and its name, either of which may be empty
 */
function partsOf(gear) {
  const [, bonus = "", name = ""] = String(gear.value() ?? "").replace(/^(\d)$/, "+$1").match(/^(\+\d+)?\s*(.*)$/) ?? [];
  return [bonus, name];
}

/**
 * A weapon or a piece of armor, with its magic bonus.
 * @param {!Spot} spot
 * @param {string} label
 * @param {!Choices} choices
 * @param {string=} usual what it has if nothing is chosen
 * @return {!Array<*>}
 */
function gearPick(spot, label, choices, usual = undefined) {
  if (isMap(spot.value())) return [h("span", { class: "own-make" }, nameIn(spot.value()), h("span", { class: "hint" }, " (its own)"))];
  const [bonus, name] = partsOf(spot);
  const blank = usual === undefined ? undefined : usual && spot.own === undefined ? `Usual: ${usual}` : "The usual";
  const base = name || usual || "";
  const put = (/** ?string */ plus, /** ?string */ item) => spot.edit((fresh) => {
    const [had, was] = partsOf(fresh);
    return fresh.setting(item === "none" || item === "" ? item : `${plus ?? had} ${item ?? (was || base)}`.trim());
  });
  return [
    select({ label, key: spot.id(), value: name, choices, blank, commit: (to) => put(null, to) }),
    base && base !== "none" && select({ label: `${label}: bonus`, value: bonus, choices: BONUSES, blank: "+0", commit: (to) => put(to, null) }),
  ];
}

/**
 * @param {!Spot} hero
 * @param {?api.SheetView} sheet
 * @param {!api.HeroOptions} options
 * @return {!Array<*>}
 */
export function armsRows(hero, sheet, options) {
  const written = hero.at("weapons");
  const weapons = written.inherited === undefined ? written.over(sheet?.usual_weapons.map((name) => name.toLowerCase())) : written;
  const all = [{ group: "Plain", choices: named(options.weapons) }, { group: "Magic", choices: named(options.magic_weapons) }];
  const items = weapons.items();
  const wield = (/** string */ name) => weapons.edit((list) => [...list.adding(name), move([...list.path, listOf(list.value()).length], 0)]);
  const worn = (/** string */ key, /** string */ label, /** !Array<string> */ names) => h("div", { class: "stacked" }, label,
    h("span", { class: "row gear" }, gearPick(hero.at(key), label, [...named(names), ["none", "None"]], nameIn(fieldOf(sheet?.whole, key) ?? ""))));
  return [
    items.map((item, index) => h("div", { class: "row gear" }, gearPick(item, `Weapon ${index + 1}`, all),
      index > 0 ? button("↑", `Move weapon ${index + 1} up`, () => item.shift(-1, items.length), "quiet small") : h("span", { class: "hint" }, "in hand"),
      remover(`weapon ${index + 1}`, () => weapons.drop(item)))),
    h("div", { class: "row adders" }, adder("+ Weapon", "Add: Weapon", all, wield),
      written.own !== undefined && button("Back to the usual", "The usual weapons", () => written.set(""), "link")),
    h("div", { class: "row fields" }, worn("armor", "Armor", options.armor), worn("shield", "Shield", options.shields)),
  ];
}

/**
 * @param {!Spot} hero
 * @param {!api.HeroOptions} options
 * @return {!Array<*>}
 */
export function itemRows(hero, options) {
  const typical = hero.at("magic_items");
  const label = "Also the magic items that are usual at its level";
  return [
    chips(hero.at("gear"), "Item", named(options.items)),
    h("label", { class: "option" }, tick(label, typical.value() === "typical", (on) => typical.set(on ? "typical" : typical.inherited ? "none" : "")), label),
  ];
}

/**
 * For a creature that is no build, and so has uses of items in place of gear.
 * @param {!Spot} creature
 * @param {!api.HeroOptions} options
 * @return {!preact.VNode}
 */
export function potionRows(creature, options) {
  const items = creature.at("items");
  return h("div", { class: "row chips" },
    entriesOf(items.own).map(([name, uses]) => chip(`${uses} × ${name}`, () => items.at(name).set(""))),
    adder("+ Potion", "Add: Potion", named(options.items.filter((name) => /^potion/i.test(name))),
      (name) => items.at(name).edit((uses) => uses.setting(Number(uses.value() ?? 0) + 1))));
}

/**
 * @param {!Spot} creature one that is no build
 * @return {!Array<*>}
 */
export function attackRows(creature) {
  const attacks = creature.at("attacks");
  const routines = creature.at("multiattack");
  // Its multiattack would be left naming an attack that it no longer has.
  const suitRoutines = (/** string */ old, /** string */ name) => routines.edit((spot) => {
    const all = listOf(spot.value()).map(entriesOf);
    const renamed = all.map((each) => each.map(([key, times]) => [keyOf(key) === keyOf(old) ? name : key, times]).filter(([key]) => key)).filter((each) => each.length > 0);
    return all.some((each) => each.some(([key]) => keyOf(key) === keyOf(old))) ? spot.setting(renamed.map((each) => Object.fromEntries(each))) : [];
  });
  /** @return {!preact.VNode} */
  const row = (/** !Spot */ attack, /** number */ index) => {
    const name = nameIn(attack.own);
    const part = (/** string */ label, /** string */ key, /** !Object */ more) => labelled(label, box({
      label: `Attack ${index + 1}: ${label}`, value: attack.at(key).own, more, word: key === "name",
      commit: (to) => Promise.all([attack.at(key).set(to), key === "name" && suitRoutines(name, to)]),
    }));
    return h("div", { class: "row fields attack-row" },
      part("Name", "name", { required: true }), part("To hit", "to_hit", { type: "number" }), part("Damage", "damage", {}), part("Range", "range", { size: 5, placeholder: "melee" }),
      remover(`the attack ${name}`, () => Promise.all([attacks.drop(attack), suitRoutines(name, "")])));
  };
  const add = () => attacks.edit((list) => list.adding({ name: `Attack ${listOf(list.value()).length + 1}`, to_hit: 4, damage: "1d6+2 slashing" }));
  return [attacks.items().map(row), h("div", { class: "row adders" }, button("+ Attack", "Add an attack", add))];
}

/**
 * A build's spells change by what it adds and goes without, so that the rest still follow its level.
 * @param {!Spot} creature
 * @param {?api.SheetView} sheet
 * @param {!api.HeroOptions} options
 * @param {boolean} isBuild
 * @return {!Array<*>}
 */
export function spellRows(creature, sheet, options, isBuild) {
  const [spells, added, without] = [creature.at("spells"), creature.at("add").at("spells"), creature.at("without")];
  const has = listOf(fieldOf(sheet?.whole, "spells") ?? [...listOf(spells.value()), ...listOf(added.value())]).map(String);
  const entry = (/** !Spot */ list, /** string */ name) => list.items().find(({ own }) => keyOf(nameIn(own)) === keyOf(name));
  /** @return {!Promise<*>} */
  const learn = (/** string */ name) => {
    const barred = entry(without, name);
    return barred ? without.drop(barred) : (isBuild && spells.value() === undefined ? added : spells).add(name);
  };
  /** @return {!Promise<*>} */
  const forget = (/** string */ name) => {
    const list = [added, spells].find((each) => entry(each, name));
    return list ? list.drop(/** @type {!Spot} */ (entry(list, name)), list === spells) : without.add(name);
  };
  const levelOf = new Map(options.spells.map(({ name, level }) => [keyOf(name), level]));
  const callings = listOf(fieldOf(sheet?.whole, "class_levels") ?? sheet?.whole).map((each) => keyOf(String(fieldOf(each, "class"))));
  const known = new Set(has.map(keyOf));
  const open = options.spells.filter(({ name }) => !known.has(keyOf(name)));
  const ofItsClass = open.filter(({ classes }) => classes.some((each) => callings.includes(keyOf(each))));
  const byLevel = (/** !Array<!api.Spell> */ some) => LEVELS.map((group, at) => ({ group, choices: named(some.filter(({ level }) => level === at).map(({ name }) => name)) }));
  const highest = Math.max(0, ...has.map((name) => levelOf.get(keyOf(name)) ?? 0));
  /** @return {!preact.VNode} */
  const slots = (/** number */ level) => {
    const spot = creature.at("slots").at(String(level));
    return labelled(`Level ${level} slots`, box({ label: `Level ${level} slots`, value: spot.value() ?? 0, commit: (to) => spot.set(to), more: { type: "number", min: 0 } }));
  };
  return [
    LEVELS.map((title, level) => {
      const own = has.filter((name) => (levelOf.get(keyOf(name)) ?? 0) === level);
      return own.length > 0 && h("div", { class: "row chips" }, h("span", { class: "hint level" }, levelOf.size > 0 && title), own.map((name) => chip(name, () => forget(name))));
    }),
    h("div", { class: "row adders" },
      ofItsClass.length > 0 && adder("+ Class spell", "Add: Class spell", byLevel(ofItsClass), learn), adder("+ Any spell", "Add: Any spell", byLevel(open), learn)),
    !isBuild && h("div", { class: "row fields" }, LEVELS.map((_, level) => level > 0 && level <= highest && slots(level))),
    without.items().length > 0 && [h("span", { class: "hint" }, "It goes without:"), chips(without, "", [])],
  ];
}
