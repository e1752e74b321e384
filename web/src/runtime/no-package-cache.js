// PyScript's worker opens a database of cached packages before it starts Python, and never starts
// where storage is blocked. The game has no packages, so the worker gets one that is always empty.

/** @param {unknown} result */
function answered(result) {
  const request = { result, onsuccess: (/** @type {object} */ _event) => {} };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}

const store = { getAllKeys: () => answered([]) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };

Object.defineProperty(globalThis, "indexedDB", { value: { open: () => answered(database) } });
