// The one notice, over the page or inside a dialog.

import { find, onClick } from "../dom.js";
import { isOpen } from "../state/open-dialogs.js";
import * as dialogs from "./dialogs.js";

const notice = find("#notice");
const undoButton = find("#notice .undo");

/** @type {HTMLDialogElement | undefined} */
let host;
let dismissal = 0;

/**
 * @param {string} text
 * @param {boolean} [brief] Good news goes away by itself; a problem waits to be read.
 */
export function notify(text, brief = false) {
  // A modal dialog makes everything outside it unreachable. A progress bar is about to close.
  host = dialogs.lastOpen("long-game");
  (host ?? document.body).append(notice);
  notice.hidden = false;
  undoButton.hidden = true;
  find("#notice p").textContent = text;
  clearTimeout(dismissal);
  if (brief) dismissal = setTimeout(dismissNotice, 5000);
}

export function dismissNotice() {
  notice.hidden = true;
}

/**
 * @param {string} text What has just been done.
 * @param {() => void} undo
 */
export function offerUndo(text, undo) {
  notify(text);
  undoButton.hidden = false;
  undoButton.onclick = undo;
}

onClick("#notice button", dismissNotice);
for (const dialog of dialogs.all) {
  dialog.addEventListener("close", () => dialog === host && !isOpen(dialog.id) && dismissNotice());
}
