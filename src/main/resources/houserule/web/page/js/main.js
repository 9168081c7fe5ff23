// Starts the page, turns between its two screens, and ties an edit to all that follows from it.

import { drawAdvice } from "./advice.js";
import { campaign, discard, events, lookAtDisk, restore, saveAll, unsaved } from "./campaign.js";
import { changesMade, controls, events as controlEvents, readControls } from "./controls.js";
import { choose, toast } from "./dialogs.js";
import { byId, el, redraw, tabs } from "./dom.js";
import { drawEditorNote, load } from "./editor.js";
import { drawHome } from "./home/home.js";
import { showManual } from "./manual.js";
import { clearOdds, forgetOdds, outdateOdds, playOdds, showMistakes } from "./odds.js";
import { drawPanels } from "./prep/panels.js";
import { forgetView, readSheets } from "./prep/view.js";
import { outdateQuestions, refreshQuestions, turnTo } from "./questions.js";
import { drawRules } from "./rules.js";
import { finishTyping } from "./typing.js";
import { offerUndo } from "./undo.js";

const MILLISECONDS_AFTER_TYPING = 500;
const MILLISECONDS_BETWEEN_LOOKS = 2000;

const showMaking = tabs(byId("making"), (id) => {
  byId("bench").dataset.making = id;
  drawPanels();
});
const showAsking = tabs(byId("asking"), (id) => {
  if (id === "manual") showManual(byId("manual"), "first-rule");
  turnTo(id);
  drawAdvice();
});
let typing;

function replay(delay = 0) {
  clearTimeout(typing);
  outdateOdds();
  outdateQuestions();
  drawAdvice();
  if (!campaign.scenario) return;
  typing = setTimeout(() => {
    readControls();
    playOdds();
  }, delay);
}

async function route() {
  campaign.scenario = decodeURIComponent(location.hash.slice(1));
  controls.now = null;
  document.querySelectorAll("dialog.fight").forEach((dialog) => dialog.close());
  byId("home").hidden = Boolean(campaign.scenario);
  byId("bench").hidden = !campaign.scenario;
  redraw(byId("rules"));
  forgetView();
  drawHome();
  showTitle();
  showUnsaved();
  clearOdds();
  outdateQuestions({ clear: true });
  showMaking("encounter");
  showAsking("sim");
  if (campaign.scenario) await load(campaign.scenario).catch(({ message }) => toast(message));
  replay();
}

function showTitle() {
  const name = controls.now?.name || campaign.contents.scenarios.find(({ file }) => file === campaign.scenario)?.name || campaign.scenario;
  byId("where").textContent = name;
  document.title = `${name || campaign.contents.name} · Houserule`;
}

function showUnsaved() {
  const files = unsaved().map(({ file }) => file.split("/").at(-1));
  byId("unsaved").textContent = files.length > 0 ? `Unsaved: ${files.join(", ")}` : "";
  byId("save").hidden = !campaign.scenario && files.length === 0;
  byId("save").disabled = byId("discard").hidden = files.length === 0;
}

function showUnread() {
  redraw(byId("unread"), campaign.contents.unread.map(({ file, message }) => el("p", {}, el("strong", {}, file), `: ${message}`)));
}

async function save() {
  // A number that is still being typed counts once its box is left.
  const focused = document.activeElement;
  if (focused.matches("input[data-key]")) {
    focused.blur();
    focused.focus();
  }
  await changesMade();
  await saveAll();
}

events.addEventListener("text", ({ detail }) => {
  showUnsaved();
  replay(detail.typing ? MILLISECONDS_AFTER_TYPING : 0);
});
events.addEventListener("saved", showUnsaved);
events.addEventListener("listing", drawHome);
events.addEventListener("listing", showUnread);
controlEvents.addEventListener("read", () => {
  showTitle();
  if (controls.now.readable) readSheets();
  drawPanels();
  drawRules();
  refreshQuestions();
  showMistakes();
  drawEditorNote();
  finishTyping();
});

for (const id of ["runs", "seed"]) {
  byId(id).value = localStorage[id] ?? byId(id).value;
  byId(id).addEventListener("change", ({ target }) => {
    if (!target.reportValidity()) return;
    localStorage[id] = target.value;
    forgetOdds();
    replay();
  });
}
byId("save").addEventListener("click", save);
byId("discard").addEventListener("click", async () => {
  const files = unsaved().map(({ file }) => file).join(", ");
  const choice = await choose("Discard your edits?", el("p", {}, `${files} will be as on disk again.`), ["Keep them", "Discard"]);
  if (choice === "Discard") await discard();
});

const root = document.documentElement;
if (localStorage.theme) root.dataset.theme = localStorage.theme;
byId("theme").addEventListener("click", () => {
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  localStorage.theme = root.dataset.theme = dark ? "light" : "dark";
});

addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  save();
});
addEventListener("beforeunload", (event) => unsaved().length > 0 && event.preventDefault());
addEventListener("unhandledrejection", ({ reason }) => toast(reason.message));

// A failed look is not worth a message every two seconds: the next thing that the DM does will say what is wrong.
const keepLooking = () => setTimeout(async () => {
  if (!document.hidden) await lookAtDisk().catch(() => {});
  keepLooking();
}, MILLISECONDS_BETWEEN_LOOKS);

offerUndo();
// A scenario that was opened before its unsaved edits were back would leave the editor without them.
restore().then(() => {
  addEventListener("hashchange", route);
  return route();
}).then(keepLooking);
