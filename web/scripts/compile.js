// node compile.js DIR: writes the bytecode archives, compiled by the Pyodide that will run them.

import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const folder = process.argv[2];

/** @param {{stdLibURL?: string}} options */
async function boot(options) {
  const env = {
    PYTHONHASHSEED: "0", // The same sources always give the same bytes.
    PYTHONDONTWRITEBYTECODE: "1",
  };
  const pyodide = await loadPyodide({ env, ...options });
  pyodide.mountNodeFS("/source", fileURLToPath(new URL("../..", import.meta.url)));
  return pyodide;
}

try {
  const compiler = await boot({});
  compiler.mountNodeFS("/out", folder);
  compiler.runPython("import sys; sys.path.append('/source')");
  const bytecode = compiler.pyimport("parchis.tools.build.bytecode");
  bytecode.write_trial_library("/out/trial.zip");

  const trial = await boot({ stdLibURL: join(folder, "trial.zip") });
  bytecode.write_bundles(trial.runPython(bytecode.TRIAL), "/out");
} catch (error) {
  // Left to Node, the traceback would drown in a line of minified code.
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
