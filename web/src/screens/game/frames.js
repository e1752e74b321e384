// The game screen: the board and the panel, frame by frame.

import * as board from "../../board/board.js";
import { badge } from "../../board/palette.js";
import * as sound from "../../device/sound.js";
import { find } from "../../dom.js";
import * as animation from "../../state/animation.js";
import { tokenElement, tumble, unrolledDie } from "../../widgets/dice.js";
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

/** @param {Effects["animate"]} beat */
export async function animate({ frame, tumble: rolling, travel, cheer, ...beat }) {
  if (animation.isSkipping()) return;
  const { pause = 0 } = beat;
  const tokens = showPanel(frame, false);
  if (beat.sound) sound.play(beat.sound, rolling);
  if (travel && !travel.struck) sound.play("hops", travel.time, travel.via.length + 1);
  if (travel) await board.travelTo(frame, travel);
  // Pieces that move together glide while the dice roll or the pause passes.
  const gliding = travel ? undefined : board.glideTo(frame, rolling || pause);
  if (rolling) await tumble(tokens, frame.tray, rolling);
  if (cheer) await board.showBonus(cheer, pause);
  else await (travel ? board.land(travel.piece, pause) : animation.wait(pause));
  await gliding;
}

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
function showPanel(frame, isAtRest) {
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
