// Dialogs and notices.

import { guard } from "../address.js";
import { find, findAll, onClick } from "../dom.js";
import { say } from "../words.js";

const notice = find("#notice");
let fading = 0;

/** @param {string} selector */
export function open(selector) {
  const dialog = find(selector, HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
  guard();
  return dialog;
}

/** @param {string} selector */
export const close = (selector) => find(selector, HTMLDialogElement).close();

/**
 * @param {string} text
 * @param {boolean} [brief] Good news goes away by itself; a problem waits to be read.
 */
export function notify(text, brief = false) {
  // A modal dialog makes everything outside it unreachable.
  (findAll("dialog[open]").at(-1) ?? document.body).append(notice);
  notice.hidden = false;
  find("#notice p").textContent = text;
  clearTimeout(fading);
  if (brief) fading = window.setTimeout(dismiss, 5000);
}

export function dismiss() {
  notice.hidden = true;
}

/** @param {boolean} failed */
export function warnUnsaved(failed) {
  const warning = find("#unsaved");
  if (failed && warning.hidden) say(warning, "storage.failed");
  warning.hidden = !failed;
}

onClick("#notice button", dismiss);

for (const dialog of document.querySelectorAll("dialog")) {
  // The dialog itself is the target only on its backdrop and its padding.
  dialog.addEventListener("click", ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const inside = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
    const closer = target instanceof Element && target.closest("[data-close]");
    if (closer || (target === dialog && !inside && dialog.id !== "results")) dialog.close();
  });
  dialog.addEventListener("close", () => {
    if (dialog.contains(notice)) dismiss();
  });
}
