// The worker's large downloads. Each is checked, and its progress is reported to the page.

/** @param {string} path From the site's root. */
export const locate = (path) => new URL(`../${path}`, import.meta.url).href;

const total = Object.values(RUNTIME.sizes).reduce((sum, size) => sum + size);
let arrived = 0;
let reported = 0;

/**
 * Reads a download to its end, and throws unless it is whole.
 * @param {string} path
 * @param {Response} response
 */
async function check(path, response) {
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

/** @type {Promise<unknown>[]} One for each download that has begun. */
export const checks = [];

/**
 * Whether a response is the service worker's copy, which that has checked already.
 * @param {Response} response
 */
const isCached = (response) => response.headers.has("Parchis-Kept");

/** @param {string} path */
function download(path) {
  const response = fetch(locate(path));
  checks.push(response.then((got) => (isCached(got) ? undefined : check(path, got.clone()))));
  return response;
}

/**
 * Gzipped by the build, because few hosts compress a file that they do not recognise.
 * @param {string} path
 */
export async function downloadArchive(path) {
  const response = await download(path);
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
}

/**
 * Compiles it as it arrives. That needs the right type, which some hosts do not know.
 * @param {string} path
 */
export async function downloadWasm(path) {
  const response = await download(path);
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body, { headers }));
}
