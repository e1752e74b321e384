// The buttons, taps and keys of a game. Each is reported with the point in the game that it is for.

import * as board from "../../board/board.js";
import { find, make, onClick } from "../../dom.js";
import { ask, interrupt, send } from "../../effect-queue.js";
import * as animation from "../../state/animation.js";
import { isAnyOpen } from "../../state/open-dialogs.js";
import * as dialogs from "../../widgets/dialogs.js";
import { DOUBLE_TAP } from "../../widgets/double-taps.js";
import { askForDescription } from "./board-description.js";

/**
 * A message without the point in the game, which `act` adds.
 * @typedef {{[K in keyof Messages]: Omit<Messages[K], "at">}["roll" | "move" | "pick" | "tap"]} Gesture
 */

const [roll, hint, answer, undo, redo] = ["#roll", "#hint", "#answer", "#undo", "#redo"].map(
  (selector) => find(selector, HTMLButtonElement),
);

/** @type {Frame | undefined} The frame that taps belong to. */
let frame;
/** @type {Frame | undefined} The last that was no part of an animation, so Undo stays put in one. */
let restingFrame;
let mayRoll = false;
/** @type {{choice: Choice, button: HTMLButtonElement}[]} */
let moves = [];
/** @type {number | undefined} The move that has been sent and is not yet shown. */
let chosen;
let lastTap = { at: "", time: 0 };

/**
 * @param {Frame | undefined} next With none, there is nothing to tap.
 * @param {boolean} isAtRest
 */
export function showControls(next, isAtRest) {
  frame = next;
  if (isAtRest) restingFrame = next;
  mayRoll = Boolean(next?.toRoll);
  chosen = undefined;
  const choices = (next?.tappable && next.choices) || [];
  moves = choices.map((choice, index) => ({ choice, button: moveButton(choice, index) }));

  find("#moves").replaceChildren(...moves.map(({ button }) => button));
  roll.disabled = !mayRoll;
  hint.hidden = restingFrame?.hint === undefined;
  hint.disabled = !next?.hint;
  answer.disabled = !next?.answer;
  undo.hidden = restingFrame?.undo === undefined;
  undo.disabled = !restingFrame?.undo;
  redo.hidden = !next?.redo;
  stopWaitingForHint();
}

export function stopWaitingForHint() {
  hint.ariaBusy = null;
}

/**
 * Reports a tap or a key, and returns whether it did.
 * @param {Gesture} message
 * @param {UIEvent} [tap]
 */
export function act(message, tap) {
  const at = frame?.at;
  if (!at) return false;
  // After a short animation, or none, the rest of a double tap would land on the next choice.
  const isSecondTap = tap && tap.detail > 1 && tap.timeStamp - lastTap.time < DOUBLE_TAP;
  if (isSecondTap && at !== lastTap.at) return false;
  if (tap) lastTap = { at, time: tap.timeStamp };
  send({ ...message, at });
  return true;
}

/**
 * @param {Choice} choice
 * @param {number} index
 */
function moveButton({ action, caption, chance, best, captures }, index) {
  const button = make(
    "button",
    { type: "button", className: index === frame?.shown ? "primary" : "light" },
    make("b", {}, best ? "★\xa0" : "", action),
    " ",
    make("small", {}, caption),
    ...(chance ? [" ", make("small", {}, chance)] : []),
  );
  button.classList.toggle("captures", captures && !chance);
  button.setAttribute("aria-keyshortcuts", `${index + 1}`);
  button.onclick = (event) => chooseMove(index, event);
  button.onpointerenter = button.onfocus = () => board.preview(index);
  button.onpointerleave = button.onblur = () => board.preview(undefined);
  return button;
}

/**
 * @param {number} index
 * @param {UIEvent} tap
 */
function chooseMove(index, tap) {
  if (!moves[index] || index !== (chosen ?? index)) return;
  const { choice, button } = moves[index];
  if (!act({ type: "move", step: choice.step, count: choice.count }, tap)) return;
  // The move is shown only once it is saved, but the tap is acknowledged at once.
  chosen = index;
  button.className = "primary";
  for (const other of moves) other.button.disabled = other.button !== button;
}

/** @param {UIEvent} [tap] */
function rollDice(tap) {
  if (!mayRoll || !act({ type: "roll" }, tap)) return;
  mayRoll = false;
  roll.disabled = true;
}

function askForHint() {
  if (!frame?.hint || !frame.at) return;
  hint.ariaBusy = "true";
  ask({ type: "hint", at: frame.at }); // Not in turn: no move should wait for its download.
}

const undoMove = () => restingFrame?.undo && interrupt({ type: "undo" });
const redoMove = () => frame?.redo && interrupt({ type: "redo" });

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { repeat, target } = event;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (!frame || modified || isAnyOpen()) return;
  if (target instanceof HTMLInputElement && target.type === "text") return;
  if (key === "b" && !repeat) askForDescription();
  if (frame.replay) return;
  const { playable = [], picked } = frame;
  if (key === " " && !(target instanceof HTMLButtonElement)) {
    event.preventDefault();
    if (!repeat) (mayRoll ? rollDice : animation.skip)();
  } else if ((key === "ArrowLeft" || key === "ArrowRight") && playable.length) {
    const next = playable.indexOf(picked ?? -1) + (key === "ArrowLeft" ? -1 : 1);
    act({ type: "pick", token: playable.at(next % playable.length) ?? 0 });
  } else if (!repeat) {
    if (/^[1-9]$/.test(key)) chooseMove(Number(key) - 1, event);
    if (key === "h") askForHint();
    if (key === "u") undoMove();
    if (key === "r") redoMove();
  }
}

addEventListener("keydown", onKey);
onClick("#roll, #table", rollDice);
onClick("#hint", askForHint);
onClick("#answer", () => frame?.answer && send(frame.answer));
onClick("#undo", undoMove);
onClick("#redo", redoMove);
onClick("#table, #panel", ({ timeStamp }) => {
  if (timeStamp - lastTap.time > DOUBLE_TAP) animation.skip();
});
board.onTap((target, tap) => act({ type: "tap", ...target }, tap));
// After a dialog, Space should roll again, not reopen it.
for (const dialog of dialogs.all) {
  dialog.addEventListener("close", () => frame && find("#panel").focus({ preventScroll: true }));
}
