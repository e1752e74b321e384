// Which edge of the board each colour sits at.

/** @typedef {"top" | "right" | "bottom" | "left"} Edge */
/** @typedef {"rows" | "columns" | "around"} Arrangement */

/**
 * In rows or columns a colour sits beside its nest, and around the board at the end of its arm.
 * @param {import("./orientation.js").Oriented} board
 * @param {Arrangement} arrangement
 * @returns {Record<Edge, string[]>} From left to right, or from top to bottom.
 */
export function seatPlaces({ shape: { size, nest }, arms }, arrangement) {
  // Just off the arm's middle, so that one that points at a corner goes to its nest's side.
  /** @type {Point} */
  const point = arrangement === "around" ? [size / 2 + 0.1, size] : nest;
  const seats = arms.map(({ colour, place }) => {
    const [x, y] = place(point).map((along) => Math.round(100 * (along - size / 2)));
    const isInRow = arrangement === "around" ? Math.abs(y) > Math.abs(x) : arrangement === "rows";
    // Of two nests that are level with the centre, one goes to each edge.
    const edge = isInRow ? ((y || x) < 0 ? "top" : "bottom") : (x || y) < 0 ? "left" : "right";
    return { colour, edge, along: isInRow ? x : y };
  });
  seats.sort((a, b) => a.along - b.along);
  const at = (/** @type {Edge} */ edge) =>
    seats.filter((seat) => seat.edge === edge).map(({ colour }) => colour);
  return { top: at("top"), right: at("right"), bottom: at("bottom"), left: at("left") };
}
