/**
 * own-downloads and failed-instantiation. Pyodide takes addresses, not downloads under way, so
 * while it loads, the two functions that it would call give it these.
 * @template T
 * @param {{libraryURL: string, library: Response, wasm: Promise<WebAssembly.Module>}} own
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
export function withOwnDownloads({ libraryURL, library, wasm }, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  return new Promise((resolve, reject) => {
    globalThis.fetch = async (url) => (`${url}` === libraryURL ? library : new Response());
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await wasm;
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
    wasm.catch(reject);
    load().then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}
