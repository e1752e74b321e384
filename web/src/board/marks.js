// Paints what explains a move: the squares that it crosses, where it lands, and tags.

import { about, circle, disc, fill, stroke, write } from "./drawing.js";
import { isInView } from "./framing.js";
import { FRAME } from "./orientation.js";
import { INK, shades } from "./palette.js";

/** @typedef {import("./drawing.js").Context} Context */

/**
 * @typedef {object} Bounds
 * @property {number} size The board's.
 * @property {import("./framing.js").View} view What a mark must stay inside.
 * @property {number} scale How much larger marks are drawn, to be read where squares are small.
 */

/**
 * The squares that a move on offer crosses.
 * @param {Context} ctx
 * @param {Point[]} via
 * @param {string} colour
 */
export function paintPath(ctx, via, colour) {
  for (const point of via) {
    disc(ctx, point, 0.2, shades(colour).light);
    stroke(ctx, INK, 0.06);
  }
}

/**
 * The squares that a piece has left, fainter the longer ago.
 * @param {Context} ctx
 * @param {Point[]} points
 * @param {string} colour
 */
export function paintTrail(ctx, points, colour) {
  for (const [index, point] of points.entries()) {
    const recency = (index + 1) / points.length;
    circle(ctx, point, 0.13 + 0.1 * recency);
    fill(ctx, shades(colour).nest, 0.4 + 0.4 * recency);
  }
}

/**
 * A red arrow along a move that was a mistake.
 * @param {Context} ctx
 * @param {Point[]} course
 */
export function paintArrow(ctx, course) {
  const [[fromX, fromY], [x, y]] = course.slice(-2);
  const heading = Math.atan2(y - fromY, x - fromX);
  ctx.save();
  ctx.lineCap = "round";
  ctx.beginPath();
  for (const point of course) ctx.lineTo(...point);
  for (const turn of [-0.7, 0.7]) {
    ctx.moveTo(x - 0.5 * Math.cos(heading + turn), y - 0.5 * Math.sin(heading + turn));
    ctx.lineTo(x, y);
  }
  stroke(ctx, "#fff", 0.32);
  stroke(ctx, shades("red").dark, 0.18);
  ctx.restore();
}

/**
 * Where a move lands, as an empty place for the piece.
 * @param {Context} ctx
 * @param {Point} landing
 * @param {string} colour
 * @param {boolean} isLit
 */
export function paintLanding(ctx, landing, colour, isLit) {
  const { light, dark } = shades(colour);
  ctx.save();
  disc(ctx, landing, 0.46, isLit ? light : "#fffc");
  if (!isLit) ctx.setLineDash([0.22, 0.14]);
  stroke(ctx, dark, 0.1);
  ctx.restore();
}

/**
 * The sights on a piece that a move would capture.
 * @param {Context} ctx
 * @param {Point} point
 * @param {boolean} isLit
 */
export function paintSights(ctx, [x, y], isLit) {
  circle(ctx, [x, y], 0.66);
  for (const side of [-1, 1]) {
    ctx.moveTo(x + 0.5 * side, y);
    ctx.lineTo(x + 0.85 * side, y);
    ctx.moveTo(x, y + 0.5 * side);
    ctx.lineTo(x, y + 0.85 * side);
  }
  stroke(ctx, "#fff", 0.24);
  stroke(ctx, shades("red").main, isLit ? 0.17 : 0.13);
}

/**
 * A destination's number, enlarged over the one that is printed on its square.
 * @param {Context} ctx
 * @param {SquareNumber} number
 * @param {string} colour
 * @param {Bounds} bounds
 */
export function paintNumber(ctx, { text, at }, colour, { view, scale }) {
  if (!isInView(view, at)) return;
  const { main, ink } = shades(colour);
  about(ctx, inside(view, at, [0.6 * scale, 0.6 * scale]), scale, () => {
    disc(ctx, [0, 0], 0.58, main);
    stroke(ctx, "#fff", 0.08);
    write(ctx, text, [0, 0], 0.8, ink, 1);
  });
}

/**
 * A tag beside a point: across its lane, so that it covers no neighbour.
 * @param {Context} ctx
 * @param {string} text
 * @param {Point} point
 * @param {Bounds} bounds
 */
export function paintTag(ctx, text, [x, y], { size, view, scale }, paint = INK) {
  const [across, down] = [(0.21 * text.length + 0.36) * scale, 0.56 * scale];
  if (!isInView(view, [x, y])) return;
  const [dx, dy] = [x - size / 2, y - size / 2];
  const isUpright = Math.abs(dy) > Math.abs(dx);
  /** @type {Point} */
  const beside = isUpright
    ? [x + (dx < 0 ? -1 : 1) * (1.4 + across), y]
    : [x, y + (dy < 0 ? -1 : 1) * (1.4 + down)];
  paintPill(ctx, text, inside(view, beside, [across, down]), [across, down], paint);
}

/**
 * @param {Context} ctx
 * @param {string} text
 * @param {Point} centre
 * @param {Point} half Its width and height.
 * @param {string} paint
 */
export function paintPill(ctx, text, [x, y], [across, down], paint, ink = "#fff") {
  ctx.beginPath();
  ctx.roundRect(x - across, y - down, 2 * across, 2 * down, down);
  fill(ctx, paint);
  stroke(ctx, ink, 0.12 * down);
  write(ctx, text, [x, y], 1.45 * down, ink, 2 * across - 0.6 * down);
}

/**
 * The nearest point at which something is wholly in view.
 * @param {Bounds["view"]} view
 * @param {Point} point
 * @param {Point} half Its width and height.
 * @returns {Point}
 */
export function inside({ left, top, width }, [x, y], [across, down]) {
  /** @type {(at: number, edge: number, inset: number) => number} */
  const clamp = (at, edge, inset) => Math.max(edge + inset, Math.min(edge + width - inset, at));
  return [clamp(x, left, across + FRAME / 3), clamp(y, top, down + FRAME / 3)];
}
