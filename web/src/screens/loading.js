// The progress bar, and what is shown in its place when something fails.

import { find, onClick } from "../dom.js";
import { emitter } from "../emitter.js";
import { setScreen } from "../state/screen.js";
import * as dialogs from "../widgets/dialogs.js";
import { say } from "../widgets/translation.js";
import { offer } from "./home/offers.js";

/** The part of the bar for downloading. The rest is Python starting up. */
const DOWNLOAD = 0.9;

export let isLoaded = false;
/** How much of the download is here, from 0 to 1. */
export let arrived = 0;

const progress = emitter();
export const onProgress = progress.listen;

/** @param {string} key */
export const sayLoading = (key) => say(find("#loading-text"), key);

/** @param {number} share */
export function showProgress(share) {
  find("#loading progress", HTMLProgressElement).value = share * DOWNLOAD;
  arrived = share;
  progress.emit();
}

/** It may yet start, so nothing is given up. */
export function saySlow() {
  sayLoading("loading-slow");
  offer("retry-loading", true);
}

export function finishLoading() {
  find("#loading").hidden = true;
  offer("retry-loading", false);
  isLoaded = true;
  progress.emit();
}

/**
 * @param {string} key The phrase that says what went wrong.
 * @param {unknown} error
 */
export function fail(key, error) {
  console.error(error);
  dialogs.close(...dialogs.all.map(({ id }) => id));
  setScreen({ name: "failed" });
  find("#failure").hidden = false;
  say(find("#failure p"), key);
}

onClick("[data-retry]", () => location.reload());
