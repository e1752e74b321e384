// The game screen: the board and the panel, frame by frame.

import * as board from "../../board/board.js";
import { find } from "../../dom.js";
import * as animation from "../../state/animation.js";
import { tokenElement, unrolledDie } from "../../widgets/dice.js";
import { messageButton } from "../../widgets/message-button.js";
import { act, showControls } from "./controls.js";
import { showReplayControls } from "./replay.js";
import { showSeats } from "./seats.js";
import { alertTurn } from "./turn-alert.js";

const panel = find("#panel");
const tray = find("#tray");
const headlineElement = find("#headline");
const detailElement = find("#detail");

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
  showSeats({ seats: [], player: null });
}

/**
 * @param {Frame} frame
 * @param {boolean} isAtRest
 * @returns {HTMLElement[]} The tokens in the tray.
 */
export function showPanel(frame, isAtRest) {
  panel.className = frame.player ?? "";
  showStatus(frame);
  const tokens = frame.tray.map((token, index) => trayItem(frame, token, index));
  const dice = frame.tray.map(({ colour }, index) => ({ colour, element: tokens[index] }));
  const held = dice.filter(({ colour }) => colour === frame.player).map(({ element }) => element);
  // Until it rolls, a seat has blank dice.
  const blank = held.length ? 0 : (frame.toRoll ?? frame.dice);
  tray.replaceChildren(...held, ...Array.from({ length: frame.player ? blank : 0 }, unrolledDie));
  tray.classList.toggle("ready", Boolean(frame.toRoll));
  showSeats(frame, frame.player ? [] : dice);
  showControls(frame, isAtRest);
  find("#buttons").replaceChildren(...(frame.buttons ?? []).map(messageButton));
  if (frame.replay) showReplayControls(frame.replay);
  return tokens;
}

/** @param {Frame} frame Unchanged text is left alone, so that a screen reader does not repeat it. */
function showStatus(frame) {
  const { headline, detail } = frame;
  // The log tells what happens, so these speak only when they have something to ask or to add.
  const live = isYours(frame) || frame.buttons || frame.choices ? "polite" : "off";
  headlineElement.ariaLive = detailElement.ariaLive = live;
  if (headline !== status.headline) headlineElement.textContent = headline;
  if (detail !== status.detail) detailElement.textContent = detail;
  detailElement.classList.toggle("explains", Boolean(frame.explains));
  detailElement.dataset.verdict = frame.verdict ?? "";
  status = { headline, detail };
}

/**
 * @param {Frame} frame
 * @param {TrayToken} token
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
