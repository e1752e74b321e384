// Paints what stands on the board: pieces, barriers, and the moves on offer.

import { circle, disc, write } from "./art.js";
import { FRAME } from "./orientation.js";
import { shades } from "./palette.js";

/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {Piece & {lift?: number}} Placed A piece on screen, perhaps in mid-air. */

const INK = "#1d1a14";
const GLOW = "#ff9d00";

/**
 * @param {Context} ctx
 * @param {Placed} piece
 */
export function paintPiece(ctx, { colour, at: [x, y], radius, lift = 0 }) {
  const { main, light, dark, ink, emblem } = shades(colour);
  disc(ctx, [x + 0.03, y + 0.11], radius * (1.04 - lift * 0.1), "#0005");
  ctx.save();
  ctx.translate(x, y - lift * 0.45);
  ctx.scale(radius * (1 + lift * 0.22), radius * (1 + lift * 0.22));
  disc(ctx, [0, 0.1], 1.03, dark); // Its thickness.
  disc(ctx, [0, 0], 1.03, dark);
  // The light rim keeps a piece apart from a square of its own colour.
  disc(ctx, [0, 0], 0.97, "#fff");
  const face = ctx.createRadialGradient(-0.3, -0.4, 0, 0, 0, 0.9);
  face.addColorStop(0, light);
  face.addColorStop(0.75, main);
  disc(ctx, [0, 0], 0.83, face);
  ctx.strokeStyle = dark;
  ctx.lineWidth = 0.05;
  ctx.stroke();
  ctx.fillStyle = ink;
  ctx.fill(emblem);
  ctx.restore();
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
    ctx.strokeStyle = ctx.fillStyle = "#fff";
    ctx.lineWidth = 0.04;
    ctx.stroke();
    write(ctx, `${pile.count}`, at, 1.75 * radius, 700);
  }
}

/**
 * A striped gate across the square, for the two pieces to stand on.
 * @param {Context} ctx
 * @param {Placed} one
 * @param {Placed} other
 */
export function paintBarrier(ctx, { at: [x1, y1], colour }, { at: [x2, y2], radius }) {
  const half = Math.hypot(x2 - x1, y2 - y1) / 2 + radius + 0.24;
  const depth = radius + 0.17;
  ctx.save();
  ctx.translate((x1 + x2) / 2, (y1 + y2) / 2);
  ctx.rotate(Math.atan2(y2 - y1, x2 - x1));
  ctx.beginPath();
  ctx.roundRect(-half, -depth, 2 * half, 2 * depth, 0.14);
  ctx.fillStyle = shades(colour).light;
  ctx.fill();
  ctx.strokeStyle = INK;
  ctx.lineWidth = 0.1;
  ctx.stroke();
  ctx.clip();
  ctx.beginPath();
  for (let x = -half - 2 * depth; x < half; x += 0.46) {
    ctx.moveTo(x, depth + 0.1);
    ctx.lineTo(x + 2 * depth, -depth - 0.1);
  }
  ctx.lineWidth = 0.2;
  ctx.stroke();
  ctx.restore();
}

/**
 * The glow under a piece that can move.
 * @param {Context} ctx
 * @param {Placed} piece
 * @param {boolean} shown Whether its move is the one being looked at.
 */
export function paintGlow(ctx, { at, radius }, shown) {
  const reach = radius + (shown ? 0.75 : 0.58);
  const halo = ctx.createRadialGradient(...at, radius, ...at, reach);
  halo.addColorStop(0, GLOW);
  halo.addColorStop(1, `${GLOW}00`);
  disc(ctx, at, reach, halo);
  disc(ctx, at, radius + 0.13, "#fff");
  ctx.strokeStyle = INK;
  ctx.lineWidth = shown ? 0.13 : 0.07;
  ctx.stroke();
}

/**
 * The squares that a move crosses.
 * @param {Context} ctx
 * @param {Point[]} via
 * @param {string} colour
 */
