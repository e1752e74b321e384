// Paintings that play out over the board in their own time, and hold nothing up.

import { prefersReducedMotion } from "../dom.js";

/** @typedef {(ctx: import("./drawing.js").Context, progress: number) => void} Painter */

/** The progress at which one stands still under reduced motion. */
const STILL = 0.3;

/** @type {{began: number, ms: number, paint: Painter, isStill: boolean}[]} */
let playing = [];

/**
 * @param {number} ms
 * @param {Painter} paint
 */
export function add(ms, paint) {
  playing.push({ began: performance.now(), ms, paint, isStill: prefersReducedMotion() });
}

export function clear() {
  playing = [];
}

export const isAnyPlaying = () => playing.length > 0;

/** @param {import("./drawing.js").Context} ctx */
export function paintAll(ctx) {
  const now = performance.now();
  playing = playing.filter(({ began, ms }) => now < began + ms);
  for (const { began, ms, paint, isStill } of playing) {
    paint(ctx, isStill ? STILL : (now - began) / ms);
  }
}
