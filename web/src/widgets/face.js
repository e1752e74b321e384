// A player's face, in their colour.

import { shades } from "../board/palette.js";
import { makeSvg } from "../dom.js";
import { faceShapes } from "./face-art.js";

/** @typedef {{colour: string, face: string, mood?: string}} Likeness */

/** @param {Likeness} likeness */
export function paintedShapes({ colour, face, mood = "calm" }) {
  /** @type {Record<string, unknown>} */
  const own = shades(colour);
  return faceShapes(face, mood).map(([path, paint, width]) => ({
    path,
    paint: `${own[paint] ?? paint}`,
    width,
  }));
}

/**
 * It is only a picture, so a name should stand beside it.
 * @param {Likeness} likeness
 */
export function faceElement(likeness) {
  const paths = paintedShapes(likeness).map(({ path, paint, width }) =>
    makeSvg("path", {
      d: path,
      ...(width ? { fill: "none", stroke: paint, "stroke-width": width } : { fill: paint }),
    }),
  );
  const className = `face ${likeness.mood ?? "calm"}`;
  const frame = { viewBox: "-16 -17 32 32", class: className, "aria-hidden": "true" };
  return makeSvg("svg", frame, ...paths);
}
