// Dialogs and notices.

import { guard } from "../device/address.js";
import { find, findAll, onClick } from "../dom.js";

const notice = find("#notice");
const undoButton = find("#notice .undo");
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
 * Waits until none of some dialogs is open.
 * @param {string} selector
 */
export async function closed(selector) {
  const dialog = findAll(selector).find((each) => each.hasAttribute("open"));
  if (!dialog) return;
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  await closed(selector);
}

/**
 * @param {string} text
 * @param {boolean} [brief] Good news goes away by itself; a problem waits to be read.
 */
export function notify(text, brief = false) {
  // A modal dialog makes everything outside it unreachable. A progress bar is about to close.
  (findAll("dialog[open]:not(#long-game)").at(-1) ?? document.body).append(notice);
  notice.hidden = false;
  undoButton.hidden = true;
  find("#notice p").textContent = text;
  clearTimeout(fading);
  if (brief) fading = window.setTimeout(dismiss, 5000);
}

export function dismiss() {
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
    if (dialog.contains(notice) && !dialog.open) dismiss();
  });
}
