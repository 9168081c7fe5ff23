/** @fileoverview The Map tab: a fight's ground and light, the brushes that paint them, and who stands where. */

import { campaign, desk } from "../campaign.js";
import { keyOf, titled } from "../dom.js";
import { call } from "../server.js";
import { h, useAnswer, useRef, useValue } from "../ui.js";
import { box, button, labelled, select, tick } from "./boxes.js";
import { canvas, covers } from "./canvas.js";
import { fightChooser } from "./encounter.js";
import { chosenFight, Fight } from "./fights.js";
import { control, form } from "./form.js";
import { placing, regrounding, resizing } from "./ground.js";
import { Spot } from "./spot.js";
import { Brush, isFromFile, LIGHTS, painting, PRESETS, rowsOf } from "./terrain.js";

const MOST_SQUARES = 200;
const GROUNDS = [["open", "An open field"], ["drawn", "A map"], ["none", "No grid"]];

/**
 * A brush stays where it is once it has been used, and twins in another light are kept apart, so that the map doesn't jump.
 * @param {!api.FightLayout} layout
 * @param {boolean} fromFile a map whose walls and doors are its file's
 * @return {{plain: !Array<!Brush>, twins: !Array<!Brush>}}
 */
function terrainBrushes({ map: { kinds } }, fromFile) {
  const had = kinds.filter(({ letter, look }) => letter === "." || (look !== "floor" && !(fromFile && "#~+".includes(letter))));
  const isTwin = (/** !api.TerrainKind */ kind) => had.find(({ name }) => name === kind.name) !== kind;
  const brushOf = (/** !api.TerrainKind */ { name, look, letter }) => ({ name, look, letter, sheet: null, light: null });
  const own = had.filter((kind) => !isTwin(kind)).map(brushOf);
  const presetOf = (/** !Brush */ { name }) => PRESETS.find((preset) => preset.name === keyOf(name));
  return {
    plain: [...own.filter((each) => !presetOf(each)), ...PRESETS.map((preset) => own.find((each) => presetOf(each) === preset) ?? preset)],
    twins: had.filter(isTwin).map((kind) => /** @type {!Brush} */ (Object.assign(brushOf(kind), { name: `${kind.name}, ${kind.light || kind.letter}` }))),
  };
}

/**
 * @param {!api.Controls} now
 * @param {!Spot} fight
 * @param {!api.FightLayout} layout
 * @param {!Brush} brush
 * @return {*} what the brush's terrain does, if it is the fight's own
 */
function terrainForm(now, fight, layout, brush) {
  const sheet = fight.at("terrain").at(brush.letter).alone("name");
  const squares = layout.rows.flatMap((row, y) => [...row].flatMap((letter, x) => (letter === brush.letter ? [{ x, y }] : [])));
  const erase = () => fight.edit((fresh) => [
    ...painting(fresh, squares, { name: "floor", look: "floor", letter: ".", sheet: null, light: null }), ...fresh.at("terrain").at(brush.letter).setting(""),
  ]);
  return Boolean(brush.letter) && sheet.own !== undefined && h("section", { class: "part-of", key: brush.letter },
    h("div", { class: "row spread" }, h("h3", null, `What the ${brush.name} does`), button("Take it off the map", `Remove the ${brush.name}`, erase, "link")),
    form(sheet, now.forms.terrain.filter(({ name }) => name !== "squares"), { edition: now.edition, creatures: [], choices: {} }));
}

/**
 * @param {{now: !api.Controls, fight: !Fight}} props
 * @return {!Array<*>}
 */
