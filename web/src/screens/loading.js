// The progress bar, and what is shown in its place when something fails.

import { find, onClick } from "../dom.js";
import { say } from "../words.js";

/** The part of the bar for downloading. The rest is Python starting up. */
const DOWNLOAD = 0.9;

/** @param {string} key */
export const sayLoading = (key) => say(find("#loading-text"), key);

/** @param {number} share */
export function showProgress(share) {
  find("#loading progress", HTMLProgressElement).value = share * DOWNLOAD;
}

/** It may yet start, so nothing is given up. */
export function saySlow() {
  sayLoading("loading.slow");
  find("#loading [data-retry]").hidden = false;
}

export function finishLoading() {
  find("#loading").hidden = true;
}

/**
 * @param {string} key The phrase that says what went wrong.
 * @param {unknown} error
 */
export function fail(key, error) {
  console.error(error);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.documentElement.dataset.screen = "failed";
  find("#failure").hidden = false;
  say(find("#failure p"), key);
}

onClick("[data-retry]", () => location.reload());
