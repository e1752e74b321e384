// Runs in the worker, where PyScript takes it for Pyodide. It starts every download at once, and
// loads Pyodide with the build's library and game.

import { openCatalogue } from "../text/catalogue.js";
import { checks, downloadArchive, downloadWasm, locate } from "./downloads.js";
import "./workarounds/no-package-cache.js";
import { skipPyScriptPackage } from "./workarounds/no-pyscript-package.js";
import "./workarounds/no-wasm-gc.js";
import { withOwnDownloads } from "./workarounds/own-downloads.js";

const wasm = downloadWasm(`${RUNTIME.pyodide}/pyodide.asm.wasm`);
const library = downloadArchive(RUNTIME.library);
const game = downloadArchive(RUNTIME.game).then((response) => response.arrayBuffer());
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
  const [stock, { default: createPyodideModule }] = await Promise.all([pyodide, emscripten]);
  const libraryURL = locate(RUNTIME.library);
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
