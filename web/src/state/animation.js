// The waits of an animation, which a tap can cut short.

/** @type {Set<() => void>} */
const waiting = new Set();
let skipping = false;

/**
 * @param {number} ms
 * @returns {Promise<void>}
 */
export function wait(ms) {
  return new Promise((resolve) => {
    const end = () => {
      waiting.delete(end);
      resolve();
    };
    waiting.add(end);
    setTimeout(end, skipping ? 0 : ms);
  });
}

/** Ends the animation under way, and those that follow it until the game next comes to rest. */
export function skip() {
  skipping ||= waiting.size > 0;
  for (const end of waiting) end();
}

export const isSkipping = () => skipping;

export function stopSkipping() {
  skipping = false;
}
