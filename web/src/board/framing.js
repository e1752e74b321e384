// Which part of the board to show while a move is chosen.

/** @typedef {{left: number, top: number, width: number}} View A square part, in squares. */

/** A square whose long side has fewer CSS pixels than this is too small to choose on. */
const SMALLEST = 30;
/** With this many, one move can be looked at while the others stay in view. */
const ROOMY = 40;
/** The view comes in no further than this many. */
const LARGEST = 56;
/** The squares to show around a piece. */
const MARGIN = 2.2;
/** A view that would show more of the board's width than this shows all of it. */
const NEARLY_ALL = 0.9;

/**
 * @param {View} view
 * @param {number} squarePixels The long side of a square, in that view.
 * @param {number} wanted
 */
const widthFor = (view, squarePixels, wanted) => (view.width * squarePixels) / wanted;

/** @param {number} squarePixels */
export const isTooSmall = (squarePixels) => squarePixels < SMALLEST;

/**
 * All the moves, or the one being looked at if they are far apart.
 * @param {View} whole
 * @param {number} squarePixels The long side of a square, in the whole view.
 * @param {Point[][]} moves Where each starts and lands.
 * @param {number} [lookedAt]
 * @returns {View}
 */
export function viewOfMoves(whole, squarePixels, moves, lookedAt) {
  if (!(moves.length && isTooSmall(squarePixels))) return whole;
  const narrowest = widthFor(whole, squarePixels, LARGEST);
  const all = around(moves.flat(), whole, narrowest);
  const fits = all.width <= widthFor(whole, squarePixels, ROOMY);
  return fits || lookedAt === undefined ? all : around(moves[lookedAt], whole, narrowest);
}

/**
 * @param {Point[]} points
 * @param {View} whole
 * @param {number} narrowest
 * @returns {View}
 */
function around(points, whole, narrowest) {
  const [across, down] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, extent: high - low + 2 * MARGIN };
  });
  const width = Math.max(narrowest, across.extent, down.extent);
  if (width > NEARLY_ALL * whole.width) return whole;
  /** @type {(middle: number, edge: number) => number} */
  const start = (middle, edge) =>
    Math.max(edge, Math.min(edge + whole.width - width, middle - width / 2));
  return { left: start(across.middle, whole.left), top: start(down.middle, whole.top), width };
}

/** @type {(one: View, other: View) => boolean} */
export const isSameView = (one, other) =>
  one.left === other.left && one.top === other.top && one.width === other.width;

/**
 * @param {View} view
 * @param {Point} point
 * @param {number} [margin] How far outside it may be.
 */
export const isInView = ({ left, top, width }, [x, y], margin = 0) =>
  [x - left, y - top].every((along) => along > -margin && along < width + margin);
