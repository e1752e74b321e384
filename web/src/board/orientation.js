// Turns and mirrors a board's points, so that one colour sits nearest to the player.

/** The width of the wooden frame, in squares. */
export const FRAME = 0.34;

/** @typedef {(point: Point) => Point} Transform */
/** @typedef {ReturnType<typeof orient>} Oriented */

/**
 * Takes a point in the first colour's part of the board to its match so many arms further on.
 * @param {BoardShape} shape
 * @param {number} arms
 * @returns {Transform}
 */
export function turn({ size, colours }, arms) {
  const angle = (2 * Math.PI * arms) / colours.length;
  const [cos, sin, middle] = [Math.cos(angle), Math.sin(angle), size / 2];
  return ([x, y]) => [
    middle + (x - middle) * cos + (y - middle) * sin,
    middle + (y - middle) * cos - (x - middle) * sin,
  ];
}

/**
 * A board as it lies on the screen.
 * @param {BoardShape} shape
 * @param {{facing: string, direction: string}} table
 */
export function orient(shape, { facing, direction }) {
  const { size, colours, corner } = shape;
  const turns = Math.max(0, colours.indexOf(facing));
  /** @type {(arm: number) => Transform} */
  const placing = (arm) => {
    const turned = turn(shape, arm - turns);
    return (point) => {
      const [x, y] = turned(point);
      return [direction === "clockwise" ? size - x : x, y];
    };
  };
  const arms = colours.map((colour, index) => ({ colour, index, place: placing(index) }));
  return {
    shape,
    /** For a point anywhere on the board. */
    toScreen: placing(0),
    /** Each `place` takes the shape's points to that colour's part of the screen. */
    arms,
    outline: arms.map(({ place }) => place(corner)),
    /** Whether it reaches the corners of the canvas. */
    isSquare: corner.every((along) => along === size),
  };
}
