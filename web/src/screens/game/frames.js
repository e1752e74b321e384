// The game screen: the board and the panel, frame by frame.

import * as board from "../../board/board.js";
import { badge } from "../../board/palette.js";
import { find } from "../../dom.js";
import * as animation from "../../state/animation.js";
import { tokenElement, unrolledDie } from "../../widgets/dice.js";
import { messageButton } from "../../widgets/message-button.js";
import { act, showControls } from "./controls.js";
import { showPlates } from "./plates.js";
import { showReplayControls } from "./replay.js";
import { alertTurn } from "./turn-alert.js";

const panel = find("#panel");
const tray = find("#tray");

let status = { headline: "", detail: "" };

/** @param {Frame} frame */
export function showFrame(frame) {
  animation.stopSkipping();
  board.show(frame);
  showPanel(frame, true);
  alertTurn(isYours(frame) ? frame.headline : undefined);
}

/** @param {Frame} frame */
const isYours = ({ toRoll, tappable }) => Boolean(toRoll || tappable);

/** Takes away everything that could be tapped, until the next frame. */
export function clearFrame() {
  showControls(undefined, true);
  alertTurn();
  showPlates({ seats: [], player: null });
}

/**
 * @param {Frame} frame
 * @param {boolean} isAtRest
 * @returns {HTMLElement[]} The tokens in the tray.
 */
export function showPanel(frame, isAtRest) {
  panel.className = `card ${frame.player ?? ""}`;
  panel.classList.toggle("yours", isYours(frame));
  showStatus(frame);
  showPlates(frame);
  const tokens = frame.tray.map((token, index) => trayItem(frame, token, index));
  tray.replaceChildren(...tokens, ...Array.from({ length: frame.toRoll ?? 0 }, unrolledDie));
  tray.classList.toggle("ready", Boolean(frame.toRoll));
  showControls(frame, isAtRest);
  find("#buttons").replaceChildren(...(frame.buttons ?? []).map(messageButton));
  if (frame.replay) showReplayControls(frame.replay);
  return tokens;
}

/** @param {Frame} frame Unchanged text is left alone, so that a screen reader does not repeat it. */
function showStatus(frame) {
  const { headline, detail, player } = frame;
  // The log tells what happens, so this speaks only when it has something to ask or to add.
  find("#status").ariaLive = isYours(frame) || frame.buttons || frame.choices ? "polite" : "off";
  if (detail !== status.detail) find("#detail").textContent = detail;
  if (headline !== status.headline) {
    find("#headline").replaceChildren(player ? badge(player) : "", headline);
  }
  status = { headline, detail };
}

/**
 * @param {Frame} frame
 * @param {TrayToken} token
 * @param {number} index
 */
function trayItem({ tappable, picked, tray: tokens }, token, index) {
  const pickable = Boolean(tappable) && !token.spent;
  const element = tokenElement(token, pickable);
  // In the roll-off, each die has to say whose it is.
  if (tokens.some(({ colour }) => colour !== token.colour)) element.append(badge(token.colour));
  if (pickable) {
    element.setAttribute("aria-pressed", `${index === picked}`);
    element.onclick = () => act({ type: "pick", token: index });
  }
  return element;
}
