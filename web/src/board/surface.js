// The canvas's pixels: its size, the part of the board that is in view, and the empty board.

import { find, make, prefersReducedMotion } from "../dom.js";
import { paintBoard } from "./art.js";
import { FONT } from "./drawing.js";
import { isSameView } from "./framing.js";
import { ease, mix } from "./motion.js";
import { FRAME } from "./orientation.js";

/** @typedef {import("./framing.js").View} View */
/** @typedef {{image: HTMLCanvasElement, view?: View}} Backdrop With no view, it is yet to paint. */

/** Milliseconds for the view to come in or go out. */
const ZOOM_TIME = 320;

export const canvas = find("#board canvas", HTMLCanvasElement);

/** @type {Backdrop} */
const overview = { image: make("canvas") };
/** @type {Backdrop} Painted once for each view that is zoomed to, which keeps that view sharp. */
const closeUp = { image: make("canvas") };

/** @type {{board: import("./orientation.js").Oriented, unsafe: number[]}} */
let table;
/** @type {View} */
export let whole;
/** @type {View} The view that was last drawn. */
export let view;
/** @type {{from: View, to: View, began?: number}} */
let zoom;
/** The width and height of the canvas in CSS pixels, once it has been measured. */
export let side = 0;

/** @param {typeof table} next */
export function setBoard(next) {
  table = next;
  view = whole = { left: -FRAME, top: -FRAME, width: next.board.shape.size + 2 * FRAME };
  zoom = { from: whole, to: whole };
  discardBackdrops();
}

/**
 * Begins to move the view, and returns whether it had to.
 * @param {View} to
 */
export function zoomTo(to) {
  if (isSameView(to, zoom.to)) return false;
  zoom = { from: prefersReducedMotion() ? to : view, to };
  // Not in the next frame, which has the new buttons to lay out.
  if (side && to !== whole) refresh(closeUp, to);
  return true;
}

export const isZooming = () => view !== zoom.to;

/** Draws the empty board, and returns a context for drawing on it in squares. */
export function beginFrame() {
  const { from, to } = zoom;
  refresh(overview, whole);
  if (to !== whole) refresh(closeUp, to);
  zoom.began ??= performance.now(); // Only now, so that painting takes none of its time.
  const share = from === to ? 1 : (performance.now() - zoom.began) / ZOOM_TIME;
  const part = (/** @type {keyof View} */ name) => mix(from[name], to[name], ease(share));
  view = share >= 1 ? to : { left: part("left"), top: part("top"), width: part("width") };

  const ctx = clearedContext(canvas, view);
  const exact = [overview, closeUp].find((each) => each.view && isSameView(each.view, view));
  if (exact) {
    ctx.save();
    ctx.resetTransform();
    ctx.drawImage(exact.image, 0, 0);
    ctx.restore();
    return ctx;
  }
  for (const { image, view: at } of [overview, closeUp]) {
    if (at) ctx.drawImage(image, at.left, at.top, at.width, at.width);
  }
  return ctx;
}

/**
 * The point of the board that is under a pointer.
 * @param {MouseEvent} event
 * @returns {Point}
 */
export function pointOf({ clientX, clientY }) {
  const box = canvas.getBoundingClientRect();
  const scale = view.width / box.width;
  return [view.left + (clientX - box.left) * scale, view.top + (clientY - box.top) * scale];
}

/** @param {() => void} redraw Called whenever the canvas has to be painted afresh. */
export function onCleared(redraw) {
  const repaint = () => {
    discardBackdrops();
    if (side) redraw();
  };
  const fit = () => {
    const width = canvas.clientWidth; // Its bounding box changes when it is tilted.
    const pixels = Math.round(width * devicePixelRatio);
    if (!pixels || (width === side && pixels === canvas.width)) return;
    const isFirst = !side;
    side = width;
    canvas.width = canvas.height = pixels;
    repaint();
    if (isFirst) performance.mark("board-drawn");
  };
  // In a task of its own: the frame that changes the layout is long enough.
  new ResizeObserver(() => setTimeout(fit)).observe(canvas);
  // The browser's zoom can change the pixels in a canvas without changing its size.
  addEventListener("resize", fit);
  new MutationObserver(repaint).observe(document.documentElement, {
    attributeFilter: ["data-theme"],
  });
  // Until the font has come, or if it never does, numbers are in the system's.
  document.fonts.load(FONT).then(repaint, () => {});
  // Phones discard the canvases of a tab that was left for a while.
  for (const each of [canvas, overview.image, closeUp.image]) {
    each.addEventListener("contextrestored", repaint);
  }
}

function discardBackdrops() {
  overview.view = closeUp.view = undefined;
}

/**
 * @param {Backdrop} backdrop
 * @param {View} wanted
 */
function refresh(backdrop, wanted) {
  if (backdrop.view && isSameView(backdrop.view, wanted)) return;
  backdrop.image.width = backdrop.image.height = canvas.width;
  paintBoard(clearedContext(backdrop.image, wanted), table.board, table.unsafe, wanted);
  backdrop.view = wanted;
}

/**
 * @param {HTMLCanvasElement} image
 * @param {View} shown
 */
function clearedContext(image, { left, top, width }) {
  const ctx = /** @type {CanvasRenderingContext2D} */ (image.getContext("2d"));
  const scale = image.width / width;
  ctx.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
  ctx.clearRect(left, top, width, width);
  return ctx;
}
