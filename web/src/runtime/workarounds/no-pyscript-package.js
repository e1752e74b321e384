/**
 * no-pyscript-package: skips the code with which PyScript unpacks and imports its Python package.
 * @param {{runPython: (code: string, options?: object) => unknown}} interpreter
 */
export function skipPyScriptPackage(interpreter) {
  const { runPython } = interpreter;
  interpreter.runPython = (code, options) =>
    code.includes("import pyscript as _pyscript") ? undefined : runPython(code, options);
}
