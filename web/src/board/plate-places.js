// Where each colour's name plate goes: along the edge and on the side that its nest is nearest to.

import { FRAME } from "./orientation.js";

/** The share of the canvas's height that a plate takes, with the gap around it. */
const ROW = 0.04;
/** The share of its width that a plate may take. */
const WIDEST = 0.3;

/**
 * @typedef {object} PlatePlace
 * @property {string} colour
 * @property {"top" | "bottom"} edge
 * @property {"left" | "right"} side
 * @property {number} inset From that edge, as a share of the canvas.
 * @property {number} room From that side to the board, as a share of the canvas.
 */

/**
 * From left to right.
 * @param {import("./orientation.js").Oriented} board
 * @returns {PlatePlace[]}
 */
export function platePlaces({ shape: { size, nest }, arms, outline }) {
  const nests = arms.map(({ colour, place }) => {
    const [x, y] = place(nest).map((along) => along - size / 2);
    // Of two nests that are level with the centre, one goes to each edge.
    const isTop = Math.abs(y) < 0.01 ? x < 0 : y < 0;
    return { colour, x, y, isTop };
  });
  nests.sort((a, b) => a.x - b.x);
  const span = size + 2 * FRAME;
  return nests.map(({ colour, x, y, isTop }) => {
    const sharing = nests.filter((other) => other.isTop === isTop && other.x * x > 0);
    const inset = ROW * sharing.filter((other) => Math.abs(other.y) > Math.abs(y)).length;
    const free = leftEdge(outline, (inset + ROW) * span) - FRAME;
    const room = Math.min(WIDEST, free / span);
    return { colour, edge: isTop ? "top" : "bottom", side: x < 0 ? "left" : "right", inset, room };
  });
}

/**
 * Where an outline begins, at a height.
 * @param {Point[]} outline
 * @param {number} y
 */
function leftEdge(outline, y) {
  const crossings = outline.flatMap(([x1, y1], index) => {
    const [x2, y2] = outline[(index + 1) % outline.length];
    return y1 < y === y2 < y ? [] : [x1 + ((x2 - x1) * (y - y1)) / (y2 - y1)];
  });
  return Math.min(...crossings);
}
