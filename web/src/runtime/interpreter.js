// Runs in the worker, where PyScript takes it for Pyodide. It loads Pyodide with the build's
// library and game.

import { openCatalogue } from "../text/catalogue.js";
import { download } from "./downloads.js";
import "./workarounds/no-package-cache.js";
import { skipPyScriptPackage } from "./workarounds/no-pyscript-package.js";
import "./workarounds/no-wasm-gc.js";
import { withOwnDownloads } from "./workarounds/own-downloads.js";

/** @param {string} path From the site's root. */
const locate = (path) => new URL(`../${path}`, import.meta.url).href;

const WASM = { headers: { "Content-Type": "application/wasm" } };
const wasm = WebAssembly.compileStreaming(new Response(download("wasm"), WASM));
const library = new Response(download("library"));
const game = new Response(download("game")).arrayBuffer();
const pyodide = import(locate(`${RUNTIME.pyodide}/pyodide.mjs`));
const emscripten = import(locate(`${RUNTIME.pyodide}/pyodide.asm.mjs`));

/**
 * For worker.py. Texts of JSON cross from Python faster than objects do.
 * @param {string} compiled
 */
function openForPython(compiled) {
  const catalogue = openCatalogue(JSON.parse(compiled));
  return (/** @type {string} */ message) => {
    const [preset, id, values] = JSON.parse(message);
    return catalogue(preset, id, values);
  };
}
Object.assign(globalThis, { openCatalogue: openForPython });

export const version = RUNTIME.lock.version;

/** @param {object} options */
export async function loadPyodide(options) {
  const started = load(options);
  started.catch(() => {}); // It is awaited below, once no download can be the cause.
  // The game comes last, and only if the files before it passed their checks.
  await Promise.all([pyodide, emscripten, game]).catch((error) => {
    throw error instanceof SyntaxError ? unfit(error) : error;
  });
  return started.catch((error) => Promise.reject(unfit(error)));
}

/** @param {unknown} error One that a better connection would not cure. */
function unfit(error) {
  postMessage({ unfit: `${error}` });
  return error;
}

/** @param {object} options */
async function load(options) {
  const [stock, { default: createPyodideModule }] = await Promise.all([pyodide, emscripten]);
  const libraryURL = locate(RUNTIME.packed.library.path);
  const interpreter = await withOwnDownloads({ libraryURL, library, wasm }, () =>
    stock.loadPyodide({
      ...options,
      createPyodideModule,
      indexURL: locate(RUNTIME.pyodide),
      packageBaseUrl: locate(RUNTIME.pyodide),
      stdLibURL: libraryURL,
      lockFileContents: { info: RUNTIME.lock.info, packages: {} },
    }),
  );
  const bundle = interpreter.toPy(new Uint8Array(await game));
  interpreter.pyimport("sitecustomize").add(bundle);
  bundle.destroy();
  skipPyScriptPackage(interpreter);
  return interpreter;
}
