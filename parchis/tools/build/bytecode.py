"""Compiles what the browser imports. It runs inside Pyodide, from web/scripts/compile.js.

Compiling and importing the standard library is most of Pyodide's start-up. So the site ships
only the modules that the game really imports, and ships them as bytecode: the workarounds
trimmed-library and precompiled.
"""

import ast
import importlib
import importlib.util
import json
import marshal
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path
from types import CodeType

from parchis.app import downloads
from web.src.runtime.workarounds import syntax

GAME = "/source/"
WORKAROUNDS = Path(syntax.__file__).parent
STAND_INS = WORKAROUNDS / "stand_ins"
"""Each file in here takes the place of the library's own."""

# Besides the game: what decodes a file or reports an error later on.
IMPORTS = (
    *("parchis.app.router", "traceback", "warnings"),
    *(f"encodings.utf_{bits}{end}" for bits in (16, 32) for end in ("", "_le", "_be")),
    *("encodings.ascii", "encodings.cp437", "encodings.utf_8_sig"),
)

TRIAL = f"""
import dataclasses, importlib, json, sys
sys.path.append({GAME!r})
dataclasses.exec = lambda source, *spaces: (generated.append(source), exec(source, *spaces))
stages = []
for names in {(IMPORTS, downloads.MODULES)!r}:
    generated = []
    for name in names:
        importlib.import_module(name)
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    stages.append([[spec.origin for spec in specs if spec and spec.has_location], generated])
json.dumps(stages)
"""
"""Run in a fresh interpreter, this gives the files imported and the code that dataclasses wrote."""


def write_trial_library(target: str) -> None:
    _write_zip(target, _library())


def write_bundles(trial: str, folder: str) -> None:
    (first, generated), (everything, generated_later) = json.loads(trial)
    game, stdlib = _sources(first)
    game_later, stdlib_later = _sources(set(everything) - set(first))

    # Python needs these from a zip, before the bundles can be read.
    early = {name: stdlib.pop(name) for name in list(stdlib) if name.startswith("encodings/")}
    early["sitecustomize.py"] = (WORKAROUNDS / "sitecustomize.py").read_bytes()
    never_stale = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    files = {f"{name}c": never_stale + _compiled(name, source) for name, source in early.items()}
    _write_zip(f"{folder}/library.zip", files | {"bundle": _bundle(stdlib, ())})
    Path(folder, "game.bundle").write_bytes(_bundle(game, generated))
    Path(folder, "later.bundle").write_bytes(_bundle(game_later | stdlib_later, generated_later))


def _sources(paths: Iterable[str]) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """The game's, and the standard library's."""
    library = _library()
    game, stdlib = {}, {}
    for path in paths:
        if path.startswith(GAME):
            game[path.removeprefix(GAME)] = Path(path).read_bytes()
        else:
            name = path.partition(".zip/")[2]
            stdlib[name] = library[name]
    return game, stdlib


def _library() -> dict[str, bytes]:
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stock:
        sources = {name: stock.read(name) for name in stock.namelist()}
    stand_ins = STAND_INS.rglob("*.py")
    return sources | {str(path.relative_to(STAND_INS)): path.read_bytes() for path in stand_ins}


def _bundle(sources: dict[str, bytes], generated: Iterable[str]) -> bytes:
    """What `sitecustomize` reads."""
    modules = {}
    for path, source in sorted(sources.items()):
        modules[_module_name(path)] = (path.endswith("/__init__.py"), _compiled(path, source))
    methods = {code: _code(ast.parse(code), "<string>") for code in generated}
    return marshal.dumps((modules, methods))


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _compiled(name: str, source: bytes) -> bytes:
    tree = ast.parse(source)
    if name.startswith("parchis/"):
        syntax.alias_typed_dicts(tree, vars(importlib.import_module(_module_name(name))))
    syntax.strip_annotations(tree)
    syntax.strip_docstrings(tree)
    return marshal.dumps(_code(ast.fix_missing_locations(tree), name))


def _code(tree: ast.Module, name: str) -> CodeType:
    syntax.strip_columns(tree)
    return compile(tree, name, "exec", dont_inherit=True)


def _write_zip(target: str, files: dict[str, bytes]) -> None:
    """Stored, not deflated: the build packs the whole, which is smaller."""
    with zipfile.ZipFile(target, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data)
