// What a browser needs for the game and the pinned Pyodide, tested before anything is downloaded.

/**
 * A module with each feature beyond WebAssembly 1.0 that pyodide.asm.wasm uses. To list them, see
 * which `wasm-tools validate --features=all,-NAME` refuses.
 */
const SAMPLE = [
  "0061736d01000000",
  "01080260000060016f00", // Reference types: a parameter is an externref.
  "03020101",
  "0503010000",
  "0d03010000", // Exceptions: a tag.
  "0606017f0141000b07050101670300", // An exported mutable global.
  "0a17011500",
  "0640", // Exceptions in their first form: try.
  "4300000000fc00", // Saturating conversion.
  "c0", // Sign extension.
  "41004100fc0b00", // Bulk memory: memory.fill.
  "190b0b",
].join("");

export function canRunPyodide() {
  if (!["WebAssembly", "Worker", "DecompressionStream"].every((name) => name in globalThis)) {
    return false;
  }
  const bytes = Uint8Array.from(SAMPLE.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  return WebAssembly.validate(bytes);
}
