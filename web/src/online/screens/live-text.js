import { find } from "../../dom.js";
import { onlyChanges } from "../../widgets/only-changes.js";

/**
 * Writes a live region only when its text changes, since a screen reader reads out every write.
 * @param {string} selector
 */
export const liveText = (selector) =>
  onlyChanges((/** @type {string} */ text) => find(selector).replaceChildren(text));
