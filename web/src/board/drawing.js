// The shapes that the board and its pieces are drawn with. Every length is in squares.

import { shades } from "./palette.js";

/** @typedef {CanvasRenderingContext2D} Context */

export const FONT = "600 20px Parchis, system-ui, sans-serif";

/**
 * Draws in a space of its own: about a point, scaled and turned.
 * @param {Context} ctx
 * @param {Point} origin
 * @param {number} scale
 * @param {() => void} draw
 */
export function about(ctx, [x, y], scale, draw, angle = 0) {
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(scale, scale);
  ctx.rotate(angle);
  draw();
  ctx.restore();
}

/**
 * Text is set large and scaled down, because browsers round or refuse very small fonts.
 * @param {Context} ctx
 * @param {string} text
 * @param {Point} centre
 * @param {number} height
 * @param {string} fill
 * @param {number} [widest] Wider text is condensed to this.
 */
export function write(ctx, text, centre, height, fill, widest) {
  about(ctx, centre, height / 20, () => {
    ctx.font = FONT;
    ctx.textAlign = "center";
    ctx.fillStyle = fill;
    ctx.fillText(text, 0, 7, widest && (widest * 20) / height);
  });
}

/**
 * Begins a path around a circle.
 * @param {Context} ctx
 * @param {Point} centre
 * @param {number} radius
 */
export function circle(ctx, [x, y], radius) {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
}

/**
 * @param {Context} ctx
 * @param {Point} centre
 * @param {number} radius
 * @param {string} paint
 */
export function disc(ctx, centre, radius, paint) {
  circle(ctx, centre, radius);
  fill(ctx, paint);
}

/**
 * Begins a path around a polygon.
 * @param {Context} ctx
 * @param {Point[]} points
 */
export function trace(ctx, points) {
  ctx.beginPath();
  for (const [x, y] of points) ctx.lineTo(x, y);
  ctx.closePath();
}

/**
 * Begins a path around a star.
 * @param {Context} ctx
 * @param {Point} centre
 * @param {number} radius
 * @param {number} [waist] The share of the radius that its inner corners reach.
 */
export function star(ctx, [x, y], radius, points = 5, waist = 0.48) {
  /** @type {Point[]} */
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const [reach, angle] = [corner % 2 ? radius * waist : radius, (corner * Math.PI) / points];
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  });
  trace(ctx, corners);
}

/**
 * @param {Context} ctx
 * @param {string | CanvasGradient} paint
 */
export function fill(ctx, paint, alpha = 1) {
  const before = ctx.globalAlpha;
  ctx.globalAlpha *= alpha;
  ctx.fillStyle = paint;
  ctx.fill();
  ctx.globalAlpha = before;
}

/**
 * @param {Context} ctx
 * @param {string} paint
 * @param {number} width
 */
export function stroke(ctx, paint, width) {
  ctx.strokeStyle = paint;
  ctx.lineWidth = width;
  ctx.lineJoin = "round";
  ctx.stroke();
}

/**
 * @param {Context} ctx
 * @param {string} colour
 * @param {Point} centre
 * @param {number} scale
 * @param {string} paint
 */
export function emblem(ctx, colour, centre, scale, paint) {
  about(ctx, centre, scale, () => {
    ctx.fillStyle = paint;
    ctx.fill(shades(colour).emblem);
  });
}
