// Brings the view in on the moves where squares are small, and the button that overrules it.

import { make, makeSvg } from "../dom.js";
import { words } from "../text/words.js";
import { isTooSmall, viewOfMoves } from "./framing.js";
import * as surface from "./surface.js";

/** Arrows that point out to the corners, and in from them. */
const ICONS = {
  out: "M4 10V4h6M4 4l6 6M20 14v6h-6M20 20l-6-6",
  in: "M10 4v6H4M10 10 4 4M14 20v-6h6M14 14l6 6",
};

const button = make("button", { type: "button", id: "zoom", hidden: true });
surface.canvas.after(button);

/** @type {Point[][]} Where each move on offer starts and lands. */
let moves = [];
/** @type {number | undefined} */
let lookedAt;
let squareWidth = 1;
/** It lasts from turn to turn, until the player comes in again. */
let prefersWhole = false;
let isClose = false;

/**
 * @param {typeof moves} offered
 * @param {number} width The long side of a square.
 * @param {number} [shown] The move that is being looked at.
 */
export function offer(offered, width, shown) {
  [moves, squareWidth, lookedAt] = [offered, width, shown];
  return reframe();
}

/** @param {number} move */
export function lookAt(move) {
  if (moves[move]) lookedAt = move;
  return reframe();
}

/** Sets the view moving to where it belongs. Like the two above, it returns whether it had to. */
export function reframe() {
  const { whole, side } = surface;
  const squarePixels = (side * squareWidth) / whole.width;
  const mayZoom = Boolean(side && moves.length) && isTooSmall(squarePixels);
  const view = mayZoom && !prefersWhole ? viewOfMoves(whole, squarePixels, moves, lookedAt) : whole;
  isClose = view !== whole;
  button.hidden = !mayZoom;
  if (mayZoom) showButton(isClose ? "out" : "in");
  surface.canvas.classList.toggle("close", isClose);
  return surface.zoomTo(view);
}

/** @param {() => void} redraw */
export function onToggle(redraw) {
  button.onclick = () => {
    prefersWhole = isClose;
    lookAt(lookedAt ?? 0);
    redraw();
  };
}

/** @param {keyof typeof ICONS} way */
function showButton(way) {
  button.title = button.ariaLabel = words(`zoom-${way}`);
  const arrows = makeSvg("path", { d: ICONS[way] });
  button.replaceChildren(makeSvg("svg", { viewBox: "-6 -6 36 36", "aria-hidden": "true" }, arrows));
}
