// Small values in Web Storage. Where it is blocked or full, nothing is saved.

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
function siteStorage(area) {
  /** @param {string} name */
  const read = (name) => attempt(() => area().getItem(SITE + name));
  /** @type {(name: string, value: string) => boolean} Returns whether it could. */
  const save = (name, value) => attempt(() => area().setItem(SITE + name, value)) !== null;
  return {
    read,
    save,
    /**
     * @param {string} name
     * @returns {Record<string, any>} Empty if it is missing or damaged.
     */
    readObject(name) {
      const value = attempt(() => JSON.parse(read(name) ?? "{}"));
      return value instanceof Object && !Array.isArray(value) ? value : {};
    },
    /** @type {(name: string, value: object) => boolean} */
    saveObject: (name, value) => save(name, JSON.stringify(value)),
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

export const local = siteStorage(() => localStorage);
export const session = siteStorage(() => sessionStorage);
