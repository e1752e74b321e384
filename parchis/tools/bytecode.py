"""Compiles what the browser imports. It runs inside Pyodide, from web/scripts/compile.js.

Compiling the standard library is most of Pyodide's start-up, and most of it is never imported.
"""

import importlib
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

SOURCE = Path("/source")

# What PyScript's package imports (it cannot be imported here), and what is imported only later:
# to decode a file, or to report an error.
EXTRAS = (
    *("asyncio", "base64", "html", "inspect", "pathlib"),
    *(f"encodings.utf_{bits}{end}" for bits in (16, 32) for end in ("", "_le", "_be")),
    *("encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.utf_8_sig"),
    *("linecache", "traceback", "warnings"),
)


def write_archive(target: str, sources: Iterable[tuple[str, bytes]]) -> None:
    """Stored, not deflated: the build gzips the whole, which is smaller and unpacks natively."""
    with zipfile.ZipFile(target, "w") as archive:
        for name, source in sorted(sources):
            # Pyodide's own modules read their docstrings.
            level = 0 if name.startswith(("pyodide/", "_pyodide/")) else 2
            code = compile(source, name, "exec", dont_inherit=True, optimize=level)
            unchecked = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
            archive.writestr(zipfile.ZipInfo(f"{name}c"), unchecked + marshal.dumps(code))


def imported_from(folder: str) -> set[str]:
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    files = (spec.origin for spec in specs if spec)
    return {file.removeprefix(folder) for file in files if file and file.startswith(folder)}


def main() -> None:
    sys.path.append(str(SOURCE))
    for name in ("parchis.app.router", *EXTRAS):
        importlib.import_module(name)
    stdlib = next(path for path in sys.path if path.endswith(".zip"))
    needed = imported_from(f"{stdlib}/")
    game = imported_from(f"{SOURCE}/") | {f"pyscript/{p.name}" for p in SOURCE.glob("pyscript/*")}

    with zipfile.ZipFile(stdlib) as library:
        write_archive("/tmp/library.zip", ((name, library.read(name)) for name in needed))
    write_archive("/tmp/game.zip", ((name, (SOURCE / name).read_bytes()) for name in game))


if __name__ == "__main__":
    main()
