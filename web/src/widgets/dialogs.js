// Opens and closes the dialogs of the page, by their ids.

import { catchBack } from "../device/address.js";
import { find } from "../dom.js";
import * as openDialogs from "../state/open-dialogs.js";

export const all = [...document.querySelectorAll("dialog")];

/** @param {string} id */
export function open(id) {
  const dialog = find(`#${id}`, HTMLDialogElement);
  if (!openDialogs.isOpen(id)) dialog.showModal();
  openDialogs.add(id);
  catchBack();
  return dialog;
}

/** @param {string[]} ids */
export function close(...ids) {
  for (const id of ids) {
    find(`#${id}`, HTMLDialogElement).close();
    openDialogs.remove(id);
  }
}

/**
 * The open dialog that lies on top.
 * @param {string} [except]
 */
export function lastOpen(except) {
  const last = openDialogs.ids().findLast((id) => id !== except);
  return all.find(({ id }) => id === last);
}

for (const dialog of all) {
  const { id } = dialog;
  // The dialog itself is the target only on its backdrop and its padding.
  dialog.addEventListener("click", ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const inside = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
    const closer = target instanceof Element && target.closest("[data-close]");
    if (closer || (target === dialog && !inside && id !== "results")) close(id);
  });
  // The browser closes a dialog itself on Escape. It may leave out "cancel", and "close" comes a
  // frame late, by when the dialog may have been opened again. A file picker's "cancel" bubbles.
  dialog.addEventListener("cancel", ({ target }) => target === dialog && openDialogs.remove(id));
  dialog.addEventListener("close", () => dialog.open || openDialogs.remove(id));
}
