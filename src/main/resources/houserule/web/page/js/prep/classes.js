/** @fileoverview A hero's classes, with the level and the subclass in each, and the picks that they give. */

import { keyOf, titled } from "../dom.js";
import { h } from "../ui.js";
import { adder, box, labelled, named, remover, select } from "./boxes.js";
import { picks } from "./form.js";
import { entriesOf, fieldOf, isMap, listOf, Spot } from "./spot.js";

/** @typedef {{class: string, level: number, subclass: string}} */
let InClass;

/**
 * @param {!Spot} hero
 * @param {?api.SheetView} sheet
 * @return {!Array<!InClass>} a level or a subclass that is written beside the list is worked in
 */
function classesOf(hero, sheet) {
  const listed = listOf(hero.at("classes").value());
  const beside = ["level", "subclass"].some((key) => hero.at(key).value() !== undefined);
  const alone = Object.fromEntries(["class", "level", "subclass"].map((key) => [key, hero.at(key).value()]));
  return (listed.length === 0 ? [alone] : beside && sheet?.classes ? listOf(sheet.classes) : listed).map((each) => ({
    class: String(isMap(each) ? fieldOf(each, "class") : each), level: Number(fieldOf(each, "level") ?? 1), subclass: String(fieldOf(each, "subclass") ?? ""),
  }));
}

/** @type {function(!InClass, !api.HeroOptions): !Array<!api.Calling>} */
const branchesOf = (taken, options) => options.subclasses.filter(({ of }) => keyOf(of) === keyOf(taken.class));

/** @type {function(!InClass, !api.HeroOptions): (!api.Calling|undefined)} */
const callingOf = (taken, options) => options.classes.find(({ name }) => keyOf(name) === keyOf(taken.class));

/**
 * @param {!InClass} taken
 * @param {!api.HeroOptions} options
 * @return {!api.Calling|undefined} by its full name or its short one
 */
function subclassOf(taken, options) {
  const wanted = keyOf(taken.subclass || (callingOf(taken, options)?.of ?? "none"));
  const branches = branchesOf(taken, options);
  return branches.find(({ name, also_called: others }) => [name, ...others].map(keyOf).includes(wanted))
    ?? branches.find(({ name }) => `-${keyOf(name)}-`.includes(`-${wanted}-`));
}

/**
 * @param {!Array<!InClass>} classes
 * @param {!api.HeroOptions} options
 * @return {!Map<string, !Array<string>>}
 */
const choicesOf = (classes, options) =>
  new Map(classes.flatMap((taken) => [callingOf(taken, options), subclassOf(taken, options)]).flatMap((each) => entriesOf(each?.choices)));

/**
 * @param {!Spot} hero
 * @param {!Array<!InClass>} before
 * @param {!Array<!InClass>} after
 * @return {!Array<!api.Edit>}
 */
function writing(hero, before, after) {
  const keys = ["class", "level", "subclass"];
  const changes = (/** !Spot */ spot, /** number */ index) =>
    keys.filter((key) => before[index][key] !== after[index][key]).flatMap((key) => spot.at(key).setting(after[index][key]));
  const list = hero.at("classes");
  const plain = after.map((each) => Object.fromEntries(keys.filter((key) => each[key]).map((key) => [key, each[key]])));
  const beside = keys.filter((key) => hero.at(key).value() !== undefined);
  if (list.value() === undefined && after.length === 1) return changes(hero, 0);
  if (beside.length === 0 && Array.isArray(list.own) && list.own.every(isMap) && after.length >= before.length) {
    return [...list.items().flatMap(changes), ...plain.slice(before.length).flatMap((each) => list.adding(each))];
  }
  const inherits = [...keys, "classes"].some((key) => hero.at(key).inherited !== undefined);
  if (after.length === 1 && !inherits && !listOf(list.own).some((each) => fieldOf(each, "spells"))) {
    return [...keys.flatMap((key) => hero.at(key).setting(after[0][key])), ...list.setting("")];
  }
  const spells = (/** !Object */ each) => fieldOf(listOf(list.value()).find((old) => fieldOf(old, "class") === each["class"]), "spells");
  const main = after.find((each) => list.value() !== undefined && keyOf(each.class) === keyOf(String(hero.at("class").value())));
  // What its file says can't be taken out, only overridden.
  const overriding = { "class": (main ?? after[0]).class, "level": after.reduce((sum, { level }) => sum + level, 0), "subclass": (main ?? after[0]).subclass };
  return [
    ...list.setting(plain.map((each) => Object.assign(each, spells(each) && { spells: spells(each) }))),
    ...beside.flatMap((key) => hero.at(key).setting(hero.at(key).inherited !== undefined || (key === "class" && main) ? overriding[key] : "")),
  ];
}

/**
 * @param {!Spot} hero
 * @param {?api.SheetView} sheet
 * @param {!api.HeroOptions} options
 * @return {!Array<*>}
 */
export function classRows(hero, sheet, options) {
  const classes = classesOf(hero, sheet);
  const rework = (/** function(!Array<!InClass>): !Array<?> */ plan) => hero.edit((fresh) => {
    const before = classesOf(fresh, sheet);
    const after = plan(before);
    const lost = [...choicesOf(before, options).keys()].filter((choice) => !choicesOf(after, options).has(choice));
    const left = before.some((old) => !after.some((each) => each.class === old.class));
    return [...writing(fresh, before, after), ...lost.flatMap((choice) => fresh.at("choices").at(choice).setting("")), ...(left ? fresh.at("without").setting("") : [])];
  });
  const others = named(options.classes.map(({ name }) => name).filter((name) => !classes.some((each) => keyOf(each.class) === keyOf(name))));
  /** @return {!preact.VNode} */
  const row = (/** !InClass */ taken, /** number */ index) => {
    const put = (/** !Object */ parts) => rework((all) => all.map((each, at) => (at === index ? Object.assign({}, each, parts) : each)));
    const usual = callingOf(taken, options)?.of;
    const nth = index === 0 ? "" : ` ${index + 1}`;
    return h("div", { class: "row fields class-row" },
      labelled("Class", select({ label: `Class${nth}`, value: taken.class, choices: [...named([taken.class]), ...others], commit: (to) => put({ class: to, subclass: "" }) })),
      labelled("Level", box({ label: `Level${nth}`, value: taken.level, commit: (level) => put({ level }), more: { type: "number", min: 1, max: 20, required: true } })),
      labelled("Subclass", select({
        label: `Subclass${nth}`, value: taken.subclass && (subclassOf(taken, options)?.name ?? taken.subclass), blank: usual ? `${usual} (usual)` : "The usual",
        choices: [...named(branchesOf(taken, options).map(({ name }) => name)), ["none", "None"]], commit: (subclass) => put({ subclass }),
      })),
      classes.length > 1 && remover(`the class ${taken.class}`, () => rework((all) => all.filter((each) => each.class !== taken.class))));
  };
  return [
    classes.map(row),
    h("div", { class: "row adders" }, adder("+ Another class", "Add a class", others, (name) => rework((all) => [...all, { class: name, level: 1, subclass: "" }]))),
    h("div", { class: "row fields" }, [...choicesOf(classes, options)].filter(([, names]) => names.length > 1).map(([choice, names]) =>
      h("div", { class: "stacked", title: "The usual ones fill what you leave open." }, titled(choice), picks(hero.at("choices").at(choice), titled(choice), named(names), false)))),
  ];
}
