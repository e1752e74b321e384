// Paints the empty board. Every length is in squares.

import { data } from "../data.js";
import { FRAME, SPAN } from "./orientation.js";
import { paint, shades } from "./palette.js";

/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {import("./orientation.js").Transform} Transform */

const { size, squares, homes } = data.board;

/**
 * @param {Context} ctx
 * @param {Transform} toScreen
 * @param {number[]} unsafe Starred squares that these rules do not make safe.
 */
export function paintBoard(ctx, toScreen, unsafe) {
  paintFrame(ctx);
  for (const home of homes) paintHome(ctx, toScreen, home);

  const [cream, stone, line, figure] = ["cream", "stone", "line", "figure"].map(paint);
  for (const square of squares) {
    const colour = square.colour ? shades(square.colour) : undefined;
    const star = square.star && !unsafe.includes(square.number ?? 0) ? toScreen(square.star) : null;
    trace(ctx, square.outline.map(toScreen));
    ctx.fillStyle = colour?.main ?? (star ? stone : cream);
    ctx.fill();
    ctx.strokeStyle = colour && !square.number ? colour.dark : line;
    ctx.lineWidth = 0.035;
    ctx.stroke();
    if (star) paintStar(ctx, star, 0.42, colour ? "#fff" : figure);
    if (square.number) {
      ctx.fillStyle = colour?.ink ?? figure;
      write(ctx, `${square.number}`, toScreen(square.label), 0.56, 600);
    } else if (colour) {
      const [[x1, y1], , [x2, y2]] = square.outline;
      ctx.globalAlpha = 0.35;
      paintEmblem(
        ctx,
        `${square.colour}`,
        toScreen([(x1 + x2) / 2, (y1 + y2) / 2]),
        0.5,
        colour.ink,
      );
      ctx.fillStyle = colour.ink;
      ctx.globalAlpha = 0.8;
      write(ctx, `${square.rung}`, toScreen(square.label), 0.46, 400);
      ctx.globalAlpha = 1;
    }
  }
  for (const home of homes) paintGoal(ctx, toScreen, home);

  ctx.strokeStyle = "#0005";
  ctx.lineWidth = 0.06;
  ctx.strokeRect(0, 0, size, size);
}

/**
 * Text is set large and scaled down, because browsers round or refuse very small fonts.
 * @param {Context} ctx
 * @param {string} text
 * @param {Point} centre
 * @param {number} height
 * @param {number} weight
 */
export function write(ctx, text, [x, y], height, weight) {
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(height / 20, height / 20);
  ctx.font = `${weight} 20px system-ui, sans-serif`;
  ctx.textAlign = "center";
  ctx.fillText(text, 0, 7.2);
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

/** @param {Context} ctx */
function paintFrame(ctx) {
  const wood = ctx.createLinearGradient(0, 0, size, size);
  ["#8a5a32", "#6b4223", "#7d502b", "#59351b"].forEach((tone, i) => {
    wood.addColorStop(i / 3, tone);
  });
  ctx.beginPath();
  ctx.roundRect(-FRAME, -FRAME, SPAN, SPAN, 0.5);
  ctx.fillStyle = wood;
  ctx.fill();
}

/**
 * @param {Context} ctx
 * @param {Transform} toScreen
 * @param {PageData["board"]["homes"][0]} home
 */
function paintHome(ctx, toScreen, home) {
  const { main, dark, pale } = shades(home.colour);
  const centre = toScreen(home.centre);
  const [x, y] = centre;
  const cream = paint("cream");
  trace(ctx, home.yard.map(toScreen));
  ctx.fillStyle = pale;
  ctx.fill();

  // A scalloped edge, as on a painted board.
  for (let petal = 0; petal < 24; petal++) {
    const angle = (petal * Math.PI) / 12;
    disc(ctx, [x + 2.72 * Math.cos(angle), y + 2.72 * Math.sin(angle)], 0.4, cream);
  }
  disc(ctx, centre, 2.8, main);
  disc(ctx, centre, 2.36, dark);
  disc(ctx, centre, 2.31, cream);
  for (const slot of home.slots) disc(ctx, toScreen(slot), home.radius * 0.9, pale);
  paintEmblem(ctx, home.colour, centre, 0.85, main);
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
 * @param {Transform} toScreen
 * @param {PageData["board"]["homes"][0]} home
 */
function paintGoal(ctx, toScreen, home) {
  const { main, light } = shades(home.colour);
  const glow = ctx.createRadialGradient(size / 2, size / 2, 0, size / 2, size / 2, 3);
  glow.addColorStop(0, light);
  glow.addColorStop(1, main);
  trace(ctx, home.goal.map(toScreen));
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
