// Which dialogs are open, by their ids.

import { emitter } from "../emitter.js";

/** @type {Set<string>} */
const open = new Set();
const changes = emitter();

export const onChange = changes.listen;

/** @param {string} id */
export const isOpen = (id) => open.has(id);

export const isAnyOpen = () => open.size > 0;

/** In the order in which they were opened. */
export const ids = () => [...open];

/** @param {string} id */
export function add(id) {
  open.add(id);
  changes.emit();
}

/** @param {string} id */
export function remove(id) {
  if (open.delete(id)) changes.emit();
}

/**
 * @param {string[]} ids
 * @returns {Promise<void>} Settles once none of them is open.
 */
export function whenClosed(...ids) {
  return new Promise((resolve) => {
    const check = () => {
      if (ids.some(isOpen)) return;
      stop();
      resolve();
    };
    const stop = onChange(check);
    check();
  });
}
