// Small values in Web Storage. Where it is blocked or full, nothing is remembered.

/** Other sites, and other copies of this one, may share the origin. */
export const SITE = `parchis:${new URL(".", location.href).pathname}`;

/** @param {() => Storage} area Even naming a blocked area throws. */
function shelf(area) {
  return {
    /** @param {string} name */
    get(name) {
      try {
        return area().getItem(`${SITE}${name}`);
      } catch {
        return null;
      }
    },
    /**
     * @param {string} name
     * @param {string} value
     */
    set(name, value) {
      try {
        area().setItem(`${SITE}${name}`, value);
      } catch {
        // The warning comes when a game cannot be saved, which is what matters.
      }
    },
  };
}

export const local = shelf(() => localStorage);
export const session = shelf(() => sessionStorage);
