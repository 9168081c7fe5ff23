/** @fileoverview Has the editor complete the words of a rule file, each with its meaning. The server knows what fits where. */

import { desk } from "./campaign.js";
import { call } from "./server.js";

const WORD = /[\w$]/;

/**
 * @param {!AceEditor} editor
 * @param {!AceSession} session
 * @param {!AcePosition} position
 * @param {string} prefix
 * @param {function(?, !Array<!Object>)} offer
 * @return {!Promise<*>}
 */
async function getCompletions(editor, session, position, prefix, offer) {
  if (session.getMode().$id !== "ace/mode/drools" || editor.getReadOnly() || /^\d/.test(prefix)) return offer(null, []);
  const text = session.getValue();
  const at = session.doc.positionToIndex(position);
  // Only the word at the caret is replaced, so the rest of a name with a hyphen in it would come twice.
  if (/"[\w-]*-\w*$/.test(text.slice(Math.max(0, at - 80), at))) return offer(null, []);
  /** @type {!Array<!api.Word>} */
  const words = await call("complete", { desk: desk(), before: text.slice(0, at), after: text.slice(at) }).catch(() => []);
  // An answer about a word that the DM has left would close the list of the word that came after it.
  const now = session.doc.positionToIndex(editor.getCursorPosition());
  if (!/^[\w$]*$/.test(session.getValue().slice(Math.min(at, now), Math.max(at, now)))) return undefined;
  return offer(null, words.map(({ word, snippet, gives, meaning }, index) => (
    { caption: word, snippet, meta: gives, docText: meaning, score: words.length - index })));
}

/**
 * After a word that is whole already, as "then" and "end" are, Enter starts a new line.
 * @param {!AceEditor} editor
 * @return {*}
 */
function enter(editor) {
  const { completions } = editor.completer;
  if (!completions?.filtered.some(({ caption }) => caption === completions?.filterText)) return editor.completer.insertMatch();
  editor.completer.detach();
  return editor.insert("\n");
}

/** @param {!AceEditor} editor */
export function completeIn(editor) {
  ace.require("ace/autocomplete")["Autocomplete"].prototype["commands"]["Return"] = enter;
  // Ace would only narrow the list that is open, to nothing, where a dot calls for a new one.
  editor.commands.on("exec", ({ args }) => args === "." && editor.completer?.detach());
  editor.completers = [{ id: "vocabulary", identifierRegexps: [WORD], triggerCharacters: ["."], getCompletions }];
  editor.setOptions({ enableBasicAutocompletion: editor.completers, enableLiveAutocompletion: editor.completers });
}