export function paintPath(ctx, via, colour) {
  for (const point of via) {
    disc(ctx, point, 0.22, INK);
    disc(ctx, point, 0.15, shades(colour).light);
  }
}

/**
 * Where a move lands: a ring, with a ghost of the piece when it is the one being looked at.
 * @param {Context} ctx
 * @param {Placed} ghost
 * @param {boolean} shown
 * @param {boolean} captures
 */
export function paintLanding(ctx, ghost, shown, captures) {
  ctx.save();
  if (shown && !captures) {
    ctx.globalAlpha = 0.55;
    paintPiece(ctx, ghost);
  }
  ctx.globalAlpha = shown || captures ? 1 : 0.6;
  circle(ctx, ghost.at, captures ? 0.8 : shown ? 0.68 : 0.48);
  ctx.strokeStyle = "#fff";
  ctx.lineWidth = shown ? 0.2 : 0.14;
  ctx.stroke();
  ctx.setLineDash([0.24, 0.16]);
  ctx.strokeStyle = INK;
  ctx.lineWidth = shown ? 0.12 : 0.08;
  ctx.stroke();
  ctx.restore();
}

/**
 * A bonus, such as +20, beside a point: across its lane, so that it covers no neighbour.
 * @param {Context} ctx
 * @param {string} text
 * @param {Point} point
 * @param {{size: number, view: import("./framing.js").View, scale?: number, fill?: string}} options
 *   The board's size, and the view that the tag must stay inside.
 */
export function paintTag(ctx, text, [x, y], { size, view, scale = 1, fill = INK }) {
  const [width, height] = [(0.42 * text.length + 0.55) * scale, 0.98 * scale];
  const isUpright = Math.abs(y - size / 2) > Math.abs(x - size / 2);
  /** @type {(at: number, edge: number, extent: number, moves: boolean) => number} */
  const beside = (at, edge, extent, moves) => {
    const wanted = moves ? at + (at < size / 2 ? -1 : 1) * (0.8 + extent / 2) : at;
    const inset = FRAME + extent / 2;
    return Math.max(edge + inset, Math.min(edge + view.width - inset, wanted));
  };
  const middle = beside(x, view.left, width, isUpright);
  const level = beside(y, view.top, height, !isUpright);
  ctx.beginPath();
  ctx.roundRect(middle - width / 2, level - height / 2, width, height, height / 2);
  ctx.fillStyle = fill;
  ctx.fill();
  ctx.strokeStyle = "#fff";
  ctx.lineWidth = 0.06;
  ctx.stroke();
  ctx.fillStyle = "#fff";
  write(ctx, text, [middle, level], 0.7 * scale, 700);
}

/**
 * Sparks where a piece was struck.
 * @param {Context} ctx
 * @param {Piece} piece
 * @param {number} progress From 0 to 1.
 */
export function paintSparks(ctx, { at: [x, y], colour }, progress) {
  circle(ctx, [x, y], 0.6 + 2.2 * Math.sqrt(progress));
  ctx.strokeStyle = GLOW;
  ctx.lineWidth = 0.3 * (1 - progress) + 0.001;
  ctx.stroke();
  for (let spark = 0; spark < 10; spark++) {
    const angle = (spark * Math.PI) / 5;
    const reach = 0.6 + Math.sqrt(progress) * (spark % 2 ? 1.2 : 1.8);
    const at = /** @type {Point} */ ([x + reach * Math.cos(angle), y + reach * Math.sin(angle)]);
    disc(ctx, at, 0.26 * (1 - progress), spark % 2 ? GLOW : shades(colour).main);
  }
}

/**
 * The ripple of a piece coming down.
 * @param {Context} ctx
 * @param {Piece} piece
 * @param {number} progress From 0 to 1.
 */
export function paintRipple(ctx, { at, radius, colour }, progress) {
  circle(ctx, at, radius + 0.05 + 0.55 * progress);
  ctx.strokeStyle = shades(colour).dark;
  ctx.lineWidth = 0.16 * (1 - progress) + 0.001;
  ctx.stroke();
}
