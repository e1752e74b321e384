// Runs in the worker, where PyScript takes it for Pyodide. It starts every download at once,
// reports their progress, and swaps Pyodide's library for the trimmed, precompiled one.

import "./no-package-cache.js";

/** @param {string} path */
const locate = (path) => new URL(`../${path}`, import.meta.url).href;

const total = Object.values(RUNTIME.sizes).reduce((sum, size) => sum + size);
let arrived = 0;
let reported = 0;

/**
 * Reads a download to its end. Pyodide would hang on a bad one, so it is checked here.
 * @param {string} path
 * @param {Response} response
 */
async function watch(path, response) {
  if (!response.ok || !response.body) throw new Error(`${path}: status ${response.status}`);
  const reader = response.body.getReader();
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    arrived += chunk.value.length;
    if (performance.now() - reported > 100 || size === RUNTIME.sizes[path]) {
      reported = performance.now();
      postMessage({ downloaded: arrived / total });
    }
  }
  if (size !== RUNTIME.sizes[path]) throw new Error(`${path}: ${size} bytes is the wrong size`);
}

/** @type {Promise<unknown>[]} */
const checks = [];

/**
 * Whether a response is the service worker's copy, which is whole and near.
 * @param {Response} response
 */
const isKept = (response) => response.headers.has("Parchis-Kept");

/** @param {string} path */
function download(path) {
  const response = fetch(locate(path));
  checks.push(response.then((got) => (isKept(got) ? undefined : watch(path, got.clone()))));
  return response;
}

/**
 * Gzipped by the build, because few hosts compress a file that they do not recognise.
 * @param {string} path
 */
async function archive(path) {
  const response = await download(path);
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
}

/** @param {Response} response */
async function compile(response) {
  // Streaming pays only while bytes are still arriving.
  if (isKept(response)) return WebAssembly.compile(await response.arrayBuffer());
  // It needs the right type, which some hosts do not know.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body, { headers }));
}

const wasmPath = `${RUNTIME.pyodide}/pyodide.asm.wasm`;
const wasm = download(wasmPath).then(compile);
const library = archive(RUNTIME.library);
const game = archive(RUNTIME.game).then((response) => response.arrayBuffer());
const pyodide = import(locate(`${RUNTIME.pyodide}/pyodide.mjs`));
const emscripten = import(locate(`${RUNTIME.pyodide}/pyodide.asm.mjs`));

/** @type {(error: unknown) => void} */
let failInstantiation;
/** Pyodide would only log it, and wait for ever. */
const failedInstantiation = new Promise((_, reject) => {
  failInstantiation = reject;
});

export const version = RUNTIME.lock.version;

/** @param {object} options */
export async function loadPyodide(options) {
  const started = Promise.race([load(options), wasm.then(() => failedInstantiation)]);
  started.catch(() => {}); // It is awaited below, once no download can be the cause.
  await Promise.all([pyodide, emscripten, library, game, ...checks]).catch((error) => {
    throw error instanceof SyntaxError ? unfit(error) : error;
  });
  postMessage({ downloaded: 1 });
  return started.catch((error) => Promise.reject(unfit(error)));
}

/** @param {unknown} error One that a better connection would not cure. */
function unfit(error) {
  postMessage({ unfit: `${error}` });
  return error;
}

/** @param {object} options */
async function load(options) {
  const [{ loadPyodide: loadStock }, { default: createPyodideModule }] = await Promise.all([
    pyodide,
    emscripten,
  ]);
  // Pyodide takes addresses, not downloads under way, so for a moment it is handed these.
  const { fetch: stockFetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = async (url) =>
    `${url}` === locate(RUNTIME.library) ? library : new Response();
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await wasm;
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(failInstantiation);
    return { module, instance: await instance };
  };
  try {
    const interpreter = await loadStock({
      ...options,
      createPyodideModule,
      indexURL: locate(RUNTIME.pyodide),
      packageBaseUrl: locate(RUNTIME.pyodide),
      stdLibURL: locate(RUNTIME.library),
      lockFileContents: { info: RUNTIME.lock.info, packages: {} },
    });
    const bundle = interpreter.toPy(new Uint8Array(await game));
    interpreter.pyimport("sitecustomize").add(bundle);
    bundle.destroy();
    // PyScript would next unpack and import its helper package, which the game does not use.
    const { runPython } = interpreter;
    interpreter.runPython = (/** @type {string} */ code, /** @type {object} */ options) =>
      code.includes("import pyscript as _pyscript") ? undefined : runPython(code, options);
    return interpreter;
  } finally {
    globalThis.fetch = stockFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
