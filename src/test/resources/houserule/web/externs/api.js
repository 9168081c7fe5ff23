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
 * @typedef {{partial: boolean, share: number, rows: !Array<!api.OddsRow>, advice: ?api.AdviceView,
 *     batch: {runs: number, seed: string}, trial: {fired: string, identical: boolean, rows: !Array<!api.Row>,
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

/**
 * @typedef {{name: string, scenarios: !Array<!api.Card>, parties: !Array<{file: string, members: !Array<string>}>, house_rules: !Array<string>,
 *     fresh: boolean, files: !Array<string>, stamp: string}}
 */
api.Contents;

/** @typedef {{card: {name: string, shelf: string}, file: string, on: boolean, listed: number, values: !Object<string, *>}} */
api.Switch;

/**
 * @typedef {{name: string, readable: boolean, lists_rules: boolean, rules: !Array<!api.Switch>, sides: !Array<!api.CreatureList>,
 *     written: !Object<string, *>, edition: string, editions: !Array<string>, forms: !api.KeyForms, mistakes: !Array<!api.Marked>}}
 */
api.Controls;

/** @typedef {{file: string, line: number, text: string, placing: boolean}} */
api.Naming;

/** @typedef {{name: string, path: !Array<string|number>, value: *}} */
api.Mention;

/** @typedef {{path: !api.Path, bare: boolean, fields: !Object<string, string>}} */
api.Member;
/**
 * @typedef {{title: string, role: string, file: string, path: !api.Path, fight: !api.Path, members: !Array<!api.Member>, emptied: boolean,
 *     mentions: !Array<!api.Mention>}}
 */
api.CreatureList;

/** @typedef {{name: string, cr: string, type: string, size: string}} */
api.Monster;

/** @typedef {{id: number, name: string, square: ?{x: number, y: number}, size: number, conscious: boolean}} */
api.Piece;

/** @typedef {!Array<string|number>} */
api.Path;

/** @typedef {{verb: string, path: !api.Path, value: *}} */
api.Edit;

/** @typedef {{file: string, text: string, version: string, shipped: boolean}} */
api.Document;

/** @typedef {{id: string, file: string, at: number}} */
api.Deleted;

/** @typedef {{text: string, others: !Object<string, string>, broken: !Array<string>}} */
api.FileMove;

/** @typedef {{name: string, summary: string}} */
api.RuleSummary;

/** @typedef {{editions: !Array<string>, rules: !Array<!api.RuleSummary>}} */
api.StartChoices;

/**
 * @typedef {{name: string, kind: string, many: boolean, choices: !Array<string>, min: ?number, max: ?number, required: boolean,
 *     otherwise: string, meaning: string}}
 */
api.Field;

/** @typedef {{name: string, rule: string, meaning: string, alone: string, fields: !Array<!api.Field>}} */
api.StepForm;

/**
 * @typedef {{steps: !Array<!api.StepForm>, fight: !Array<!api.Field>, tactics: !Array<!api.Field>, terrain: !Array<!api.Field>,
 *     morale: !Array<!api.Field>, retreat: !Array<!api.Field>, conditions: !Array<string>}}
 */
api.KeyForms;

/** @typedef {{whole: ?Object, base: ?Object, classes: ?Array<*>, usual_weapons: !Array<string>, notes: !Array<string>, mistakes: !Array<!api.Marked>}} */
api.SheetView;

/** @typedef {{file: string, path: !api.Path, sheet: !api.SheetView}} */
api.PlacedSheet;

/** @typedef {{creature: !Object, sheet: !api.SheetView}} */
api.Read;

/** @typedef {{name: string, of: string, also_called: !Array<string>, choices: !Object<string, !Array<string>>}} */
api.Calling;

/** @typedef {{name: string, level: number, classes: !Array<string>}} */
api.Spell;

/**
 * @typedef {{classes: !Array<!api.Calling>, subclasses: !Array<!api.Calling>, species: !Array<string>, backgrounds: !Array<string>,
 *     feats: !Array<string>, styles: !Array<string>, weapons: !Array<string>, magic_weapons: !Array<string>, armor: !Array<string>,
 *     shields: !Array<string>, items: !Array<string>, spells: !Array<!api.Spell>}}
 */
api.HeroOptions;

/** @typedef {{x: number, y: number}} */
api.Square;

/** @typedef {{name: string, friendly: boolean, size: number, square: ?api.Square, later: boolean, written: string}} */
api.Token;

/** @typedef {{letter: string, name: string, look: string, light: string}} */
api.TerrainKind;

/** @typedef {{rows: !Array<string>, map: {kinds: !Array<!api.TerrainKind>}, tokens: !Array<!api.Token>, complete: boolean}} */
api.FightLayout;

/** @typedef {{key: string, title: string, verdict: string, win: string, dies: string, drops: string, rounds: string, note: string}} */
api.OddsRow;

/** @typedef {{kind: string, who: string, to: number, field: string, value: string}} */
api.AdjustmentPart;

/** @typedef {{odds: !api.OddsRow, parts: !Array<!api.AdjustmentPart>}} */
api.Change;

/**
 * @typedef {{target: string, there_already: boolean, range: !Array<!api.OddsRow>, changes: !Array<!api.Change>,
 *     misses: !Array<!api.Change>, cut_short: boolean}}
 */
api.AdviceView;

/** @typedef {{saved: boolean, disk: !api.Document}} */
api.Saving;

/** @typedef {{disk: !api.Document, stretches: !Array<!api.Stretch>, copies: !Array<string>}} */
api.Merge;

/** @typedef {{scenario_text: string, party_text: string}} */
api.MovedParty;
