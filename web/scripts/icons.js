// node icons.js DIR: renders the icon at the sizes that the manifest names.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, import.meta.url));

await initWasm(read("../node_modules/@resvg/resvg-wasm/index_bg.wasm"));
for (const value of [192, 512]) {
  const image = new Resvg(read("../art/icon.svg"), { fitTo: { mode: "width", value } }).render();
  writeFileSync(join(process.argv[2], `icon-${value}.png`), image.asPng());
}
