// Paints the empty board. Every length is in squares.

import { FRAME } from "./orientation.js";
import { paint, shades } from "./palette.js";

/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {import("./orientation.js").Oriented} Oriented */
/** @typedef {Oriented["arms"][0]} Arm */

/** The most room that a number may take, so that it fits its square whichever way that lies. */
const NUMBER_WIDTH = 0.86;

/**
 * @param {Context} ctx
 * @param {Oriented} board
 * @param {number[]} unsafe Starred squares that these rules do not make safe.
 */
export function paintBoard(ctx, { shape, arms, outline }, unsafe) {
  paintFrame(ctx, shape.size, outline);
  for (const arm of arms) paintNest(ctx, shape, arm);
  for (const arm of arms) paintSquares(ctx, shape, arm, unsafe);
  for (const arm of arms) paintGoal(ctx, shape, arm);

  trace(ctx, outline);
  ctx.strokeStyle = "#0005";
  ctx.lineWidth = 0.06;
  ctx.stroke();
}

/**
 * @param {Context} ctx
 * @param {BoardShape} shape
 * @param {Arm} arm
 * @param {number[]} unsafe
 */
function paintSquares(ctx, { squares }, { colour, index, place }, unsafe) {
  const [cream, stone, line, figure] = ["cream", "stone", "line", "figure"].map(paint);
  for (const square of squares) {
    const own = square.coloured ? shades(colour) : undefined;
    const number = square.numbers?.[index];
    const star = square.star && !unsafe.includes(number ?? 0) ? place(square.star) : null;
    trace(ctx, square.outline.map(place));
    ctx.fillStyle = own?.main ?? (star ? stone : cream);
    ctx.fill();
    ctx.strokeStyle = own && !number ? own.dark : line;
    ctx.lineWidth = 0.035;
    ctx.stroke();
    if (star) paintStar(ctx, star, 0.42, own?.star ?? figure);
    if (number) {
      ctx.fillStyle = own?.ink ?? figure;
      write(ctx, `${number}`, place(square.label), 0.56, 600, NUMBER_WIDTH);
    } else if (own) {
      const [[x1, y1], , [x2, y2]] = square.outline;
      ctx.globalAlpha = 0.35;
      paintEmblem(ctx, colour, place([(x1 + x2) / 2, (y1 + y2) / 2]), 0.5, own.ink);
      ctx.fillStyle = own.ink;
      ctx.globalAlpha = 0.8;
      write(ctx, `${square.rung}`, place(square.label), 0.46, 400);
      ctx.globalAlpha = 1;
    }
  }
}

/**
 * Text is set large and scaled down, because browsers round or refuse very small fonts.
 * @param {Context} ctx
 * @param {string} text
 * @param {Point} centre
 * @param {number} height
 * @param {number} weight
 * @param {number} [widest] Wider text is condensed to this.
 */
