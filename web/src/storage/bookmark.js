// This tab's place in a replay, the tutorial or a puzzle, saved for a reload.

import { session } from "./web-storage.js";

/** @typedef {Effects["bookmark"]["place"]} Place */

/** @param {Place} place */
export function save(place) {
  session.saveObject("bookmark", { place, address: endOfLink() });
}

export const clear = () => session.remove("bookmark");

/** @returns {Place | undefined} Nothing if another link has been opened. */
export function read() {
  const { place, address } = session.readObject("bookmark");
  return address === endOfLink() ? place : undefined;
}

/** The end of a link tells it from others: it holds a code, or a checksum. */
const endOfLink = () => location.hash.slice(-32);