function MapEditor({ now, fight }) {
  const { spot, index } = fight;
  const map = spot.at("map");
  const kind = map.own === undefined ? "open" : keyOf(String(map.own)) === "none" ? "none" : "drawn";
  const read = /** @type {?api.FightLayout} */ (useAnswer(() => call("layout", { desk: desk(), path: spot.path, index }), [now]));
  // While a mistake keeps the map from being read, the last that could be is still there to mend it on.
  const last = useRef(read);
  if (read && (read.complete || read.rows.length > 0 || kind !== "drawn" || !last.current)) last.current = read;
  const layout = last.current;
  const chosen = useValue("");
  const block = useValue(false);

  const paintable = layout && kind === "drawn" && layout.rows.length > 0;
  const { plain, twins } = layout && paintable ? terrainBrushes(layout, isFromFile(map)) : { plain: [], twins: [] };
  const brush = paintable ? [...plain, ...twins, ...LIGHTS].find(({ name, letter }) => chosen.value && [name, letter].includes(chosen.value)) : undefined;
  // A new kind of terrain is known by its name until it has a letter, and from then on its name may change.
  if (brush?.letter && chosen.value !== brush.letter) chosen.set(brush.letter);
  const tool = (/** !Brush */ each) => h("button", {
    type: "button", class: "brush", "aria-pressed": each === brush, "data-key": `Paint ${each.name}`, onClick: () => chosen.set(each.letter || each.name),
  }, h("svg", { class: "board", viewBox: "0 0 1 1", "aria-hidden": "true" }, h("rect", { class: "floor", width: 1, height: 1 }), h("rect", { class: each.look, width: 1, height: 1 })),
  titled(each.name.replace(" terrain", "")));

  /** @return {!Promise<boolean>} */
  const changing = async (/** function(!Spot): !Array<!api.Edit> */ plan) => {
    const { revision } = campaign;
    await spot.edit(plan);
    return revision !== campaign.revision;
  };
  const paint = (/** !Array<!api.Square> */ squares) => changing((fresh) => (!brush || !layout ? [] : painting(fresh,
    squares.filter((square) => brush.look !== "wall" || !layout.tokens.some((token) => token.written && covers(token, square))), brush)));
  const side = (/** string */ label, /** number */ axis) => labelled(label, box({
    label, value: [rowsOf(map)[0]?.length, rowsOf(map).length][axis], more: { type: "number", min: 2, max: MOST_SQUARES, required: true },
    commit: (to) => spot.edit((fresh) => {
      const rows = rowsOf(fresh.at("map"));
      return layout ? resizing(fresh, layout, axis === 0 ? to : rows[0].length, axis === 1 ? to : rows.length) : [];
    }),
  }));
  const setting = (/** string */ key) => now.forms.fight.filter(({ name }) => name === key).map((field) => control(spot, field, { edition: now.edition, creatures: [], choices: {} }));

  return [
    h("div", { class: "row fields" },
      labelled("Ground", select({ label: "Ground", value: kind, choices: GROUNDS, commit: (to) => spot.edit((fresh) => regrounding(fresh, to)) })),
      kind === "drawn" && !isFromFile(map) && [side("Columns", 0), side("Rows", 1)],
      setting("light"), setting(kind === "drawn" ? "ceiling" : "distance"),
      kind === "open" && button("Draw a map", "Draw a map", () => spot.edit((fresh) => regrounding(fresh, "drawn")), "primary")),
    paintable && h("div", { class: "palette" },
      h("div", { class: "row", role: "group", "aria-label": "Terrain" },
        h("button", { type: "button", class: "brush", "aria-pressed": !brush, "data-key": "Paint nothing", onClick: () => chosen.set("") }, "No brush"), plain.map(tool)),
      h("div", { class: "row", role: "group", "aria-label": "Light" }, LIGHTS.map(tool),
        h("label", { class: "option", title: "Or hold Shift" }, tick("Paint blocks", block.value, block.set), "Blocks"))),
    kind === "none" ? h("p", { class: "empty" }, "With no grid, everyone can reach everyone.") : layout && [
      canvas({
        layout, light: keyOf(String(spot.at("light").own ?? "bright")), look: brush?.look ?? "", block: block.value, paint,
        place: (token, to) => changing((fresh) => (layout ? placing(fresh, layout, token, to) : [])),
      }),
      h("p", { class: "hint" }, read && !read.complete ? "The scenario has a mistake, so only creatures with a position are shown. " : "Drag a creature into place, or move it with the arrow keys. ",
        spot.at("positions").own !== undefined && button("Let them form up by themselves", "Forget the positions", () => spot.at("positions").set(""), "link")),
      twins.length > 0 && h("div", { class: "palette" }, h("div", { class: "row", role: "group", "aria-label": "Terrain in another light" }, twins.map(tool))),
      brush && terrainForm(now, spot, layout, brush),
    ],
  ];
}

/**
 * @param {!api.Controls} now
 * @return {*}
 */
export function mapPanel(now) {
  const fight = chosenFight(now);
  return fight ? [fightChooser(now, fight), h(MapEditor, { key: `${campaign.scenario} ${fight.index}`, now, fight })]
    : h("p", { class: "empty" }, "There is no fight yet. Add one under Session.");
}
