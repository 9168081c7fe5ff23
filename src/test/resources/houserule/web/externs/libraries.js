/**
 * @fileoverview The types of as much of Preact and Ace as the page uses, and of what browsers have gained lately.
 * @externs
 */

/** @const */
var preact = {};

/** @interface */
preact.VNode = function () {};

/**
 * @param {string|!Function} type
 * @param {?Object} props
 * @param {...*} children
 * @return {!preact.VNode}
 */
preact.h = function (type, props, children) {};

/**
 * @param {?preact.VNode} node
 * @param {!Element} parent
 */
preact.render = function (node, parent) {};

/** @type {!Function} */
preact.Fragment;

/** @const */
var preactHooks = {};

/**
 * @param {*} first
 * @return {!Array<?>}
 */
preactHooks.useState = function (first) {};

/**
 * @param {function(): *} effect
 * @param {!Array<*>=} inputs
 */
preactHooks.useEffect = function (effect, inputs) {};

/**
 * @param {function(): *} effect
 * @param {!Array<*>=} inputs
 */
preactHooks.useLayoutEffect = function (effect, inputs) {};

/**
 * @param {T} first
 * @return {{current: T}}
 * @template T
 */
preactHooks.useRef = function (first) {};

/** @type {{require: function(string): ?}} */
var ace;

/** @typedef {{row: number, column: number}} */
var AcePosition;

/** @typedef {{getMode: function(): {$id: string}, getValue: function(): string, doc: {positionToIndex: function(!AcePosition): number}}} */
var AceSession;

/** @typedef {{detach: function(), insertMatch: function(): *, completions: ?{filterText: string, filtered: !Array<{caption: string}>}}} */
var AceCompleter;

/**
 * @typedef {{getReadOnly: function(): boolean, setOptions: function(!Object), insert: function(string),
 *     getCursorPosition: function(): !AcePosition, commands: {on: function(string, function({args: *}): *)},
 *     completers: !Array<!Object>, completer: !AceCompleter}}
 */
var AceEditor;

/** @type {!Storage} */
var localStorage;

/**
 * @param {string} type
 * @param {function(?)} listener
 */
function addEventListener(type, listener) {}

/**
 * @param {string} query
 * @return {!MediaQueryList}
 */
function matchMedia(query) {}
