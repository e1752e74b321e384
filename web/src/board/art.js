// Paints the empty board. Every length is in squares.

import { data } from "../data.js";
import { FRAME, SPAN } from "./orientation.js";
import { paint, shades } from "./palette.js";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {import("./orientation.js").Lens} Lens */

const { size, squares, homes } = data.board;

/**
 * @param {Pen} pen
 * @param {Lens} lens
 * @param {number[]} unsafe Starred squares that these rules do not make safe.
 */
export function paintBoard(pen, lens, unsafe) {
  paintFrame(pen);
  for (const home of homes) paintHome(pen, lens, home);

  const [cream, stone, line, figure] = ["cream", "stone", "line", "figure"].map(paint);
  for (const square of squares) {
    const colour = square.colour ? shades(square.colour) : undefined;
    const star = square.star && !unsafe.includes(square.number ?? 0) ? lens(square.star) : null;
    trace(pen, square.outline.map(lens));
    pen.fillStyle = colour?.main ?? (star ? stone : cream);
    pen.fill();
    pen.strokeStyle = colour && !square.number ? colour.dark : line;
    pen.lineWidth = 0.035;
    pen.stroke();
    if (star) paintStar(pen, star, 0.42, colour ? "#fff" : figure);
    if (square.number) {
      pen.fillStyle = colour?.ink ?? figure;
      write(pen, `${square.number}`, lens(square.label), 0.56, 600);
    } else if (colour) {
      const [[x1, y1], , [x2, y2]] = square.outline;
      pen.globalAlpha = 0.35;
      paintEmblem(pen, `${square.colour}`, lens([(x1 + x2) / 2, (y1 + y2) / 2]), 0.5, colour.ink);
      pen.fillStyle = colour.ink;
      pen.globalAlpha = 0.8;
      write(pen, `${square.rung}`, lens(square.label), 0.46, 400);
      pen.globalAlpha = 1;
    }
  }
  for (const home of homes) paintGoal(pen, lens, home);

  pen.strokeStyle = "#0005";
  pen.lineWidth = 0.06;
  pen.strokeRect(0, 0, size, size);
}

/**
 * Text is set large and scaled down, because browsers round or refuse very small fonts.
 * @param {Pen} pen
 * @param {string} text
 * @param {Point} centre
 * @param {number} height
 * @param {number} weight
 */
export function write(pen, text, [x, y], height, weight) {
  pen.save();
  pen.translate(x, y);
  pen.scale(height / 20, height / 20);
  pen.font = `${weight} 20px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.fillText(text, 0, 7.2);
  pen.restore();
}

/**
 * Begins a path around a circle.
 * @param {Pen} pen
 * @param {Point} centre
 * @param {number} radius
 */
export function circle(pen, [x, y], radius) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/**
 * @param {Pen} pen
 * @param {Point} centre
 * @param {number} radius
 * @param {string | CanvasGradient} fill
 */
export function disc(pen, centre, radius, fill) {
  circle(pen, centre, radius);
  pen.fillStyle = fill;
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {Point[]} points
 */
function trace(pen, points) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.closePath();
}

/** @param {Pen} pen */
function paintFrame(pen) {
  const wood = pen.createLinearGradient(0, 0, size, size);
  ["#8a5a32", "#6b4223", "#7d502b", "#59351b"].forEach((tone, i) => {
    wood.addColorStop(i / 3, tone);
  });
  pen.beginPath();
  pen.roundRect(-FRAME, -FRAME, SPAN, SPAN, 0.5);
  pen.fillStyle = wood;
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {Lens} lens
 * @param {PageData["board"]["homes"][0]} home
 */
function paintHome(pen, lens, home) {
  const { main, dark, pale } = shades(home.colour);
  const centre = lens(home.centre);
  const [x, y] = centre;
  const cream = paint("cream");
  trace(pen, home.yard.map(lens));
  pen.fillStyle = pale;
  pen.fill();

  // A scalloped edge, as on a painted board.
  for (let petal = 0; petal < 24; petal++) {
    const angle = (petal * Math.PI) / 12;
    disc(pen, [x + 2.72 * Math.cos(angle), y + 2.72 * Math.sin(angle)], 0.4, cream);
  }
  disc(pen, centre, 2.8, main);
  disc(pen, centre, 2.36, dark);
  disc(pen, centre, 2.31, cream);
  for (const slot of home.slots) disc(pen, lens(slot), home.radius * 0.9, pale);
  paintEmblem(pen, home.colour, centre, 0.85, main);
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {Point} centre
 * @param {number} scale
 * @param {string} fill
 */
function paintEmblem(pen, colour, [x, y], scale, fill) {
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  pen.fillStyle = fill;
  pen.fill(shades(colour).emblem);
  pen.restore();
}

/**
 * @param {Pen} pen
 * @param {Lens} lens
 * @param {PageData["board"]["homes"][0]} home
 */
function paintGoal(pen, lens, home) {
  const { main, light } = shades(home.colour);
  const glow = pen.createRadialGradient(size / 2, size / 2, 0, size / 2, size / 2, 3);
  glow.addColorStop(0, light);
  glow.addColorStop(1, main);
  trace(pen, home.goal.map(lens));
  pen.fillStyle = glow;
  pen.fill();
  pen.strokeStyle = paint("cream");
  pen.lineJoin = "round";
  pen.lineWidth = 0.08;
  pen.stroke();
}

/**
 * @param {Pen} pen
 * @param {Point} centre
 * @param {number} radius
 * @param {string} fill
 */
function paintStar(pen, [x, y], radius, fill) {
  const points = Array.from({ length: 10 }, (_, i) => {
    const reach = i % 2 ? radius * 0.45 : radius;
    const angle = (i * Math.PI) / 5;
    return /** @type {Point} */ ([x + reach * Math.sin(angle), y + 0.03 - reach * Math.cos(angle)]);
  });
  trace(pen, points);
  pen.fillStyle = fill;
  pen.fill();
}
