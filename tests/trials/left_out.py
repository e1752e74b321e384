"""How to leave each workaround out of the sources, and what then shows the loss."""

from typing import NamedTuple

BYTECODE = "parchis/tools/build/bytecode.py"
RELEASE = "parchis/tools/build/release.py"
INTERPRETER = "web/src/runtime/interpreter.js"
PYTHON = "web/src/runtime/python.js"
WORKAROUNDS = "web/src/runtime/workarounds"


class Edit(NamedTuple):
    file: str
    old: str | None = None
    """Without this, the file is deleted."""
    new: str = ""


def stand_ins(*modules):
    return [Edit(f"{WORKAROUNDS}/stand_ins/{module}.py") for module in modules]


def transform(name):
    return [Edit(BYTECODE, f"syntax.{name}(", "(")]


SPEED = {
    "precompiled": (
        "cold",
        [Edit(BYTECODE, "_compiled(path, source))", "marshal.dumps(source))")],
    ),
    "trimmed-library": ("cold", [Edit(BYTECODE, 'zip", files |', 'zip", _library() | files |')]),
    "bundle-importer": ("cold", [Edit(BYTECODE, ' if name.startswith("encodings/")')]),
    "dataclass-code": ("cold", [Edit(BYTECODE, "for code in generated", "for code in ()")]),
    "no-event-loop": ("cold", stand_ins("asyncio/__init__", "pyodide/webloop")),
    "no-package-loader": ("cold", stand_ins("pyodide/_package_loader")),
    "no-colours": ("cold", stand_ins("_colorize")),
    "typed-dicts": ("cold", transform("alias_typed_dicts")),
    "no-annotations": ("cold", transform("strip_annotations")),
    "no-docstrings": ("cold", transform("strip_docstrings")),
    "no-columns": ("cold", transform("strip_columns")),
    # The package is unpacked and not imported, which would need the event loop too.
    "no-pyscript-package": (
        "cold",
        [
            Edit(BYTECODE, '"traceback",', '"traceback", "pathlib",'),
            Edit(
                f"{WORKAROUNDS}/no-pyscript-package.js",
                'code.includes("import pyscript as _pyscript") ? undefined : runPython(code,',
                'runPython(code.replace("import pyscript as _pyscript", "_pyscript = 0"),',
            ),
        ],
    ),
    "no-plugins": (
        "slow",
        [
            Edit("pyscript.toml", "\nplugins =", "\nignored ="),
            Edit(RELEASE, '"error-*.js"', '"*.js"'),
            Edit(RELEASE, "in sorted(core)]", 'in sorted(core) if "core" in name]'),
        ],
    ),
}
"""The kind of visit that each is meant to shorten, and the edits."""

CORRECTNESS = {
    "own-downloads": (
        "test_missing_webassembly_is_blamed_on_the_download_at_once",
        [
            Edit(PYTHON, "if (data.failed) return reject(new Error(data.failed));"),
        ],
    ),
    "failed-instantiation": (
        "test_webassembly_that_compiles_and_will_not_run_is_reported",
        [Edit(f"{WORKAROUNDS}/own-downloads.js", "instance.catch(reject);")],
    ),
    "no-package-cache": (
        "test_with_site_data_blocked_in_the_browser_itself",
        [Edit(INTERPRETER, 'import "./workarounds/no-package-cache.js";')],
    ),
    "no-wasm-gc": (
        "test_pyodide_runs_without_wasm_gc_on_ios_18",
        [Edit(f"{WORKAROUNDS}/no-wasm-gc.js", "if (isWebKit &&", "if (false &&")],
    ),
    "stall-watchdog": (
        "test_a_download_that_stops_arriving_is_given_up",
        [Edit(PYTHON, "watchForStall(stalled, starting.signal)", "() => {}")],
    ),
    "unhandled-rejections": (
        "test_a_missing_plugin_is_reported_at_once",
        [Edit(PYTHON, "watchRejections(reject, starting.signal);")],
    ),
    "proof-by-answer": (
        "test_a_program_that_fails_is_not_taken_for_ready",
        [Edit(PYTHON, 'await python.exchange({ type: "hello", settings: shownSettings() });')],
    ),
    "error-plugin": (
        "test_the_first_screen_works_before_python_and_honours_a_tap",
        [Edit(RELEASE, ', "error-*.js"')],
    ),
}
"""The test that fails without each, and the edits."""
