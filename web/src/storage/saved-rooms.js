// What this device keeps of each online room: its seat's key, and what Python remembers.

import { local } from "./web-storage.js";

const VERSION = 1;
const PREFIX = "room:";
const KEPT = 30;

/** @typedef {{key?: JsonWebKey, memory?: string, game?: string | null, updated?: number}} Kept */

/**
 * @param {string} code
 * @returns {Kept}
 */
export const read = (code) => local.object(PREFIX + code);

/**
 * @param {string} code
 * @param {Kept} changes
 */
export function write(code, changes) {
  const room = { ...read(code), ...changes, version: VERSION, updated: Date.now() };
  local.set(PREFIX + code, JSON.stringify(room));
}

/** The latest first. */
function codes() {
  const updated = (/** @type {string} */ code) => read(code).updated ?? 0;
  return local.names(PREFIX).sort((a, b) => updated(b) - updated(a));
}

/**
 * The room in which this device has a seat in a game.
 * @param {string} game
 */
export const codeOf = (game) => codes().find((code) => read(code).game === game);

export function forgetOldest() {
  for (const code of codes().slice(KEPT)) local.remove(PREFIX + code);
}