export function write(ctx, text, [x, y], height, weight, widest) {
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(height / 20, height / 20);
  ctx.font = `${weight} 20px system-ui, sans-serif`;
  ctx.textAlign = "center";
  ctx.fillText(text, 0, 7.2, widest && (widest * 20) / height);
  ctx.restore();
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
 * @param {string | CanvasGradient} fill
 */
export function disc(ctx, centre, radius, fill) {
  circle(ctx, centre, radius);
  ctx.fillStyle = fill;
  ctx.fill();
}

/**
 * @param {Context} ctx
 * @param {Point[]} points
 */
function trace(ctx, points) {
  ctx.beginPath();
  for (const [x, y] of points) ctx.lineTo(x, y);
  ctx.closePath();
}

/**
 * @param {Context} ctx
 * @param {number} size
 * @param {Point[]} outline
 */
function paintFrame(ctx, size, outline) {
  const wood = ctx.createLinearGradient(0, 0, size, size);
  ["#8a5a32", "#6b4223", "#7d502b", "#59351b"].forEach((tone, i) => {
    wood.addColorStop(i / 3, tone);
  });
  const middle = size / 2;
  const apothem = Math.max(...outline.map(([, y]) => y)) - middle;
  const grown = (/** @type {number} */ along) => middle + (along - middle) * (1 + FRAME / apothem);
  const corners = outline.map(([x, y]) => [grown(x), grown(y)]);
  ctx.beginPath();
  corners.forEach(([x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % corners.length];
    const [afterX, afterY] = corners[(index + 2) % corners.length];
    ctx.lineTo((x + nextX) / 2, (y + nextY) / 2);
    ctx.arcTo(nextX, nextY, afterX, afterY, 0.5);
  });
  ctx.fillStyle = wood;
  ctx.fill();
}

/**
 * @param {Context} ctx
 * @param {BoardShape} shape
 * @param {Arm} arm
 */
function paintNest(ctx, { yard, nest, nestRadius, slots, slotRadius }, { colour, place }) {
  const { nest: main, dark, pale } = shades(colour);
  const centre = place(nest);
  const [x, y] = centre;
  const cream = paint("cream");
  trace(ctx, yard.map(place));
  ctx.fillStyle = pale;
  ctx.fill();

  // The rings share the border that the pieces leave.
  const taken = Math.hypot(slots[0][0] - nest[0], slots[0][1] - nest[1]) + slotRadius;
  const border = nestRadius - taken;
  // A scalloped edge, as on a painted board.
  const [reach, scallop] = [taken + 0.45 * border, 0.282 * border];
  const petals = Math.round((3.53 * reach) / scallop);
  for (let petal = 0; petal < petals; petal++) {
    const angle = (petal * 2 * Math.PI) / petals;
    disc(ctx, [x + reach * Math.cos(angle), y + reach * Math.sin(angle)], scallop, cream);
  }
  disc(ctx, centre, taken + 0.506 * border, main);
  disc(ctx, centre, taken + 0.195 * border, dark);
  disc(ctx, centre, taken + 0.16 * border, cream);
  for (const slot of slots) disc(ctx, place(slot), slotRadius * 0.9, pale);
  paintEmblem(ctx, colour, centre, slotRadius * 1.15, main);
}

/**
 * @param {Context} ctx
 * @param {string} colour
 * @param {Point} centre
 * @param {number} scale
 * @param {string} fill
 */
function paintEmblem(ctx, colour, [x, y], scale, fill) {
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(scale, scale);
  ctx.fillStyle = fill;
  ctx.fill(shades(colour).emblem);
  ctx.restore();
}

/**
 * @param {Context} ctx
 * @param {BoardShape} shape
 * @param {Arm} arm
 */
function paintGoal(ctx, { size, goal }, { colour, place }) {
  const { main, light } = shades(colour);
  const reach = goal[0][1] - size / 2 + 0.5;
  const glow = ctx.createRadialGradient(size / 2, size / 2, 0, size / 2, size / 2, reach);
  glow.addColorStop(0, light);
  glow.addColorStop(1, main);
  trace(ctx, goal.map(place));
  ctx.fillStyle = glow;
  ctx.fill();
  ctx.strokeStyle = paint("cream");
  ctx.lineJoin = "round";
  ctx.lineWidth = 0.08;
  ctx.stroke();
}

/**
 * @param {Context} ctx
 * @param {Point} centre
 * @param {number} radius
 * @param {string} fill
 */
function paintStar(ctx, [x, y], radius, fill) {
  const points = Array.from({ length: 10 }, (_, i) => {
    const reach = i % 2 ? radius * 0.45 : radius;
    const angle = (i * Math.PI) / 5;
    return /** @type {Point} */ ([x + reach * Math.sin(angle), y + 0.03 - reach * Math.cos(angle)]);
  });
  trace(ctx, points);
  ctx.fillStyle = fill;
  ctx.fill();
}
