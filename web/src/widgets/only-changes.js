import { language } from "../text/words.js";

/**
 * Skips a redraw that would change nothing, and so would only close a menu or repeat a sentence.
 * @template T
 * @param {(value: T) => void} show
 */
export function onlyChanges(show) {
  let last = "";
  return (/** @type {T} */ value) => {
    const now = language + JSON.stringify(value);
    if (now !== last) show(value);
    last = now;
  };
}
