/** @fileoverview What the DM is looking at, and what the server has said about it beyond the scenario's own text. */

import { campaign, desk } from "../campaign.js";
import { channel } from "../dom.js";
import { call } from "../server.js";

/** Tells of "change". */
export const events = channel();

/**
 * The `fight` is an index among all of them. A `creature` is known by the title of its side, and by how many phases on it is.
 * @type {{fight: number, creature: ?{side: string, index: number, phase: number}, focus: string}}
 */
export const view = { fight: 0, creature: null, focus: "" };

/** @type {{sheets: !Array<!api.PlacedSheet>, fights: !Array<!api.OddsRow>}} */
export const known = { sheets: [], fights: [] };

/** @type {!api.HeroOptions} */
const NO_OPTIONS = {
  classes: [], subclasses: [], species: [], backgrounds: [], feats: [], styles: [], weapons: [], magic_weapons: [], armor: [], shields: [], items: [], spells: [],
};
/** @type {!Map<string, {stamp: string, options: !api.HeroOptions}>} */
const byEdition = new Map();
let sheetsAsked = 0;

/** @param {!Object=} changes to the view */
export function look(changes = {}) {
  Object.assign(view, changes);
  events.dispatchEvent(new Event("change"));
}

/** Leaves nothing of the last scenario. */
export function forgetView() {
  sheetsAsked++;
  Object.assign(known, { sheets: [], fights: [] });
  look({ fight: 0, creature: null, focus: "" });
}

/** Asks how each creature now comes out. */
export async function readSheets() {
  const mine = ++sheetsAsked;
  const sheets = await call("sheets", desk()).catch(() => null);
  if (mine !== sheetsAsked || !sheets) return;
  known.sheets = sheets;
  look();
}

/**
 * @param {string} file
 * @param {!api.Path} path
 * @return {?api.SheetView}
 */
export const sheetAt = (file, path) => known.sheets.find((each) => each.file === file && String(each.path) === String(path))?.sheet ?? null;

/**
 * @param {string} edition
 * @return {!api.HeroOptions} nothing at first, and the page is drawn anew when they have come
 */
export function optionsIn(edition) {
  const { stamp } = campaign.contents;
  const had = byEdition.get(edition);
  const options = had?.options ?? NO_OPTIONS;
  if (had?.stamp !== stamp) {
    byEdition.set(edition, { stamp, options });
    call("options", { desk: desk(), edition }).then((fresh) => {
      byEdition.set(edition, { stamp, options: /** @type {!api.HeroOptions} */ (fresh) });
      look();
    });
  }
  return options;
}
