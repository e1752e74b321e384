// node compile.js DIR: writes the bytecode archives, compiled by the Pyodide that will run them.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

/** @param {string} path */
const local = (path) => fileURLToPath(new URL(path, import.meta.url));

const pyscript = new URL("../node_modules/@pyscript/core/src/stdlib/pyscript.js", import.meta.url);
const { default: packages } = await import(pyscript.href);

const pyodide = await loadPyodide({
  env: {
    PYTHONHASHSEED: "0", // The same sources always give the same bytes.
    PYTHONNODEBUGRANGES: "1", // Tracebacks keep their lines, and lose their bulky columns.
    PYTHONDONTWRITEBYTECODE: "1",
  },
});
pyodide.FS.mkdirTree("/source/pyscript");
pyodide.mountNodeFS("/source/parchis", local("../../parchis"));
for (const [name, code] of Object.entries(packages.pyscript)) {
  pyodide.FS.writeFile(`/source/pyscript/${name}`, code);
}
try {
  await pyodide.runPythonAsync(readFileSync(local("../../parchis/tools/bytecode.py"), "utf8"));
} catch (error) {
  // Left to Node, the traceback would drown in a line of minified code.
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
for (const name of ["library.zip", "game.zip"]) {
  writeFileSync(join(process.argv[2], name), pyodide.FS.readFile(`/tmp/${name}`));
}
