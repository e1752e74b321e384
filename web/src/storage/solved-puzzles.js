// The puzzles that have been solved on this device.

import { local } from "./web-storage.js";

const MOST = 2000;

/** @returns {string[]} Their ids. */
export function list() {
  const { solved } = local.readObject("puzzles");
  return Array.isArray(solved) ? solved : [];
}

/** @param {string} id */
export function add(id) {
  local.saveObject("puzzles", { version: 1, solved: [...new Set([...list(), id])].slice(-MOST) });
}
