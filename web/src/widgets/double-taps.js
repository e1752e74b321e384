// Keeps one gesture from counting twice.

/** Milliseconds. */
export const DOUBLE_TAP = 350;

/** @type {{dialog?: Element | null, button?: Element | null, time: number}} */
let last = { time: 0 };

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * The second tap of a double tap is not meant for whatever the first has put under the finger.
 * @param {MouseEvent} event
 */
function onTap(event) {
  const { type, detail, target, timeStamp: time } = event;
  if (!detail || !(target instanceof Element)) return;
  const [dialog, button] = [target.closest("dialog, #laying"), target.closest("button")];
  const isOtherButton = button !== last.button && time - last.time < DOUBLE_TAP;
  if (detail > 1 && (dialog !== last.dialog || isOtherButton)) ignore(event);
  else if (type === "click") last = { dialog, button, time };
}

/** @param {KeyboardEvent} event A held Enter presses a button again and again. */
function onKey(event) {
  const { key, repeat, target } = event;
  const isButton = target instanceof HTMLButtonElement && !target.closest("#replay");
  if (key === "Enter" && repeat && isButton) ignore(event);
}

export function ignoreDoubleTaps() {
  addEventListener("mousedown", onTap, { capture: true }); // It would select a word.
  addEventListener("click", onTap, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}
