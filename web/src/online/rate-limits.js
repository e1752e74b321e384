// Two ways of not doing unbounded work for a stranger.

/**
 * A map that forgets its oldest entries.
 * @template T
 * @extends {Map<string, T>}
 */
export class Recent extends Map {
  /** @param {number} most */
  constructor(most) {
    super();
    this.most = most;
  }

  /**
   * @param {string} key
   * @param {T} value
   */
  set(key, value) {
    if (this.size >= this.most) this.delete(/** @type {string} */ (this.keys().next().value));
    return super.set(key, value);
  }
}

/**
 * An allowance that refills. The function that it returns spends from it, if there is enough.
 * @param {number} perSecond
 * @param {number} burst
 */
export function allowance(perSecond, burst) {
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
