/** @fileoverview Preact, and the few hooks that the page's components share. A string child is always text. */

export const { h, render, Fragment } = preact;
export const { useEffect, useLayoutEffect, useRef } = preactHooks;

/**
 * A value that a component remembers. It is Preact's useState, in a shape whose type can be checked.
 * @param {T} first
 * @return {{value: T, set: function(T): undefined}}
 * @template T
 */
export function useValue(first) {
  const [value, set] = preactHooks.useState(first);
  return { value, set };
}

/**
 * Runs a task once its inputs have been still for a while. Its signal is aborted when they change again.
 * @param {function(!AbortSignal): *} task
 * @param {number} milliseconds
 * @param {!Array<*>} inputs
 */
export function useSettled(task, milliseconds, inputs) {
  useLayoutEffect(() => {
    const outdated = new AbortController();
    const timer = setTimeout(() => task(outdated.signal), milliseconds);
    return () => {
      clearTimeout(timer);
      outdated.abort();
    };
  }, inputs);
}

/**
 * A handler that is given what a box or a list now says.
 * @param {function(string): *} take
 * @return {function(!Event): *}
 */
export const withText = (take) => (event) => take(/** @type {!HTMLInputElement} */ (event.target).value);

/**
 * What a call answers, or null until it has. It is made again when its inputs change.
 * @param {function(): !Promise<*>} ask
 * @param {!Array<*>} inputs
 * @return {*}
 */
export function useAnswer(ask, inputs) {
  const answer = useValue(/** @type {*} */ (null));
  useSettled(async (signal) => {
    const given = await ask();
    if (!signal.aborted) answer.set(given);
  }, 0, inputs);
  return answer.value;
}
