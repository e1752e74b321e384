// This tab's place in a replay or the tutorial, kept over a reload.

import { session } from "./web-storage.js";

/** @param {Effects["bookmark"]} bookmark */
export const set = ({ place }) =>
  session.set("bookmark", JSON.stringify({ place, address: addressed() }));

export const clear = () => session.remove("bookmark");

/** @returns {Effects["bookmark"]["place"] | undefined} Nothing if another link has been opened. */
export function read() {
  const { place, address } = session.object("bookmark");
  return address === addressed() ? place : undefined;
}

/** The end of a link tells it from others: it holds a code, or a checksum. */
const addressed = () => location.hash.slice(-32);
