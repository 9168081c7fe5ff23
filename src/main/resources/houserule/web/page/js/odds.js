// Keeps the odds, and the list of mistakes, in step with what is being edited.

import { campaign } from "./campaign.js";
import { controls } from "./controls.js";
import { button, byId, el, redraw } from "./dom.js";
import { edit, mark } from "./editor.js";
import { inquire, stop } from "./lab.js";
import { known, look } from "./prep/view.js";
import { drawReport } from "./report.js";
import { drawTiles } from "./tiles.js";

let lastWhole = null;
let mistakes = [];

/** After another scenario, seed or number of runs, no earlier figure is fit to compare with. */
export function forgetOdds() {
  lastWhole = null;
}

export function clearOdds() {
  forgetOdds();
  mistakes = [];
  redraw(byId("tiles"), el("p", { class: "hint" }, "Setting the table… The first time, the rules take some seconds to compile."));
  redraw(byId("sim"));
  redraw(byId("mistakes"));
}

export function outdateOdds() {
  stop();
  byId("bench").dataset.state = "waiting";
}

export function playOdds() {
  outdateOdds();
  play();
}

async function play() {
  try {
    const whole = await inquire("SIM", byId("progress"), (answer) => {
      byId("bench").dataset.state = answer.partial ? "playing" : "done";
      showMistakes([]);
      drawTiles(answer, lastWhole);
      known.fights = answer.rows;
      look();
      drawReport(byId("sim"), answer);
    });
    lastWhole = whole ?? lastWhole;
  } catch (error) {
    byId("bench").dataset.state = "faulty";
    if (!lastWhole) redraw(byId("tiles"), el("p", { class: "hint" }, "There are no odds yet. See why below."));
    showMistakes(error.mistakes ?? [{ file: "", line: 0, message: error.message }]);
  }
}

export function showMistakes(found = mistakes) {
  mistakes = found;
  // A side that was just emptied is about to be filled again, so what it needs is a prompt.
  const emptied = found.length > 0 && controls.now?.sides.find((side) => side.emptied && side.role !== "allies");
  byId("bench").toggleAttribute("data-emptied", Boolean(emptied));
  if (emptied) {
    mark([]);
    const [side, step] = emptied.title.split(", ");
    redraw(byId("mistakes"), el("p", { class: "empty" }, `Add ${emptied.role === "party" ? "a hero" : "an enemy"} under “${side}”${step ? ` in ${step}` : ""}, and the odds come back.`));
    return;
  }
  const all = [...new Map([...found, ...(controls.now?.mistakes ?? [])].map((each) => [JSON.stringify(each), each])).values()];
  mark(all);
  redraw(byId("mistakes"), all.length > 0 && el("ul", {}, all.map(({ file, line, message }) => {
    const place = line > 0 ? `${file}, line ${line}` : file;
    return el("li", {},
      campaign.contents.files.includes(file) ? button(place, () => edit(file, line), { class: "link" }) : el("strong", {}, place),
      el("p", {}, message));
  })));
}
