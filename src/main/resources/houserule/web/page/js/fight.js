// Steps through one run: the grid, everyone's state, and the log with the rule behind each line.

import { drawBoard, looks } from "./board.js";
import { campaign } from "./campaign.js";
import { controls } from "./controls.js";
import { openDialog, toast } from "./dialogs.js";
import { button, el, redraw } from "./dom.js";
import { edit } from "./editor.js";
import { momentsOf } from "./moments.js";
import { call } from "./server.js";
import { labelsOf } from "./tokens.js";
import { Zoom } from "./zoom.js";

const MILLISECONDS_A_LINE = 450;
const OPENERS = ["turn", "step"];

/** Opens a run of a batch: `run` by its number and at a `line`, or else the first that shows a `sign` of some `name`, where it does. */
export async function watch({ desk, batch, revision = campaign.revision }, title, { run, line, sign = "ANY", name = "" }) {
  if (revision !== campaign.revision) {
    toast("That figure is from before your last change, so its runs are gone.");
    return;
  }
  const body = el("div", { class: "theatre" }, el("p", { class: "hint" }, "Finding the run…"));
  const note = el("span", { class: "hint", role: "status" });
  const dialog = openDialog(title, body, "fight");
  let player = null;
  async function find(first) {
    try {
      const playback = await call("run", { desk, sets: batch.sets, seed: batch.seed, first, last: Math.max(batch.runs, run ?? 0), sign, name });
      player?.pause();
      note.textContent = `Run ${playback.run}, seed ${batch.seed}`;
      const another = sign !== "ANY" && button("Another like it", () => find(playback.run + 1), { "data-key": "another" });
      player = play({ ...playback, opening: line ?? playback.opening }, body, dialog, [note, another], desk.trying);
    } catch (error) {
      if (player) note.textContent = error.message;
      else redraw(body, el("p", { class: "wrong" }, error.message));
    }
  }
  // The focus leaves the dialog whenever what had it is drawn anew.
  const press = (event) => player?.press(event);
  document.addEventListener("keydown", press);
  dialog.addEventListener("close", () => {
    player?.pause();
    document.removeEventListener("keydown", press);
  });
  await find(run ?? 1);
}

