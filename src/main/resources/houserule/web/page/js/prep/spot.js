/** @fileoverview A place in a YAML file that a control shows and changes, however the DM happened to write it. */

import { add, change, move, remove, set } from "../controls.js";
import { keyOf } from "../dom.js";

/** @type {function(*): boolean} */
export const isMap = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {function(*): boolean} */
export const isYes = (value) => /^(true|yes|on)$/i.test(String(value));

/**
 * One value counts as a list of one.
 * @type {function(*): !Array<?>}
 */
export const listOf = (value) => (Array.isArray(value) ? value : (value ?? "") === "" ? [] : [value]);

/**
 * @param {*} map
 * @return {!Array<!Array<?>>} its keys and values; none if it is no map
 */
export const entriesOf = (map) => (isMap(map) ? Object.entries(/** @type {!Object} */ (map)) : []);

/**
 * @param {*} map
 * @param {string} key which matches however it is spelled
 * @return {?} undefined if nothing is written there
 */
export function fieldOf(map, key) {
  const value = entriesOf(map).find(([each]) => each === key || (keyOf(key) && keyOf(each) === keyOf(key)))?.[1];
  return value === "" ? undefined : value;
}

/** @type {function(*, *): boolean} */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** A value in a file, which may not be written yet. */
export class Spot {
  /**
   * @param {string} file
   * @param {!api.Path} path
   * @param {?} own what is written there
   */
  constructor(file, path, own) {
    this.file = file;
    this.path = path;
    this.own = own;
    /** @type {?} what it has from its monster, its file or its class while nothing is written */
    this.inherited = undefined;
    /** The key that one value stands for, if that is written in place of a map. */
    this.lone = "";
    /** @type {!Array<!api.Edit>} what must be spelled out before it can be changed */
    this.first = [];
    /** @type {function(!api.Controls): ?Spot} finds it in the file as that stands later */
    this.again = (now) => (now.written[file] ? rootOf(now, file) : null);
  }

  /** @return {?} */
  value() {
    return this.own ?? this.inherited;
  }

  /** @return {string} */
  id() {
    return this.path.join(".");
  }

  /**
   * @param {function(!Spot): ?Spot} step
   * @return {!Spot}
   */
  onward(step) {
    const next = /** @type {!Spot} */ (step(this));
    next.again = (now) => {
      const fresh = this.again(now);
      return fresh && step(fresh);
    };
    return next;
  }

  /**
   * @param {!Object} changes
   * @return {!Spot}
   */
  but(changes) {
    return /** @type {!Spot} */ (Object.assign(new Spot(this.file, this.path, this.own), this, changes));
  }

  /**
   * @param {string} lone
   * @return {!Spot}
   */
  alone(lone) {
    return this.onward((spot) => spot.but({ lone }));
  }

  /**
   * @param {*} inherited
   * @return {!Spot}
   */
  over(inherited) {
    return this.onward((spot) => spot.but({ inherited }));
  }

  /**
   * @param {string} key
   * @return {!Spot}
   */
  at(key) {
    return this.onward((spot) => {
      const bare = spot.lone && spot.own !== undefined && !isMap(spot.own);
      return bare && key === spot.lone ? spot.but({ lone: "", inherited: undefined }) : spot.but({
        path: [...spot.path, key], own: fieldOf(spot.own, key), inherited: fieldOf(spot.inherited, key), lone: "",
        first: bare ? [...spot.first, set(spot.path, { [spot.lone]: spot.own })] : spot.first,
      });
    });
  }

  /** @return {!Array<!api.Edit>} what makes a list its own, since a written list takes the place of an inherited one */
  owning() {
    return this.own === undefined && listOf(this.inherited).length > 0 ? [...this.first, set(this.path, listOf(this.inherited))] : this.first;
  }

  /**
   * An item is found again by what it says or, if it has been changed where it stands, by its position.
   * @return {!Array<!Spot>}
   */
  items() {
    const shown = listOf(this.value());
    return shown.map((value, index) => this.onward((spot) => {
      const list = listOf(spot.value());
      const at = isSame(list[index], value) ? index : list.findIndex((each) => isSame(each, value));
      const stayed = list.length === shown.length && !shown.some((other) => isSame(other, list[index])) && entriesOf(list[index])[0]?.[0] === entriesOf(value)[0]?.[0];
      const found = at < 0 && stayed ? index : at;
      const listed = spot.own === undefined || Array.isArray(spot.own);
      return found < 0 ? null
        : spot.but({ path: listed ? [...spot.path, found] : spot.path, own: list[found], inherited: undefined, lone: "", first: spot.owning() });
    }));
  }

  /**
   * @param {*} value "" takes the key out
   * @return {!Array<!api.Edit>}
   */
  setting(value) {
    if (value === "") return this.own === undefined ? [] : [...this.first, remove(this.path)];
    return isSame(value, this.own) ? [] : [...this.first, set(this.path, value)];
  }

  /**
   * @param {*} value
   * @return {!Array<!api.Edit>}
   */
  adding(value) {
    return [...this.owning(), add(this.path, value)];
  }

  /**
   * @param {function(!Spot): !Array<!api.Edit>} plan is given this spot as it stands when its turn comes
   * @return {!Promise<*>}
   */
  edit(plan) {
    return change((now) => {
      const spot = this.again(now);
      return spot ? plan(spot) : [];
    }, this.file);
  }

  /**
   * @param {*} value
   * @return {!Promise<*>}
   */
  set(value) {
    return this.edit((spot) => spot.setting(value));
  }

  /**
   * @param {*} value
   * @return {!Promise<*>}
   */
  add(value) {
    return this.edit((spot) => spot.adding(value));
  }

  /**
   * Takes an item out of this list. The last takes the key with it, unless that would mean something else.
   * @param {!Spot} item
   * @param {boolean=} keepsItsKey
   * @return {!Promise<*>}
   */
  drop(item, keepsItsKey = false) {
    return change((now) => {
      const [list, found] = [this.again(now), item.again(now)];
      if (!list || !found) return [];
      const last = listOf(list.value()).length === 1;
      if (last && !keepsItsKey && listOf(list.inherited).length === 0) return list.setting("");
      return found.path.length > list.path.length ? [...found.first, remove(found.path)] : list.setting([]);
    }, this.file);
  }

  /**
   * Moves this item of a list.
   * @param {number} by
   * @param {number} length of the list
   * @return {!Promise<*>}
   */
  shift(by, length) {
    return this.edit((spot) => {
      const to = Number(spot.path[spot.path.length - 1]) + by;
      return to >= 0 && to < length ? [...spot.first, move(spot.path, to)] : [];
    });
  }
}

/**
 * @param {!api.Controls} now
 * @param {string} file the scenario, or its party's
 * @return {!Spot}
 */
export function rootOf(now, file) {
  return new Spot(file, [], now.written[file]);
}

/**
 * @param {!api.Controls} now
 * @param {string} file
 * @param {!api.Path} path
 * @return {!Spot}
 */
export const spotAt = (now, file, path) =>
  path.reduce((/** !Spot */ spot, /** (string|number) */ step) => (typeof step === "number" ? spot.items()[step] : spot.at(step)), rootOf(now, file));
