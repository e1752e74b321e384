// Taps and keys in a game. Each is reported with the point in the game that it belongs to.

import * as board from "../../board/board.js";
import { find, onClick } from "../../dom.js";
import { ask, interrupt, send } from "../../effect-queue.js";
import * as pace from "../../state/animation.js";
import { DOUBLE_TAP } from "../../widgets/double-taps.js";

export const panel = find("#panel");
export const tray = find("#tray");
export const moves = find("#moves");
export const roll = find("#roll", HTMLButtonElement);
export const hint = find("#hint", HTMLButtonElement);
export const undo = find("#undo", HTMLButtonElement);
export const redo = find("#redo", HTMLButtonElement);

const shortcuts = new Map(
  [hint, undo, redo].map((each) => [each.getAttribute("aria-keyshortcuts"), each]),
);

/** @type {Frame | undefined} */
let frame;
let lastTap = { at: "", time: 0 };

/** @param {Frame} [shown] The frame that taps belong to from now on. */
export function attend(shown) {
  frame = shown;
}

/**
 * Reports a tap or a key, and returns whether it did.
 * @param {Message} message
 * @param {UIEvent} [tap]
 */
export function act(message, tap) {
  const at = frame?.at;
  if (!at) return false;
  // After a short animation, or none, the rest of a double tap would land on the next choice.
  const echo = tap && tap.detail > 1 && tap.timeStamp - lastTap.time < DOUBLE_TAP;
  if (echo && at !== lastTap.at) return false;
  if (tap) lastTap = { at, time: tap.timeStamp };
  send({ ...message, at });
  return true;
}

/** @param {UIEvent} [tap] */
function rollDice(tap) {
  if (!roll.disabled && act({ type: "roll" }, tap)) roll.disabled = true;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { repeat, target } = event;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (!frame || modified || document.querySelector("dialog[open]")) return;
  if (target instanceof HTMLInputElement && target.type === "text") return;
  if (key === "b" && !repeat) ask({ type: "survey" });
  if (frame.replay) return;
  const { playable = [], picked } = frame;
  const button = /^[1-9]$/.test(key) ? moves.children[Number(key) - 1] : shortcuts.get(key);
  if (key === " " && !(target instanceof HTMLButtonElement)) {
    event.preventDefault();
    if (!repeat) (roll.disabled ? pace.hurry : rollDice)();
  } else if (button instanceof HTMLElement) {
    if (!repeat && !button.hidden) button.click();
  } else if ((key === "ArrowLeft" || key === "ArrowRight") && playable.length) {
    const next = playable.indexOf(picked ?? -1) + (key === "ArrowLeft" ? -1 : 1);
    act({ type: "pick", token: playable.at(next % playable.length) });
  }
}

roll.addEventListener("click", rollDice);
tray.addEventListener("click", rollDice);
addEventListener("keydown", onKey);
onClick("#hint", () => {
  if (!frame?.at) return;
  hint.ariaBusy = "true";
  ask({ type: "hint", at: frame.at }); // Not in turn: no move should wait for its download.
});
onClick("#undo", () => interrupt({ type: "undo" }));
onClick("#redo", () => interrupt({ type: "redo" }));
onClick("#board, #panel", ({ timeStamp }) => timeStamp - lastTap.time > DOUBLE_TAP && pace.hurry());
board.onTap((target, tap) => act({ type: "tap", ...target }, tap));
// After a dialog, Space should roll again, not reopen it.
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("close", () => frame && panel.focus({ preventScroll: true }));
}
