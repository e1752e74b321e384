// Starts Python in PyScript's worker, and carries messages to it.

import { make, sleep } from "../dom.js";
import { downloadCatalogue, language, shownSettings } from "../text/words.js";
import { watchForStall } from "./workarounds/stall-watchdog.js";
import { watchRejections } from "./workarounds/unhandled-rejections.js";

/** Milliseconds that a game waits for a download. It goes on arriving, for the next time. */
const PATIENCE = 15_000;

/** @typedef {Message & {settings?: Settings}} Envelope */

/**
 * @typedef {object} Python
 * @property {(message: Envelope) => Promise<Effect[]>} exchange
 * @property {(file: string) => Promise<boolean>} install Says whether the file came in time.
 */

/** @typedef {{progress: (share: number) => void, slow: () => void}} Listeners */

export class UnfitBrowserError extends Error {}

// It gets ready while the first screen is being laid out.
const downloader = new Worker(new URL("downloader.js", import.meta.url), { type: "module" });
const downloaderFailed = new Promise((failed) => downloader.addEventListener("error", failed));

/** @type {Map<string, Promise<Uint8Array>>} */
const downloads = new Map();
/** @type {WeakMap<Promise<Uint8Array>, Promise<void>>} */
const deadlines = new WeakMap();

/** A file that is not needed to start: more of the game, or a network's weights. */
export function fetchLater(name = "later.bin") {
  const { folder, integrity } = RUNTIME.later[name];
  const download =
    downloads.get(name) ??
    fetch(`${folder}/${name}`, { integrity })
      .then((response) => (response.ok ? response.arrayBuffer() : Promise.reject(response)))
      .then((bytes) => new Uint8Array(bytes))
      .catch((cause) => {
        downloads.delete(name);
        throw cause;
      });
  downloads.set(name, download);
  return download;
}

/** @param {string} name A file that is needed now. It gives nothing if that fails or is late. */
function awaitLater(name) {
  const download = fetchLater(name);
  if (!deadlines.has(download)) deadlines.set(download, sleep(PATIENCE));
  return Promise.race([download.catch(() => {}), deadlines.get(download)]);
}

/**
 * @param {Listeners} on Told how much has arrived, from 0 to 1, and if starting then takes long.
 * @returns {Promise<Python>}
 */
export function startPython(on) {
  const starting = new AbortController();
  return new Promise((resolve, reject) => {
    let hasArrived = false;
    const stalled = () => (hasArrived ? on.slow() : reject(new Error("Python stopped loading")));
    const resetWatchdog = watchForStall(stalled, starting.signal);
    watchRejections(reject, starting.signal);
    boot((share) => {
      resetWatchdog();
      hasArrived = share >= 1;
      on.progress(share);
    })
      .then(resolve, reject)
      .finally(() => starting.abort());
  });
}

/**
 * @param {(share: number) => void} progress
 * @returns {Promise<Python>}
 */
async function boot(progress) {
  downloader.postMessage("begin");
  const downloaded = new Promise((resolve, reject) => {
    downloaderFailed.then(() => reject(new Error("The downloader did not start")));
    downloader.onmessage = ({ data }) => {
      if (data.failed) return reject(new Error(data.failed));
      progress(data.downloaded);
      if (data.downloaded === 1) resolve(undefined);
    };
  });
  const [xworker] = await Promise.all([
    startPyScript(),
    downloaded,
    downloadCatalogue(language, "whole"),
  ]);
  downloader.terminate();

  /** @type {Set<Value>} */
  const languages = new Set();
  let added = Promise.resolve();
  /** @param {string} tag Every message waits for it, so that they stay in order. */
  function addLanguage(tag) {
    languages.add(tag);
    added = added
      .then(() => downloadCatalogue(tag, "whole"))
      .then((compiled) => xworker.sync.add_language(tag, JSON.stringify(compiled)));
  }
  /** @type {Python} */
  const python = {
    async exchange(message) {
      const tag = message.settings?.language;
      if (tag && !languages.has(tag)) addLanguage(`${tag}`);
      await added;
      return JSON.parse(await xworker.sync.exchange(JSON.stringify(message)));
    },
    async install(file) {
      const bytes = await awaitLater(file);
      if (bytes) await xworker.sync.install(file, bytes);
      return Boolean(bytes);
    },
  };
  // The workaround proof-by-answer: PyScript says that it is ready even if the program failed.
  await python.exchange({ type: "hello", settings: shownSettings() });
  performance.mark("python-ready");
  return python;
}

async function startPyScript() {
  // Each would otherwise be asked for only when the one before it had arrived.
  const preloads = RUNTIME.pyscriptParts.map((href) =>
    make("link", { rel: "modulepreload", href }),
  );
  document.head.append(...preloads);
  const pyscript = await import(new URL(RUNTIME.pyscript, location.href).href).catch((error) => {
    // It arrived, and is written in newer JavaScript than this browser reads.
    throw error instanceof SyntaxError ? new UnfitBrowserError(`${error}`) : error;
  });
  const { xworker } = await pyscript.whenDefined("py");
  await new Promise((resolve, reject) => {
    xworker.addEventListener("message", (/** @type {MessageEvent} */ { data }) => {
      if (data?.port) downloader.postMessage(null, [data.port]);
      if (data?.unfit) reject(new UnfitBrowserError(data.unfit));
    });
    xworker.addEventListener("error", reject);
    xworker.ready.then(resolve, reject);
  });
  return xworker;
}
