// node bundle.js DIR DEFINES ENTRY...: bundles scripts and styles. DEFINES is a JSON object.

import { build } from "esbuild";
import { patches } from "./patches.js";

const [outdir, defines, ...entryPoints] = process.argv.slice(2);
const values = Object.entries(JSON.parse(defines));

await build({
  entryPoints,
  outdir,
  entryNames: "[name]",
  define: Object.fromEntries(values.map(([name, value]) => [name, JSON.stringify(value)])),
  chunkNames: "[name]-[hash]",
  plugins: [patches(entryPoints.includes("src/main.js"))],
  external: ["*.woff2"],
  splitting: true,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome111", "firefox121", "safari16.4"],
});
