// Where each piece is, part of the way through a move.

import { wait } from "../state/animation.js";

/** @typedef {import("./pieces.js").Placed} Placed */

/** A piece that moves less than this many squares is only making room. */
const NUDGE = 1.5;

/**
 * @param {number} from
 * @param {number} to
 * @param {number} share
 */
export const mix = (from, to, share) => from + (to - from) * share;

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 * @returns {Point}
 */
const between = (from, to, share) => [mix(from[0], to[0], share), mix(from[1], to[1], share)];

/** @param {number} share */
export const ease = (share) => share * share * (3 - 2 * share);

/**
 * The pieces of `after`, on their way from `before`. The one that travels comes last, on top.
 * @param {Piece[]} before
 * @param {Piece[]} after
 * @param {Travel | undefined} travel With none, they all glide.
 * @param {number} progress From 0 to 1.
 * @param {boolean} bounce
 * @returns {Placed[]}
 */
export function piecesInMotion(before, after, travel, progress, bounce) {
  const hops = (travel?.via.length ?? 0) + 1;
  const hop = Math.min(hops - 1, Math.floor(progress * hops));
  const share = progress * hops - hop;
  // The others make room, or close up, during the last hop.
  const settling = hop === hops - 1 ? ease(share) : 0;

  const placed = after.map((piece) => {
    const was = before.find(({ id }) => id === piece.id) ?? piece;
    const radius = mix(was.radius, piece.radius, settling);
    if (piece.id !== travel?.piece) {
      const isFar = Math.hypot(piece.at[0] - was.at[0], piece.at[1] - was.at[1]) > NUDGE;
      return { ...piece, radius, at: between(was.at, piece.at, isFar ? ease(progress) : settling) };
    }
    const stops = [was.at, ...travel.via, piece.at];
    // A parabola: it hangs at the top and drops onto the square.
    const height = travel.struck ? 2.5 : hop === hops - 1 ? 1.4 : 0.9;
    const lift = bounce ? 4 * share * (1 - share) * height : 0;
    return { ...piece, radius, lift, at: between(stops[hop], stops[hop + 1], ease(share)) };
  });
  return placed.sort((a, b) => Number(a.id === travel?.piece) - Number(b.id === travel?.piece));
}

/**
 * Pieces of one colour at one point are drawn as one, with their number.
 * @param {Placed[]} pieces
 * @returns {(Placed & {count: number})[]}
 */
export function piles(pieces) {
  const found = new Map();
  for (const piece of pieces) {
    const key = `${piece.colour} ${piece.at}`;
    found.set(key, { ...piece, count: (found.get(key)?.count ?? 0) + 1 });
  }
  return [...found.values()];
}

/**
 * Calls `draw` on each frame for a time. It ends on time in a hidden tab too, which gets no frames.
 * @param {number} ms
 * @param {(progress: number) => void} draw
 * @returns {Promise<void>}
 */
export function animate(ms, draw) {
  const began = performance.now();
  let frame = 0;
  const step = () => {
    draw(Math.min(1, (performance.now() - began) / ms));
    frame = requestAnimationFrame(step);
  };
  step();
  return wait(ms).then(() => cancelAnimationFrame(frame));
}
