// Keeps one gesture from counting twice.

/** @type {Element | null} */
let tappedIn = null;

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * The second tap of a double tap is not meant for a dialog that the first one opened, or for
 * what lay under one that it closed.
 * @param {MouseEvent} event
 */
function onClick(event) {
  if (!event.detail || !(event.target instanceof Element)) return;
  const dialog = event.target.closest("dialog");
  if (event.detail > 1 && dialog !== tappedIn) swallow(event);
  else tappedIn = dialog;
}

/** @param {KeyboardEvent} event A held Enter presses a button again and again. */
function onKey(event) {
  const { key, repeat, target } = event;
  const isButton = target instanceof HTMLButtonElement && !target.closest("#replay");
  if (key === "Enter" && repeat && isButton) swallow(event);
}

export function ignoreSlips() {
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}
