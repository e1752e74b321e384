// Paints the moments of a game, each at some progress from 0 to 1.

import { about, circle, fill, star, stroke } from "./drawing.js";
import { inside, paintPill } from "./marks.js";
import { pop } from "./motion.js";
import { GOLD, INK, shades } from "./palette.js";

/** @typedef {import("./drawing.js").Context} Context */
/** @typedef {import("./marks.js").Bounds} Bounds */

/**
 * The flash of a blow.
 * @param {Context} ctx
 * @param {Piece} piece
 * @param {number} progress
 */
export function paintHit(ctx, { at }, progress) {
  about(ctx, at, 1.9 * pop(3 * progress), () => {
    ctx.globalAlpha = Math.min(1, 2.5 * (1 - progress));
    star(ctx, [0, 0], 1, 9, 0.58);
    fill(ctx, GOLD);
    stroke(ctx, shades("red").main, 0.07);
    star(ctx, [0, 0], 0.62, 9, 0.58);
    fill(ctx, "#fff");
  });
}

/**
 * The ripple of a piece coming down.
 * @param {Context} ctx
 * @param {Piece} piece
 * @param {number} progress
 */
export function paintRipple(ctx, { at, radius, colour }, progress) {
  circle(ctx, at, radius + 0.1 + 0.6 * progress);
  stroke(ctx, shades(colour).nest, 0.2 * (1 - progress) + 0.001);
}

/**
 * Stars that burst from a piece at the goal.
 * @param {Context} ctx
 * @param {Piece} piece
 * @param {number} progress
 */
export function paintFireworks(ctx, { at: [x, y], colour }, progress) {
  const paints = [GOLD, "#fff", shades(colour).light];
  const spread = 1 - (1 - progress) ** 3;
  for (let spark = 0; spark < 21; spark++) {
    // The golden angle scatters them evenly.
    const [angle, reach] = [spark * 2.4, spread * (2 + spark / 6)];
    /** @type {Point} */
    const at = [x + reach * Math.cos(angle), y + reach * Math.sin(angle) + 1.2 * progress ** 2];
    const paintSpark = () => {
      star(ctx, [0, 0], 1);
      fill(ctx, paints[spark % 3]);
      stroke(ctx, shades(colour).dark, 0.1);
    };
    about(ctx, at, 0.6 * Math.min(1, 2.5 * (1 - progress)), paintSpark, angle + 3 * progress);
  }
}

/**
 * A bonus, or the count of its squares, above a piece: or below, where there is no room.
 * @param {Context} ctx
 * @param {string} text
 * @param {Piece} piece
 * @param {Bounds} bounds
 * @param {number} size
 */
export function paintCount(ctx, text, { at: [x, y] }, { view, scale }, size) {
  const down = 0.85 * scale * size;
  /** @type {Point} */
  const half = [down * Math.max(1.15, 0.55 * text.length), down];
  const gap = 1.25 + down;
  const level = y - gap - down < view.top ? y + gap : y - gap;
  paintPill(ctx, text, inside(view, [x, level], half), half, INK, GOLD);
}

/**
 * Words across the middle of the board.
 * @param {Context} ctx
 * @param {string} text
 * @param {Bounds} bounds
 * @param {number} size
 */
export function paintBanner(ctx, text, { view: { left, top, width } }, size) {
  const paint = () => paintPill(ctx, text, [0, 0], [0.37, 0.075], INK, GOLD);
  about(ctx, [left + width / 2, top + width / 2], width * size, paint, -0.06);
}
