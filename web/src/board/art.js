// Paints the empty board. Every length is in squares.

import { circle, disc, emblem, fill, star, stroke, trace, write } from "./drawing.js";
import { isInView } from "./framing.js";
import { FRAME } from "./orientation.js";
import { boardPaints, shades } from "./palette.js";

/** @typedef {import("./drawing.js").Context} Context */
/** @typedef {import("./orientation.js").Oriented} Oriented */
/** @typedef {Oriented["arms"][0]} Arm */
/** @typedef {ReturnType<typeof boardPaints>} Paints */

/** The most room that a number may take, so that it fits its square whichever way that lies. */
const NUMBER_WIDTH = 0.8;

/**
 * @param {Context} ctx
 * @param {Oriented} board
 * @param {number[]} unsafe Starred squares that these rules do not make safe.
 * @param {import("./framing.js").View} view Squares outside it are left out.
 */
export function paintBoard(ctx, { shape, arms, outline }, unsafe, view) {
  const paints = boardPaints();
  paintEdge(ctx, shape.size, outline, paints);
  trace(ctx, outline);
  fill(ctx, paints.paper);
  for (const arm of arms) paintNest(ctx, shape, arm, paints);
  for (const arm of arms) {
    const seen = shape.squares.filter(({ label }) =>
      isInView(view, arm.place(label), shape.squareWidth),
    );
    paintSquares(ctx, seen, arm, paints, unsafe);
  }
  for (const { colour, place } of arms) {
    trace(ctx, shape.goal.map(place));
    fill(ctx, shades(colour).main, paints.strength);
    stroke(ctx, paints.paper, 0.09);
  }
  const middle = /** @type {Point} */ ([shape.size / 2, shape.size / 2]);
  disc(ctx, middle, 0.62, paints.paper);
  star(ctx, middle, 0.46);
  fill(ctx, paints.wood);
  trace(ctx, outline);
  stroke(ctx, paints.grain, 0.07);
}

/**
 * @param {Context} ctx
 * @param {SquareShape[]} squares
 * @param {Arm} arm
 * @param {Paints} paints
 * @param {number[]} unsafe
 */
function paintSquares(ctx, squares, { colour, index, place }, paints, unsafe) {
  const own = shades(colour);
  for (const square of squares) {
    const number = square.numbers?.[index];
    const starAt = square.star && !unsafe.includes(number ?? 0) ? place(square.star) : null;
    const label = place(square.label);
    trace(ctx, square.outline.map(place));
    if (square.coloured) fill(ctx, own.main, number ? 1 : 0.88 * paints.strength);
    else if (starAt) fill(ctx, paints.safe);
    stroke(ctx, number ? paints.line : paints.paper, 0.04);
    if (starAt) {
      star(ctx, starAt, 0.4);
      fill(ctx, square.coloured ? own.star : paints.figure, square.coloured ? 1 : 0.75);
    }
    if (number) {
      write(ctx, `${number}`, label, 0.56, square.coloured ? own.ink : paints.figure, NUMBER_WIDTH);
    } else {
      const [[x1, y1], , [x2, y2]] = square.outline;
      ctx.globalAlpha = 0.3;
      emblem(ctx, colour, place([(x1 + x2) / 2, (y1 + y2) / 2]), 0.42, own.ink);
      ctx.globalAlpha = 0.8;
      write(ctx, `${square.rung}`, label, 0.46, own.ink);
      ctx.globalAlpha = 1;
    }
  }
}

/**
 * @param {Context} ctx
 * @param {number} size
 * @param {Point[]} outline
 * @param {Paints} paints
 */
function paintEdge(ctx, size, outline, { wood, grain }) {
  const middle = size / 2;
  const apothem = Math.max(...outline.map(([, y]) => y)) - middle;
  /** @param {number} share Of the edge's width, from the inside. */
  const around = (share) => {
    const scale = 1 + (share * FRAME) / apothem;
    const corners = outline.map((point) => point.map((along) => middle + (along - middle) * scale));
    ctx.beginPath();
    corners.forEach(([x, y], index) => {
      const [nextX, nextY] = corners[(index + 1) % corners.length];
      const [afterX, afterY] = corners[(index + 2) % corners.length];
      ctx.lineTo((x + nextX) / 2, (y + nextY) / 2);
      ctx.arcTo(nextX, nextY, afterX, afterY, 0.45 * share);
    });
    ctx.closePath();
  };
  around(1);
  fill(ctx, grain);
  const sheen = ctx.createLinearGradient(0, 0, size, size);
  for (let stop = 0; stop <= 6; stop++) sheen.addColorStop(stop / 6, stop % 2 ? grain : wood);
  around(0.85);
  fill(ctx, wood);
  fill(ctx, sheen, 0.45);
  around(0.62);
  stroke(ctx, "#ffffff2e", 0.06);
}

/**
 * @param {Context} ctx
 * @param {BoardShape} shape
 * @param {Arm} arm
 * @param {Paints} paints
 */
function paintNest(ctx, { yard, nest, nestRadius, slots, slotRadius }, { colour, place }, paints) {
  const own = shades(colour);
  const centre = place(nest);
  trace(ctx, yard.map(place));
  fill(ctx, own.nest, 0.34 * paints.strength);

  // The ring takes its share of the border that the pieces leave.
  const taken = Math.hypot(slots[0][0] - nest[0], slots[0][1] - nest[1]) + slotRadius;
  const border = nestRadius - taken;
  disc(ctx, centre, taken + 0.7 * border, paints.paper);
  fill(ctx, own.nest, paints.strength);
  disc(ctx, centre, taken + 0.3 * border, paints.paper);
  for (const slot of slots) {
    circle(ctx, place(slot), slotRadius * 0.92);
    fill(ctx, own.nest, 0.25);
  }
  emblem(ctx, colour, centre, slotRadius * 0.8, own.nest);
}