function ruleChip(rule, dialog, trying) {
  if (!rule) return null;
  // A pack's rules lie outside the campaign, so there is nothing to open. Nor is there under the builder.
  if (trying) return el("span", { class: rule === trying ? "chip" : "chip base" }, rule);
  if (/^(?!core\/|srd\/).*\//.test(rule)) return el("span", { class: "chip base" }, rule);
  const file = controls.now.rules.find(({ card }) => card.name === rule)?.file ?? `rules/${rule}.drl`;
  return button(rule, (event) => {
    event.stopPropagation();
    dialog.close();
    edit(file);
  }, { class: rule.includes("/") ? "chip base" : "chip", title: "Open this rule" });
}

function card(piece, label, current, chipOf) {
  const { name, ac, hp, max_hp: most, temp_hp: extra, altitude, dead, conditions } = piece;
  return el("li", { class: looks(piece, current), "data-name": name },
    el("div", { class: "row" }, el("span", { class: "initials" }, label), el("strong", { title: name }, name),
      el("span", { class: "hp", title: `AC ${ac}` }, dead ? "dead" : `${hp}/${most}${extra > 0 ? ` +${extra}` : ""}`)),
    el("progress", { value: dead ? 0 : hp, max: most, "aria-label": `Hit points of ${name}` }),
    !dead && el("div", { class: "conditions" }, altitude > 0 && el("span", {}, `${altitude} ft up`),
      conditions.map((each) => el("span", {}, each.name, !each.rule?.includes("/") && chipOf(each.rule)))));
}

/** A list of the run's fights and other steps, if it has several. */
function stepList(moments, go) {
  const steps = moments.map((moment, index) => ({ ...moment, index })).filter(({ type }) => type === "step");
  const firstLine = ({ index }) => {
    const next = moments.findIndex(({ type }, later) => later > index && (type === "round" || type === "step"));
    return moments[next]?.type === "round" ? next : index;
  };
  const list = el("select", { class: "steps", hidden: steps.length < 2, "aria-label": "Jump to a fight", onchange: () => go(firstLine(steps[list.selectedIndex])) },
    steps.map(({ text }) => el("option", {}, text)));
  return { list, follow: (at) => (list.selectedIndex = Math.max(0, steps.findLastIndex(({ index }) => index <= at))) };
}

function play({ frames, opening, untold, mistakes }, body, dialog, heading, trying) {
  const moments = momentsOf(frames);
  const labels = labelsOf([...new Set(frames.flatMap(({ pieces }) => pieces.map(({ name }) => name)))]);
  const chipOf = (rule) => ruleChip(rule, dialog, trying);
  const steps = stepList(moments, go);
  const last = moments.length - 1;
  let at = 0;
  let timer = null;

  const stage = el("div", { class: "stage" });
  const zoom = new Zoom(stage);
  const roster = el("ul", { class: "roster" });
  const caption = el("p", { class: "caption", role: "status" });
  const lines = moments.map(({ type, text, rule }, index) => {
    const chip = chipOf(rule);
    if (chip) chip.tabIndex = -1;
    return el("li", { class: `is-${type}`, onclick: () => go(index) }, text, " ", chip);
  });
  const slider = el("input", { type: "range", min: 0, max: last, "aria-label": "Line of the log", oninput: () => go(Number(slider.value)) });
  const toggle = button("Play", () => (timer ? pause() : start()), { class: "primary", title: "Space" });

  function show(index) {
    lines[at].removeAttribute("aria-current");
    at = Math.max(0, Math.min(last, index));
    const moment = moments[at];
    lines[at].setAttribute("aria-current", "true");
    lines[at].scrollIntoView({ block: "center" });
    slider.value = at;
    steps.follow(at);
    const { scrollLeft, scrollTop } = stage;
    redraw(stage, moment.stage.bounds ? drawBoard({ ...moment, ...moment.stage }, labels)
      : el("p", { class: "empty" }, moment.stage.fight ? "This fight has no map: all are within reach." : moments.slice(0, at + 1).findLast(({ type }) => type === "step")?.text ?? "Before the first step"));
    Object.assign(stage, { scrollLeft, scrollTop });
    zoom.apply();
    redraw(roster, moment.pieces.map((piece) => card(piece, labels.get(piece.name), moment.current, chipOf)));
    roster.querySelector(".current")?.scrollIntoView({ block: "nearest" });
    redraw(caption, moment.round > 0 && el("span", { class: "badge" }, `Round ${moment.round}`), " ", moment.text, " ", chipOf(moment.rule));
  }
  function pause() {
    clearInterval(timer);
    timer = null;
    toggle.textContent = "Play";
  }
  function start() {
    if (at === last) show(0);
    timer = setInterval(() => (at === last ? pause() : show(at + 1)), MILLISECONDS_A_LINE);
    toggle.textContent = "Pause";
  }
  function go(index) {
    pause();
    show(index);
  }
  const opens = (moment) => OPENERS.includes(moment.type);
  const moves = {
    ArrowUp: () => go(moments.slice(0, at).findLastIndex(opens)),
    ArrowLeft: () => go(at - 1),
    ArrowRight: () => go(at + 1),
    ArrowDown: () => go(moments.findIndex((moment, index) => index === last || (index > at && opens(moment)))),
    Home: () => go(0),
    End: () => go(last),
    " ": () => toggle.click(),
    "+": () => zoom.by(1),
    "=": () => zoom.by(1),
    "-": () => zoom.by(-1),
  };
  const mover = (label, key, title) => button(label, moves[key], { "aria-label": title, title });

  const swap = button("Creatures", () => {
    swap.textContent = body.classList.toggle("rostered") ? "Log" : "Creatures";
    show(at);
  }, { class: "swap" });

  body.classList.remove("rostered");
  redraw(body,
    el("div", { class: "view" }, stage, el("div", { class: "zoom" }, mover("+", "+", "Zoom in (+)"), mover("−", "-", "Zoom out (−)"))),
    caption,
    el("div", { class: "row transport" }, mover("«", "ArrowUp", "Previous turn (↑)"), mover("‹", "ArrowLeft", "Previous line (←)"), toggle,
      mover("›", "ArrowRight", "Next line (→)"), mover("»", "ArrowDown", "Next turn (↓)"), slider),
    roster,
    el("div", { class: "telling" }, el("div", { class: "row heading" }, heading, steps.list, swap),
      el("ol", { class: "log" }, lines,
        untold > 0 && el("li", { class: "wrong" }, `${untold} more lines are not shown. "houserule run" tells them all.`),
        mistakes.map(({ file, line, message }) => el("li", { class: "wrong" }, `${file}:${line}: ${message}`)))));
  if (last < 0) return { pause, press() {} };
  show(opening >= 0 ? opening : Math.max(0, moments.findIndex(({ type }) => type === "round")));
  if (!body.contains(document.activeElement)) toggle.focus();
  return {
    pause,
    press(event) {
      const ownKey = event.key === " " ? event.target.matches("button, select") : event.target.matches("select") && /Up|Down/.test(event.key);
      if (!moves[event.key] || ownKey || event.altKey || event.metaKey || event.ctrlKey) return;
      event.preventDefault();
      moves[event.key]();
    },
  };
}
