// Where a bubble goes: on the board, as near to its seat as the others leave room for.

const GAP = 6;
const STEP = 12;

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * The top left corner of a bubble, unless the board has no room for it.
 * @param {{width: number, height: number}} size
 * @param {{x: number, y: number}} seat Like all else here, from the board's top left corner.
 * @param {{width: number, height: number}} board
 * @param {Box[]} taken
 */
export function placeBubble({ width, height }, seat, board, taken) {
  const across = positions(seat.x - width / 2, board.width - width);
  const down = positions(seat.y - height / 2, board.height - height);
  /** @type {(corner: {x: number, y: number}) => boolean} */
  const isFree = ({ x, y }) =>
    taken.every(
      (box) =>
        x >= box.x + box.width + GAP ||
        y >= box.y + box.height + GAP ||
        box.x >= x + width + GAP ||
        box.y >= y + height + GAP,
    );
  // Straying along the edge counts for more, as it brings a bubble beside another's seat.
  const isAtSide = seat.x < 0 || seat.x > board.width;
  const [xCost, yCost] = isAtSide ? [1, 3] : [3, 1];
  /** @type {(corner: {x: number, y: number}) => number} */
  const cost = ({ x, y }) => xCost * Math.abs(x - across[0]) + yCost * Math.abs(y - down[0]);
  const free = across.flatMap((x) => down.map((y) => ({ x, y }))).filter(isFree);
  return free.length ? free.reduce((a, b) => (cost(b) < cost(a) ? b : a)) : undefined;
}

/**
 * Those that stay on the board, starting with the nearest to the one wanted.
 * @param {number} wanted
 * @param {number} room
 */
function positions(wanted, room) {
  if (room < 2 * GAP) return [];
  const count = Math.floor((room - 2 * GAP) / STEP) + 1;
  const steps = Array.from({ length: count }, (_, n) => GAP + n * STEP);
  return [Math.min(Math.max(wanted, GAP), room - GAP), ...steps];
}
