// node pytest.js PACKAGES ARGUMENT...: runs pytest inside Pyodide, with the packages in a folder.

import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [packages, ...args] = process.argv.slice(2);

const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/project", fileURLToPath(new URL("../..", import.meta.url)));
pyodide.mountNodeFS("/packages", packages);
pyodide.runPython("import sys; sys.path.append('/packages')");
pyodide.FS.chdir("/project");
const pytest = pyodide.pyimport("pytest");
process.exitCode = Number(pytest.main(pyodide.toPy(["-p", "no:cacheprovider", ...args])).valueOf());
