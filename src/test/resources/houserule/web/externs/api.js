/**
 * @fileoverview What the server takes and gives. Each is the Java record of the same name, in snake case.
 * @externs
 */

/** @const */
var api = {};

/** @typedef {{file: string, line: number, message: string}} */
api.Marked;

/** @typedef {{scenario: string, unsaved: !Object<string, string>, trying: string}} */
api.EditorState;

/** @typedef {{name: string, kind: string, first: string, min: number, max: number, means: string, choices: !Object<string, string>}} */
api.Blank;

/** @typedef {{id: string, group: string, say: string, extras: !Array<string>, branches: !Array<string>, table: boolean}} */
api.Sentence;

/** @typedef {!Object<string, !Array<string>>} */
api.Offered;

/**
 * @typedef {{id: string, group: string, say: string, people: !Object<string, string>, tests: !api.Offered,
 *     effects: !api.Offered, test_amounts: !api.Offered, effect_amounts: !api.Offered}}
 */
api.When;

/**
 * @typedef {{occasions: !Array<!api.When>, tests: !Array<!api.Sentence>, effects: !Array<!api.Sentence>,
 *     amounts: !Array<!api.Sentence>, blanks: !Array<!api.Blank>}}
 */
api.PhraseMenu;

/** @record */
api.Pick = class {
  constructor() {
    /** @type {string} */
    this.phrase;
    /** @type {string} */
    this.who;
    /** @type {!Object<string, string>} */
    this.values;
    /** @type {!Object<string, !api.Pick>} */
    this.amounts;
    /** @type {!Array<!Array<!api.Pick>>} */
    this.branches;
  }
};

/** @typedef {{when: string, tests: !Array<!api.Pick>, effects: !Array<!api.Pick>}} */
api.Part;

/** @typedef {{name: string, about: string, parts: !Array<!api.Part>}} */
api.RuleDraft;

/** @typedef {{rule: string, file: string, text: string}} */
api.Written;

/** @typedef {{written: ?api.Written, refusal: string}} */
api.Attempt;

/** @typedef {{figure: string, label: string, without: string, with: string, change: string, interval: string, beyond_luck: boolean}} */
api.Row;

/**
 * @typedef {{partial: boolean, share: number, batch: {runs: number, seed: string}, trial: {fired: string, identical: boolean, rows: !Array<!api.Row>,
 *     notes: !Array<string>}}}
 */
api.FindingView;

/** @typedef {{run: number, line: number, before: !Array<string>, with: !Array<string>, without: !Array<string>}} */
api.RuleSighting;

/** @typedef {{word: string, snippet: string, gives: string, meaning: string}} */
api.Word;

/** @typedef {{page: string, html: string, contents: !Array<{page: string, title: string}>}} */
api.Page;

/** @typedef {{page: string, anchor: string, heading: string, excerpt: string}} */
api.Found;

/** @typedef {{mine: string, theirs: string}} */
api.Stretch;

/** @typedef {{file: string, name: string, description: string, rules: ?Array<string>}} */
api.Card;

/** @typedef {{name: string, scenarios: !Array<!api.Card>, files: !Array<string>, stamp: string}} */
api.Contents;

/** @typedef {{card: {name: string, shelf: string}, file: string, on: boolean, listed: number, values: !Object<string, *>}} */
api.Switch;

/** @typedef {{name: string, lists_rules: boolean, rules: !Array<!api.Switch>, mistakes: !Array<!api.Marked>}} */
api.Controls;

/** @typedef {{file: string, line: number, text: string, placing: boolean}} */
api.Naming;

/** @typedef {{name: string, path: !Array<string|number>, value: *}} */
api.Mention;

/** @typedef {{title: string, file: string, path: !Array<string|number>, mentions: !Array<!api.Mention>}} */
api.CreatureList;

/** @typedef {{name: string, cr: string, type: string, size: string}} */
api.Monster;

/** @typedef {{id: number, name: string, square: ?{x: number, y: number}, size: number, conscious: boolean}} */
api.Piece;
