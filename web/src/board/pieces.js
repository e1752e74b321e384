// Paints what stands on the board: pieces, the counts of piles, and barriers.

import { about, disc, fill, stroke, write } from "./drawing.js";
import { GOLD, INK, shades } from "./palette.js";

/** @typedef {import("./drawing.js").Context} Context */
/**
 * A piece on screen. In mid-air it has a lift, and perhaps a spin in radians. One that can move is
 * ringed.
 * @typedef {Piece & {lift?: number, spin?: number, ringed?: boolean}} Placed
 */

const BRICKS = ["#c4623a", "#a94e2c", "#d2754a"];
const MORTAR = "#f6e7cd";

/**
 * @param {Context} ctx
 * @param {Placed} piece
 */
export function paintPiece(ctx, { colour, at: [x, y], radius, lift = 0, spin = 0, ringed }) {
  const { main, light, dark, ink, emblem } = shades(colour);
  disc(ctx, [x + 0.02, y + 0.14], radius * (ringed ? 1.2 : 1.02), "#0004");
  const paint = () => {
    ctx.scale(1, 0.75 + 0.25 * Math.cos(spin)); // It wobbles as it spins.
    if (ringed) {
      disc(ctx, [0, 0.04], 1.22, GOLD);
      stroke(ctx, INK, 0.09);
    }
    disc(ctx, [0, 0.09], 1, dark); // Its thickness.
    // The light rim keeps a piece apart from a square of its own colour.
    disc(ctx, [0, 0], 0.98, "#fff");
    stroke(ctx, dark, 0.05);
    disc(ctx, [0, 0], 0.82, light);
    disc(ctx, [0, 0.05], 0.77, main);
    ctx.scale(0.92, 0.92);
    ctx.fillStyle = ink;
    ctx.fill(emblem);
  };
  about(ctx, [x, y - Math.min(lift, 2.5) * 0.4], radius * (1 + lift * 0.2), paint, spin);
}

/**
 * How many pieces each pile holds, on the side of it that has most room.
 * @param {Context} ctx
 * @param {(Placed & {count: number})[]} piles
 */
export function paintCounts(ctx, piles) {
  /** @type {{at: Point, radius: number}[]} */
  const taken = piles.filter(({ lift }) => lift === undefined);
  for (const pile of piles.filter(({ count }) => count > 1)) {
    const radius = 0.1 + 0.42 * pile.radius;
    const reach = pile.radius + 0.35 * radius;
    const others = taken.filter((other) => other !== pile);
    const room = (/** @type {Point} */ [x, y]) =>
      Math.min(
        radius,
        ...others.map(({ at, radius }) => Math.hypot(at[0] - x, at[1] - y) - radius),
      );
    const [at] = Array.from({ length: 8 }, (_, eighth) => {
      const angle = ((eighth - 1) * Math.PI) / 4;
      const [x, y] = pile.at;
      return /** @type {Point} */ ([x + reach * Math.cos(angle), y + reach * Math.sin(angle)]);
    }).sort((a, b) => room(b) - room(a));
    taken.push({ at, radius });
    disc(ctx, at, radius, INK);
    stroke(ctx, "#fff", 0.04);
    write(ctx, `${pile.count}`, at, 1.75 * radius, "#fff");
  }
}

/**
 * A brick wall across the square, with the two pieces set in it.
 * @param {Context} ctx
 * @param {Placed} one
 * @param {Placed} other
 */
export function paintBarrier(ctx, { at: [x1, y1] }, { at: [x2, y2], radius }) {
  const length = Math.hypot(x2 - x1, y2 - y1) + 2 * radius + 0.3;
  const depth = 1.3;
  // The courses are level whichever way the wall lies, as real ones are.
  const angle = Math.atan2(y2 - y1, x2 - x1);
  const quarters = Math.round(angle / (Math.PI / 2));
  const [width, height] = quarters % 2 ? [depth, length] : [length, depth];
  const [across, courses] = [Math.round(width / 0.62), Math.round(height / 0.33)];
  const [brick, course] = [width / across, height / courses];
  /** @param {number} drop */
  const outline = (drop) => {
    ctx.beginPath();
    ctx.roundRect(0, drop, width, height, 0.08);
  };
  const paint = () => {
    ctx.translate(-width / 2, -height / 2);
    outline(0.14);
    fill(ctx, "#0005");
    outline(0);
    fill(ctx, MORTAR);
    for (let row = 0; row < courses; row++) {
      for (let column = 0; column < across + (row % 2); column++) {
        const start = (column - (row % 2) / 2) * brick;
        const [left, right] = [Math.max(0, start), Math.min(width, start + brick)];
        ctx.fillStyle = BRICKS[(row * 2 + column) % BRICKS.length];
        ctx.fillRect(left + 0.03, row * course + 0.03, right - left - 0.06, course - 0.06);
      }
    }
    stroke(ctx, "#5a2813", 0.07);
  };
  about(ctx, [(x1 + x2) / 2, (y1 + y2) / 2], 1, paint, angle - (quarters * Math.PI) / 2);
}
