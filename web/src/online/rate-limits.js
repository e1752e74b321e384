// Two ways of not doing unbounded work for a stranger.

/**
 * A map that drops its oldest entry to make room for a new one.
 * @template T
 * @extends {Map<string, T>}
 */
export class BoundedMap extends Map {
  /** @param {number} capacity */
  constructor(capacity) {
    super();
    this.capacity = capacity;
  }

  /**
   * @param {string} key
   * @param {T} value
   */
  set(key, value) {
    super.set(key, value);
    if (this.size > this.capacity) this.delete(/** @type {string} */ (this.keys().next().value));
    return this;
  }
}

/**
 * Returns a function that spends tokens, and says whether there were enough.
 * @param {number} perSecond
 * @param {number} burst
 */
export function tokenBucket(perSecond, burst) {
  let left = burst;
  let at = performance.now();
  return (cost = 1) => {
    const now = performance.now();
    left = Math.min(burst, left + ((now - at) * perSecond) / 1000);
    at = now;
    if (cost > left) return false;
    left -= cost;
    return true;
  };
}
