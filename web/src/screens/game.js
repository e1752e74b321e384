// The game screen: it shows frames, and reports taps and keys with the point they belong to.

import * as board from "../board/board.js";
import { badge } from "../board/palette.js";
import { send } from "../director.js";
import { find, make, makeSvg, sleep } from "../dom.js";
import { tokenElement, tumble, unrolledDie } from "./dice.js";
import { showReplayControls } from "./replay.js";

const DOUBLE_TAP = 350;

const panel = find("#panel");
const tray = find("#tray");
const moves = find("#moves");
const roll = find("#roll", HTMLButtonElement);

/** @type {Frame | undefined} */
let frame;
let lastTap = { at: "", time: 0 };

/** @param {Frame} next */
export function showFrame(next) {
  board.show(next);
  showPanel(next);
}

/** @param {Beat} beat */
export async function playBeat({ frame: next, tumble: rolling, travel, cheer, pause = 0 }) {
  showPanel(next);
  if (travel) await board.travelTo(next, travel);
  else board.show(next);
  if (rolling) await tumble(tray, rolling);
  await (cheer ? board.cheer(cheer, pause) : sleep(pause));
}

/** Takes away everything that could be tapped, until the next frame. */
export function clearFrame() {
  frame = undefined;
  roll.disabled = true;
  moves.replaceChildren();
  find("#plates").replaceChildren();
}

/** @param {Frame} next */
function showPanel(next) {
  const hadFocus = panel.contains(document.activeElement);
  frame = next;
  panel.className = `card ${next.player ?? ""}`;
  panel.classList.toggle("yours", Boolean(next.toRoll || next.tappable));
  setText("#detail", next.detail);
  if (find("#headline").textContent !== next.headline) {
    find("#headline").replaceChildren(next.player ? badge(next.player) : "", next.headline);
  }
  find("#plates").replaceChildren(...next.seats.map((seat) => plate(seat, next.player)));
  tray.replaceChildren(
    ...next.tray.map((token, index) => trayItem(next, token, index)),
    ...Array.from({ length: next.toRoll ?? 0 }, unrolledDie),
  );
  tray.classList.toggle("ready", Boolean(next.toRoll));
  moves.replaceChildren(...(next.tappable ? (next.choices ?? []) : []).map(moveButton));
  roll.disabled = !next.toRoll;
  if (next.replay) showReplayControls(next.replay);
  // The focused button may just have gone; the keyboard should not be sent back to the top.
  const { activeElement } = document;
  if (hadFocus && (!panel.contains(activeElement) || (activeElement === roll && roll.disabled))) {
    panel.focus({ preventScroll: true });
  }
}

/**
 * @param {string} selector
 * @param {string} text Left alone if unchanged, so that a screen reader does not repeat it.
 */
function setText(selector, text) {
  if (find(selector).textContent !== text) find(selector).textContent = text;
}

/** Marks a seat that the computer plays. */
function robot() {
  const d =
    "M7 0h2v3h4l1 1v3h2v4h-2v3l-1 1H3l-1-1v-3H0V7h2V4l1-1h4zM4.5 6v3h2V6zm5 0v3h2V6zM5 11v1.5h6V11z";
  return makeSvg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, makeSvg("path", { d }));
}

/**
 * @param {Frame["seats"][0]} seat
 * @param {string | null} player
 */
function plate({ colour, name, level, partner }, player) {
  const className = `plate ${colour} ${board.cornerOf(colour)}${colour === player ? " active" : ""}`;
  return make(
    "div",
    { className },
    badge(colour),
    partner ? badge(partner) : "",
    make("bdi", {}, name),
    level ? make("small", {}, robot(), level) : "",
  );
}

/**
 * @param {Frame} shown
 * @param {Token} token
 * @param {number} index
 */
function trayItem({ tappable, picked }, token, index) {
  const pickable = Boolean(tappable) && !token.spent;
  const element = tokenElement(token, pickable);
  if (pickable) {
    element.setAttribute("aria-pressed", `${index === picked}`);
    element.onclick = () => act({ type: "pick", token: index });
  }
  return element;
}

/**
 * @param {Choice} choice
 * @param {number} index
 */
function moveButton({ step, count, route, outcome }, index) {
  const button = make(
    "button",
    { type: "button", className: index === frame?.shown ? "primary" : "light" },
    make("b", {}, route),
    " ",
    make("small", {}, outcome),
  );
  button.setAttribute("aria-keyshortcuts", `${index + 1}`);
  button.onclick = (event) => {
    if (!act({ type: "move", step, count }, event)) return;
    // The move is shown only once it is saved, but the tap is acknowledged at once.
    button.className = "primary";
    for (const other of moves.querySelectorAll("button")) other.disabled = other !== button;
  };
  button.onpointerenter = button.onfocus = () => board.preview(index);
  button.onpointerleave = button.onblur = () => board.preview(undefined);
  return button;
}

/**
 * Reports a tap or a key, and returns whether it did.
 * @param {Message} message
 * @param {UIEvent} [tap]
 */
function act(message, tap) {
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
  const { key, target } = event;
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (!frame || frame.replay || modified || document.querySelector("dialog[open]")) return;
  const { playable = [], picked = 0 } = frame;
  if (key === " " && !(target instanceof HTMLButtonElement)) {
    event.preventDefault();
    if (!event.repeat) rollDice();
  } else if (/^[1-9]$/.test(key) && !event.repeat) {
    const button = moves.children[Number(key) - 1];
    if (button instanceof HTMLElement) button.click();
  } else if ((key === "ArrowLeft" || key === "ArrowRight") && playable.length) {
    const next = playable.indexOf(picked) + (key === "ArrowLeft" ? -1 : 1);
    act({ type: "pick", token: playable.at(next % playable.length) });
  }
}

roll.addEventListener("click", rollDice);
tray.addEventListener("click", rollDice);
addEventListener("keydown", onKey);
board.onTap((piece, previewed, tap) => act({ type: "tap", piece, previewed }, tap));
// After a dialog, Space should roll again, not reopen it.
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("close", () => frame && panel.focus({ preventScroll: true }));
}
