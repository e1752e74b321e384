/**
 * A set of listeners, for a module to tell of changes to its state.
 * @template [News=void]
 */
export function emitter() {
  /** @type {Set<(news: News) => void>} */
  const listeners = new Set();
  return {
    /** @param {(news: News) => void} listener It is called until the returned function is. */
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    /** @param {News} news */
    emit(news) {
      for (const listener of listeners) listener(news);
    },
  };
}
