// Starts Python in PyScript's worker, and carries messages to it.

/** With no byte and no answer for this long, loading has hung: PyScript can do so in silence. */
const STALL = 30_000;

/** @typedef {(message: Message) => Promise<Effect[]>} Exchange */

/**
 * @param {(share: number) => void} onProgress Told how much has arrived, from 0 to 1.
 * @returns {Promise<Exchange>}
 */
export function startPython(onProgress) {
  return new Promise((resolve, reject) => {
    let watchdog = 0;
    /** @param {number} share */
    const progress = (share) => {
      clearTimeout(watchdog);
      watchdog = window.setTimeout(() => reject(new Error("Python stopped loading")), STALL);
      onProgress(share);
    };
    progress(0);
    // PyScript leaves its own failed requests unhandled.
    const starting = new AbortController();
    addEventListener("unhandledrejection", (event) => reject(event.reason), starting);
    boot(progress)
      .then(resolve, reject)
      .finally(() => {
        clearTimeout(watchdog);
        starting.abort();
      });
  });
}

/**
 * @param {(share: number) => void} progress
 * @returns {Promise<Exchange>}
 */
async function boot(progress) {
  // Asked for together, since each would otherwise be discovered by the one before.
  const urls = RUNTIME.pyscript.map((path) => new URL(path, location.href).href);
  const [pyscript] = await Promise.all(urls.map((url) => import(url)));
  const { xworker } = await pyscript.whenDefined("py");
  await new Promise((resolve, reject) => {
    xworker.addEventListener("message", (/** @type {MessageEvent} */ { data }) => {
      if (typeof data?.downloaded === "number") progress(data.downloaded);
    });
    xworker.addEventListener("error", reject);
    xworker.ready.then(resolve, reject);
  });
  performance.mark("python-ready");
  return async (message) => JSON.parse(await xworker.sync.exchange(JSON.stringify(message)));
}
