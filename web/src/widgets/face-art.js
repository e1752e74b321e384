// The shapes of every face, in a box from -16 to 16. The head is a disc of radius 12.

/**
 * A shade of the player's colour, or a colour of its own.
 * @typedef {keyof import("../board/palette.js").Shades | `#${string}`} Paint
 */

/** @typedef {[path: string, paint: Paint, width?: number]} Shape With a width, it is a line. */

const INK = "#26180f";
const WHITE = "#fff";
const PINK = "#ffb3c1";
const LEAF = "#5fd068";
const GOLD = "#ffd84d";

/** @type {(x: number, y: number, across: number, down?: number) => string} */
const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;

/** @param {(side: number) => string} path For the left side and the right, as -1 and 1. */
const both = (path) => path(-1) + path(1);

/** @type {(path: string, paint: Paint) => Shape[]} */
const edged = (path, paint) => [
  [path, WHITE, 2.4],
  [path, paint],
];

/** @type {(path: string) => Shape[]} */
const leaves = (path) => [
  [path, "#14602f", 1.2],
  [path, LEAF],
];

/** @type {Record<string, {behind?: Shape[], over?: Shape[]}>} What sets each face apart. */
// biome-ignore format: a shape to a line
const FEATURES = {
  smile: { over: [[both((s) => oval(s * 8.2, 3, 1.8, 1.2)), PINK]] },
  cat: {
    behind: [
      ...edged(both((s) => `M${s * 11} -4L${s * 11.5} -14L${s * 2} -11z`), "skin"),
      [both((s) => `M${s * 9.8} -7L${s * 10} -12L${s * 5.5} -10.5z`), PINK],
    ],
    over: [[both((s) => `M${s * 8} 2L${s * 14.5} .6M${s * 8} 4L${s * 14.5} 5.4`), INK, 0.7]],
  },
  bear: {
    behind: [...edged(both((s) => oval(s * 9.5, -9.5, 4.6)), "skin"), [both((s) => oval(s * 10, -10, 2.3)), "light"]],
    over: [[oval(0, 1.6, 1.9, 1.2), INK]],
  },
  rabbit: {
    behind: [...edged(both((s) => oval(s * 5.5, -12, 3, 6)), "skin"), [both((s) => oval(s * 5.5, -13, 1.3, 3.4)), PINK]],
    over: [[oval(0, 1.6, 1.5, 1), PINK]],
  },
  glasses: { over: [[`${both((s) => `${oval(s * 4.9, -2.4, 4.1)}M${s * 9} -3L${s * 12} -4`)}M-1 -3h2`, INK, 1.3]] },
  pirate: {
    over: [
      ["M-11.2 -5.6A12.5 12.5 0 0 1 11.2 -5.6Q0 -9 -11.2 -5.6M-11 -6l-5 -2.5 1.5 3.5 -1 4z", INK],
      [oval(-5, -9.2, 0.9) + oval(0, -10, 0.9) + oval(5, -9.2, 0.9), WHITE],
      [oval(4.4, -2.2, 3.6, 3.8), INK],
      ["M0 -7.5L11.8 1", INK, 0.9],
    ],
  },
  crown: { over: [["M-7 -8.5l-2 -7.5 5 3 4 -4.5 4 4.5 5 -3 -2 7.5z", "#8a5a00", 1.4], ["M-7 -8.5l-2 -7.5 5 3 4 -4.5 4 4.5 5 -3 -2 7.5z", GOLD], [oval(0, -11.4, 1.3), "#d6332b"]] },
  cap: { over: [...edged("M-11 -7a11 8 0 0 1 22 0z", "dark"), ["M-10 -7H15", WHITE, 2.2], [oval(0, -11, 1.7), GOLD]] },
  bow: { over: [...edged("M6 -11l-7.5 -4.5 -1 7.5zl7.5 -2.5 -1.5 8z", "#ff5f9e"), [oval(6, -11, 1.9), WHITE]] },
  moustache: {
    over: [
      [both((s) => `M0 1.4q${s * 2} -1.6 ${s * 4.5} .4t${s * 4.5} -.6q${s * -2} 5 ${s * -9} 2z`), WHITE],
      ...edged("M-11 -8q1 -7 11 -7t11 7q-11 -2.5 -22 0", INK),
      ["M0 -15v-1.6", INK, 1.4],
    ],
  },
  martian: {
    behind: [[both((s) => `M${s * 4} -10L${s * 8.5} -14.5`), WHITE, 1.4], ...edged(both((s) => oval(s * 9, -14.5, 1.6)), LEAF)],
    over: [[oval(0, -7.6, 2.2), WHITE], [oval(0, -7.4, 1.1), INK]],
  },
  flower: {
    behind: [[Array.from({ length: 9 }, (_, n) => oval(12.2 * Math.sin(n * 0.698), -12.2 * Math.cos(n * 0.698), 3.9)).join(""), "light"]],
  },
  lemon: { behind: edged(both((s) => oval(s * 12, 0, 2.8, 2.4)), "skin"), over: leaves("M0 -11q1 -6 9 -4.5q-2 6 -9 4.5") },
  blueberry: { over: edged("M-5 -9.5l-1.5 -5 4 1.5 2.5 -3 2.5 3 4 -1.5 -1.5 5q-5 1.5 -10 0", "dark") },
  strawberry: {
    over: [
      [both((s) => oval(s * 9.3, 1, 0.5, 0.9) + oval(s * 7.5, 6.5, 0.5, 0.9)), GOLD],
      ...leaves("M-1 -12.5v-3.5h2v3.5l8 1.5 -4.5 1 1 3 -4 -2 -1.5 2.5 -1.5 -2.5 -4 2 1 -3 -4.5 -1z"),
    ],
  },
  lime: { over: leaves(both((s) => `M0 -10.5q0 -6.5 ${s * 8} -5.5q0 6 ${s * -8} 5.5`)) },
  tangerine: { over: [[both((s) => oval(s * 8, 2.5, 0.5) + oval(s * 9.6, 3.6, 0.5) + oval(s * 7.8, 4.6, 0.5)), "dark"], ...leaves("M1 -11q-3 -7 -11 -3q4 5 11 3")] },
  grape: { behind: edged(both((s) => oval(s * 8.5, -9.5, 4.2)) + oval(0, -12, 4), "skin"), over: leaves("M1 -13q2 -5.5 8 -3q-2.5 5 -8 3") },
  ice: { behind: edged("M-9 -7l-1 -7 5 3 5 -6 5 6 5 -3 -1 7z", "light") },
  sweet: { behind: edged(both((s) => `M${s * 10} 0l${s * 6} -6l${s * -1} 6l${s} 6z`), "light"), over: [["M-7 -8q7 -4.5 14 0", WHITE, 1.4]] },
};

