// Each colour's paints and emblem, for the canvas and the page alike.

import { makeSvg } from "../dom.js";

/** A shape for each colour, so that none is told by hue alone. Paths fit a circle of radius 1. */
const EMBLEMS = /** @type {Record<string, string>} */ ({
  yellow: "M.36 0A.36.36 0 1 1-.36 0A.36.36 0 1 1 .36 0z",
  blue: "M-.33-.33h.66v.66h-.66z",
  red: "M0-.48.44.3h-.88z",
  green: "M-.14-.45h.28v.31h.31v.28h-.31v.31h-.28v-.31h-.31v-.28h.31z",
});

/** @typedef {{main: string, light: string, dark: string, pale: string, ink: string}} Shades */

/** @type {Map<string, Shades & {emblem: Path2D}>} */
const cache = new Map();

/**
 * The stylesheet holds every paint.
 * @param {string} name
 */
export const paint = (name) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/** @param {string} colour */
export function shades(colour) {
  const found = cache.get(colour) ?? {
    main: paint(colour),
    light: paint(`${colour}-light`),
    dark: paint(`${colour}-dark`),
    pale: paint(`${colour}-pale`),
    ink: paint(`${colour}-ink`),
    emblem: new Path2D(EMBLEMS[colour]),
  };
  cache.set(colour, found);
  return found;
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
    makeSvg("path", { d: EMBLEMS[colour] }),
  );
}
