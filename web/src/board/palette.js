// Each colour's paints and emblem, for the canvas and the page alike.

import { makeSvg } from "../dom.js";

/** An emblem's box in the stylesheet is this wide, which is the radius of its piece. */
const BOX = 12;

export const INK = "#221d10";
export const GOLD = "#ffc629";

/** @typedef {Record<"main" | "light" | "dark" | "ink" | "star" | "nest" | "skin", string>} Shades */

/** @type {Map<string, Shades & {outline: string, emblem: Path2D}>} */
const cache = new Map();

/**
 * The stylesheet holds every paint.
 * @param {string} name
 */
export const paint = (name) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/** Those of the empty board, which follow the theme. `strength` is how opaque its colours are. */
export function boardPaints() {
  const names = ["paper", "safe", "line", "figure", "wood", "grain", "strength"];
  const [paper, safe, line, figure, wood, grain, strength] = names.map((n) => paint(`board-${n}`));
  return { paper, safe, line, figure, wood, grain, strength: Number(strength) };
}

/** @param {string} colour */
export function shades(colour) {
  const found = cache.get(colour) ?? read(colour);
  cache.set(colour, found);
  return found;
}

/** @param {string} colour */
function read(colour) {
  const outline = paint(`${colour}-emblem`).replace(/["']/g, "");
  const emblem = new Path2D();
  emblem.addPath(new Path2D(outline), { a: 1 / BOX, d: 1 / BOX, e: -0.5, f: -0.5 });
  return {
    main: paint(colour),
    light: paint(`${colour}-light`),
    dark: paint(`${colour}-dark`),
    ink: paint(`${colour}-ink`),
    star: paint(`${colour}-star`) || "#fff",
    nest: paint(`${colour}-nest`) || paint(colour),
    skin: paint(`${colour}-skin`) || paint(colour),
    outline,
    emblem,
  };
}

/**
 * A small piece, to stand beside a name.
 * @param {string} colour
 */
export function badge(colour) {
  return makeSvg(
    "svg",
    { viewBox: "-1.1 -1.1 2.2 2.2", class: `badge ${colour}`, "aria-hidden": "true" },
    makeSvg("circle", { r: 1 }),
    makeSvg("path", {
      d: shades(colour).outline,
      transform: `translate(-.5 -.5) scale(${1 / BOX})`,
    }),
  );
}