/** @type {(drop: number) => Shape[]} */
const openEyes = (drop) => [
  [both((s) => oval(s * 4.4, -2.4, 2.7, 3.1)), WHITE],
  [both((s) => oval(s * 4.1, -2.2 + drop, 1.6, 1.8)), INK],
];

/** @type {Record<string, Shape[]>} */
// biome-ignore format: a shape to a line
const MOODS = {
  calm: [...openEyes(0), ["M-4.5 4.4q4.5 4.6 9 0", INK, 1.5]],
  cheer: [
    [both((s) => `M${s * 7} -1.5q${s * -2.6} -4.6 ${s * -5.2} 0`), INK, 1.6],
    ["M-5.6 3.2h11.2a5.6 6 0 0 1 -11.2 0", INK],
    [oval(0, 7.4, 2.6, 1.5), PINK],
  ],
  gloat: [
    ...openEyes(0.6),
    [both((s) => `M${s * 7.6} -6.2L${s * 1.2} -6.2V-2.4L${s * 7.6} -4.4z`), "skin"],
    [both((s) => `M${s * 7.6} -4.6L${s * 1.4} -2.6`), INK, 1.3],
    ["M-6 4q6 1 12.5 -1.6q-1 6.6 -6.5 6.6t-6 -5", INK, 1.2],
    ["M-6 4q6 1 12.5 -1.6q-1 6.6 -6.5 6.6t-6 -5", WHITE],
  ],
  wince: [
    [both((s) => `M${s * 7} -5L${s * 2.4} -2.4L${s * 7} 0`), INK, 1.6],
    [oval(0, 6, 3, 3.2), INK],
  ],
  sulk: [
    ...openEyes(1),
    [both((s) => `M${s * 7.6} -4.4L${s * 2} -6.6`), INK, 1.3],
    ["M-4 7.4q4 -4.2 8 0", INK, 1.5],
  ],
  asleep: [[both((s) => `M${s * 7} -2q${s * -2.6} 3 ${s * -5.2} 0`), INK, 1.4], [oval(0, 6, 1.6), INK]],
};

/**
 * From back to front.
 * @param {string} face
 * @param {string} mood
 * @returns {Shape[]}
 */
export function faceShapes(face, mood) {
  const { behind = [], over = [] } = FEATURES[face];
  return [...behind, ...edged(oval(0, 0, 12), "skin"), ...MOODS[mood], ...over];
}
