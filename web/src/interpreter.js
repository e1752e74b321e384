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
    if (performance.now() - reported > 100 || arrived === total) {
      reported = performance.now();
      postMessage({ downloaded: arrived / total });
    }
  }
  if (size !== RUNTIME.sizes[path]) throw new Error(`${path}: ${size} bytes is the wrong size`);
}

/** @type {Promise<void>[]} */
const checks = [];

/** @param {string} path */
function download(path) {
  const response = fetch(locate(path));
  // The original is passed on untouched, so that the browser can cache its compiled code.
  checks.push(response.then((original) => watch(path, original.clone())));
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

/** @param {Response} response Some hosts do not know WebAssembly's type, which streaming needs. */
function asWasm(response) {
  const headers = { "Content-Type": "application/wasm" };
  const known = response.headers.get("Content-Type") === headers["Content-Type"];
  return known ? response : new Response(response.body, { headers });
}

const wasmPath = `${RUNTIME.pyodide}/pyodide.asm.wasm`;
const wasm = WebAssembly.compileStreaming(download(wasmPath).then(asWasm));
const library = archive(RUNTIME.library);
const game = archive(RUNTIME.game).then((response) => response.arrayBuffer());
const pyodide = import(locate(`${RUNTIME.pyodide}/pyodide.mjs`));
const emscripten = import(locate(`${RUNTIME.pyodide}/pyodide.asm.mjs`));

export const version = RUNTIME.lock.version;

/** @param {object} options */
export async function loadPyodide(options) {
  return (await Promise.all([load(options), wasm, ...checks]))[0];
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
    return { module, instance: await WebAssembly.instantiate(module, imports) };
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
    return interpreter;
  } finally {
    globalThis.fetch = stockFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
