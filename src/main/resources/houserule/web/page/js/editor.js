// The text editor, for DRL and YAML, with mistakes marked on their lines.

import { campaign, events, open, write } from "./campaign.js";
import { completeIn } from "./completion.js";
import { controls, readControls } from "./controls.js";
import { byId, el, redraw } from "./dom.js";
import { create, pathFor } from "./files.js";
import { asOneStep } from "./history.js";
import { showManual } from "./manual.js";
import { overridesOf, switchOn } from "./switches.js";
import { undo } from "./undo.js";

const MODES = { drl: "drools", yaml: "yaml", yml: "yaml", json: "json" };
const HINTS = {
  own: "The odds follow as you type. Ctrl+S saves. Esc leaves the editor, and Enter goes back in.",
  rule: "Ctrl+Space lists what fits here, and F1 looks a word up in the manual. Ctrl+S saves. Esc leaves the editor.",
  shipped: "This is the program's own file. A copy is yours to change, and joins your house rules.",
  base: "This is the base game, which is here to read. A house rule can change what it does.",
};

ace.config.set("useStrictCSP", true);
ace.config.set("basePath", "ace/src-min-noconflict");
const { Range } = ace.require("ace/range");
const editor = ace.edit("editor", {
  showPrintMargin: false, showFoldWidgets: false, enableKeyboardAccessibility: true, theme: { cssClass: "ace-houserule" },
});
editor.commands.removeCommands(["showSettingsMenu", "openCommandPallete", "gotoline", "goToNextError", "goToPreviousError"]);
editor.container.classList.add("ace-houserule");
completeIn(editor);
editor.commands.addCommand({
  name: "lookUp", bindKey: "F1", readOnly: true,
  exec() {
    byId("tab-manual").click();
    showManual(byId("manual"), "", editor.getSelectedText() || editor.session.getTextRange(editor.selection.getWordRange()).trim());
  },
});

// There is one history for all tabs, in place of the editor's own.
editor.commands.addCommands([
  { name: "undo", bindKey: { win: "Ctrl-Z", mac: "Command-Z" }, readOnly: true, exec: () => void undo(true) },
  { name: "redo", bindKey: { win: "Ctrl-Shift-Z|Ctrl-Y", mac: "Command-Shift-Z|Command-Y" }, readOnly: true, exec: () => void undo(false) },
]);

/** By file: its document, and the session that holds its cursor. */
const sessions = new Map();
let mistakes = [];
let following = false;

function sessionOf(document) {
  if (!sessions.has(document.file)) {
    const ending = document.file.split(".").at(-1).toLowerCase();
    const session = ace.createEditSession(document.text);
    session.setOptions({ useWorker: false, tabSize: ending === "drl" ? 4 : 2, useSoftTabs: true, wrap: ending !== "drl" });
    session.setMode(`ace/mode/${MODES[ending] ?? "text"}`);
    session.on("change", () => following || write(document, session.getValue(), { typing: true }));
    sessions.set(document.file, { document, session });
  }
  return sessions.get(document.file).session;
}

/** Replaces only the stretch that differs, and leaves the cursor after it. */
function show(session, text) {
  const old = session.getValue();
  const most = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === text[head]) head++;
  while (tail < most - head && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const [from, to] = [head, old.length - tail].map((index) => session.doc.indexToPosition(index, 0));
  const end = session.doc.replace(Range.fromPoints(from, to), text.slice(head, text.length - tail));
  if (session.getValue() !== text) session.doc.setValue(text);
  session.selection.moveTo(end.row, end.column);
}

/** Shows what a control, an undo or another program has changed. */
function follow() {
  following = true;
  for (const { document, session } of sessions.values()) {
    if (session.getValue() !== document.text) show(session, document.text);
  }
  following = false;
}

/** Puts a file in the editor without turning to it. */
export async function load(file) {
  const document = await open(file);
  controls.editing = file;
  editor.setSession(sessionOf(document));
  editor.setReadOnly(document.shipped);
  const kind = !document.shipped ? (file.startsWith("rules/") ? "rule" : "own") : /^rules\/(core|srd)\//.test(file) ? "base" : "shipped";
  byId("copy-rule").hidden = kind !== "shipped";
  byId("editor-hint").textContent = HINTS[kind];
  listFiles();
  drawEditorNote();
  mark(mistakes);
}

export async function edit(file, line = 0) {
  await load(file);
  byId("tab-files").click();
  byId("files").scrollIntoView({ block: "nearest" });
  editor.resize(true);
  if (line > 0) editor.gotoLine(line, 0, false);
  editor.focus();
  await readControls();
}

export function mark(all) {
  mistakes = all;
  const { session } = editor;
  const here = all.filter(({ file, line }) => file === controls.editing && line > 0);
  session.setAnnotations(here.map(({ line, message }) => ({ row: line - 1, column: 0, text: message, type: "error" })));
  Object.values(session.getMarkers()).filter(({ clazz }) => clazz === "faulty").forEach(({ id }) => session.removeMarker(id));
  here.forEach(({ line }) => session.addMarker(new Range(line - 1, 0, line - 1, Infinity), "faulty", "fullLine"));
}

/** Says why an edit to a rule's file would leave the odds as they are. */
export function drawEditorNote() {
  const rule = controls.now?.rules.find(({ file }) => file === controls.editing);
  byId("editor-note").textContent = rule && !rule.on ? "This rule is off in this scenario, so the odds don't follow it." : overridesOf(controls.editing);
}

function listFiles() {
  const files = [...new Set([...campaign.contents.files, controls.editing])].filter(Boolean);
  const folderOf = (file) => file.slice(0, file.lastIndexOf("/") + 1);
  redraw(byId("file"), [...new Set(files.map(folderOf))].sort().map((folder) => el("optgroup", { label: folder },
    files.filter((file) => folderOf(file) === folder).map((file) => el("option", { selected: file === controls.editing }, file)))));
}

events.addEventListener("text", ({ detail }) => detail.typing || follow());
events.addEventListener("listing", async () => {
  listFiles();
  const document = campaign.scenario && controls.editing && await open(controls.editing);
  if (document && !document.shipped && !document.version && !document.text) await load(campaign.scenario);
  else if (document && document.shipped !== editor.getReadOnly()) await load(document.file);
});
byId("file").addEventListener("change", ({ target }) => load(target.value).then(readControls));
byId("copy-rule").addEventListener("click", () => asOneStep(async () => {
  const name = controls.editing.replace(/.*\/|\.drl$/gi, "");
  const file = await create(pathFor("rules/house", name, "drl"), editor.getValue());
  await switchOn(name);
  await edit(file);
}));
