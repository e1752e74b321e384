// Small values in Web Storage. Where it is blocked or full, nothing is remembered.

/** Other sites, and other copies of this one, may share the origin. */
export const SITE = `parchis:${new URL(".", location.href).pathname}`;

/**
 * A failure passes in silence: the warning comes when a game cannot be saved, which is what matters.
 * @template T
 * @param {() => T} work
 */
function attempt(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

/** @param {() => Storage} area Even naming a blocked area throws. */
function shelf(area) {
  /** @param {string} name */
  const get = (name) => attempt(() => area().getItem(SITE + name));
  return {
    get,
    /**
     * @param {string} name
     * @returns {Record<string, any>} Empty if it is missing or damaged.
     */
    object(name) {
      const value = attempt(() => JSON.parse(get(name) ?? "{}"));
      return value?.constructor === Object ? value : {};
    },
    /**
     * @param {string} name
     * @param {string} value
     */
    set: (name, value) => attempt(() => area().setItem(SITE + name, value)),
    /** @param {string} name */
    remove: (name) => attempt(() => area().removeItem(SITE + name)),
    /**
     * What follows a prefix, in each name that has it.
     * @param {string} prefix
     */
    names: (prefix) =>
      (attempt(() => Object.keys(area())) ?? [])
        .filter((name) => name.startsWith(SITE + prefix))
        .map((name) => name.slice(SITE.length + prefix.length)),
  };
}

export const local = shelf(() => localStorage);
export const session = shelf(() => sessionStorage);
