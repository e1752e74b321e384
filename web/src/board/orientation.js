// Turns and mirrors the board's points, so that one colour sits nearest to the player.

import { data } from "../data.js";

const { size, homes } = data.board;

/** The width of the wooden frame, in squares. */
export const FRAME = 0.34;
export const SPAN = size + 2 * FRAME;

/** @typedef {(point: Point) => Point} Transform */

/**
 * @param {Omit<Effects["table"], "screen">} table
 * @returns {Transform}
 */
export function transformFor({ facing, direction }) {
  const turns = homes.findIndex((home) => home.colour === facing);
  return ([x, y]) => {
    for (let turn = 0; turn < turns; turn++) [x, y] = [size - y, x];
    return [direction === "clockwise" ? size - x : x, y];
  };
}
