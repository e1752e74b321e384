// The game screen: the board and the panel, frame by frame.

import * as board from "../../board/board.js";
import { badge } from "../../board/palette.js";
import * as sound from "../../device/sound.js";
import { find, icon, make } from "../../dom.js";
import * as pace from "../../state/animation.js";
import { messageButton } from "../../widgets/deleted-row.js";
import { tokenElement, tumble, unrolledDie } from "../../widgets/dice.js";
import { act, attend, hint, moves, panel, redo, roll, tray, undo } from "./controls.js";
import { showReplayControls } from "./replay.js";
import * as attention from "./turn-alert.js";

/** @param {Frame} next */
export function showFrame(next) {
  pace.settle();
  board.show(next);
  showPanel(next);
  hint.hidden = next.hint === undefined;
  undo.hidden = next.undo === undefined;
  undo.disabled = !next.undo;
  attention.call(isYours(next) ? next.headline : undefined);
}

/** @param {Frame} shown */
const isYours = ({ toRoll, tappable }) => Boolean(toRoll || tappable);

/** @param {Beat} beat */
export async function playBeat({ frame: next, tumble: rolling, travel, cheer, ...beat }) {
  if (pace.isHurried()) return;
  const { pause = 0 } = beat;
  showPanel(next);
  if (beat.sound) sound.play(beat.sound, rolling);
  if (travel && !travel.struck) sound.play("hops", travel.time, travel.via.length + 1);
  if (travel) await board.travelTo(next, travel);
  else board.show(next);
  if (rolling) await tumble(tray, next.tray, rolling);
  if (cheer) await board.cheer(cheer, pause);
  else await (travel ? board.land(travel.piece, pause) : pace.linger(pause));
}

/** Takes away everything that could be tapped, until the next frame. */
export function clearFrame() {
  attend();
  roll.disabled = true;
  hint.hidden = undo.hidden = redo.hidden = true;
  attention.call();
  moves.replaceChildren();
  find("#plates").replaceChildren();
}

/** @param {Frame} next */
function showPanel(next) {
  attend(next);
  panel.className = `card ${next.player ?? ""}`;
  panel.classList.toggle("yours", isYours(next));
  // The log tells what happens, so this speaks only when it has something to ask or to add.
  find("#status").ariaLive = isYours(next) || next.buttons || next.choices ? "polite" : "off";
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
  const choices = (next.tappable && next.choices) || [];
  moves.replaceChildren(...choices.map((each, i) => moveButton(each, i, i === next.shown)));
  find("#buttons").replaceChildren(...(next.buttons ?? []).map(messageButton));
  roll.disabled = !next.toRoll;
  redo.hidden = !next.redo;
  hint.disabled = !next.hint;
  hint.ariaBusy = null;
  if (next.replay) showReplayControls(next.replay);
}

/**
 * @param {string} selector
 * @param {string} text Left alone if unchanged, so that a screen reader does not repeat it.
 */
function setText(selector, text) {
  if (find(selector).textContent !== text) find(selector).textContent = text;
}

/**
 * @param {Frame["seats"][0]} seat
 * @param {string | null} player
 */
function plate({ colour, name, place, level, partner }, player) {
  const className = `plate speaker ${colour} ${board.cornerOf(colour)}${colour === player ? " active" : ""}`;
  return make(
    "div",
    { className },
    badge(colour),
    partner ? badge(partner) : "",
    place ? make("b", {}, place) : "",
    make("bdi", {}, name),
    level ? make("small", {}, icon("robot"), level) : "",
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
 * @param {boolean} shown
 */
function moveButton({ step, count, route, outcome, chance, best }, index, shown) {
  const button = make(
    "button",
    { type: "button", className: shown ? "primary" : "light" },
    make("b", {}, best ? "★\xa0" : "", route),
    " ",
    make("small", {}, chance ?? outcome),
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
