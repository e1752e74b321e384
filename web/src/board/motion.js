// Where each piece is, part of the way through a move.

import { wait } from "../state/animation.js";

/** @typedef {import("./pieces.js").Placed} Placed */

/** A piece that moves less than this many squares is only making room. */
const NUDGE = 1.5;
/** The least radius of a piece on its way, which makes it easy to follow. */
const CARRIED = 0.68;
/** The shares of its time at which a piece that was struck takes off, and first comes down. */
export const FLIGHT = { start: 0.12, end: 0.82 };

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
 * A size that springs from small to a little too large, and settles at 1.
 * @param {number} share
 */
export function pop(share) {
  const left = Math.min(1, share) - 1;
  return 1 + 2.6 * left ** 3 + 1.7 * left ** 2;
}

/**
 * The pieces of `after`, on their way from `before`. The one that travels comes last, on top.
 * @param {Piece[]} before
 * @param {Piece[]} after
 * @param {Travel | undefined} travel With none, they all glide.
 * @param {number} progress From 0 to 1.
 * @param {boolean} isSmooth Otherwise a piece is only ever seen standing on a square.
 * @returns {Placed[]}
 */
export function piecesInMotion(before, after, travel, progress, isSmooth) {
  const hops = (travel?.via.length ?? 0) + 1;
  const hop = Math.min(hops - 1, Math.floor(progress * hops));
  const share = isSmooth ? progress * hops - hop : 1;
  // The others make room, or close up, during the last hop.
  const settling = hop === hops - 1 ? ease(share) : 0;

  const placed = after.map((piece) => {
    const was = before.find(({ id }) => id === piece.id) ?? piece;
    if (piece.id !== travel?.piece) {
      const isFar = Math.hypot(piece.at[0] - was.at[0], piece.at[1] - was.at[1]) > NUDGE;
      const at = between(was.at, piece.at, isFar && isSmooth ? ease(progress) : settling);
      return { ...piece, radius: mix(was.radius, piece.radius, settling), at };
    }
    const radius = mix(Math.max(was.radius, CARRIED), piece.radius, settling);
    if (travel.struck) return { ...piece, radius, ...flight(was.at, piece.at, share) };
    const stops = [was.at, ...travel.via, piece.at];
    const lift = arc(share) * (hop === hops - 1 ? 1.3 : 0.6);
    return { ...piece, radius, lift, at: between(stops[hop], stops[hop + 1], ease(share)) };
  });
  return placed.sort((a, b) => Number(a.id === travel?.piece) - Number(b.id === travel?.piece));
}

/** @param {number} share A parabola: it hangs at the top and drops onto the square. */
const arc = (share) => 4 * share * (1 - share);

/**
 * A piece that was struck reels, spins through the air, and bounces once in its nest.
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 */
function flight(from, to, share) {
  const { start, end } = FLIGHT;
  if (share >= end) return { at: to, lift: 0.8 * arc((share - end) / (1 - end)) };
  const flown = Math.max(0, (share - start) / (end - start));
  return { at: between(from, to, flown), lift: 6 * arc(flown), spin: 6 * Math.PI * flown };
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
