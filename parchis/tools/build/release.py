"""Making a release of the site from the sources.

Each part goes in a folder named by the hash of its files. A page therefore only ever loads the
files it was built with, and an unchanged part keeps its address from one release to the next.
"""

import base64
import fnmatch
import gzip
import hashlib
import html
import json
import re
import shutil
import tempfile
import tomllib
from collections.abc import Iterable
from pathlib import Path
from string import Template

from parchis.ai.expert.network import WEIGHTS
from parchis.app import first_screen
from parchis.app.boundary.page_data import Language

from . import node, workarounds
from .licences import licences
from .node import MODULES, ROOT, WEB

PART = re.compile(r"(app|game|languages|later|library|pyodide|pyscript|weights)-[0-9a-f]{10}")

_PYODIDE = MODULES / "pyodide"
_PYSCRIPT = MODULES / "@pyscript" / "core" / "dist"

Files = dict[str, bytes]
Catalogues = dict[str, dict[str, str]]
"""By language, the few messages that the page itself holds."""


def write_release(site: Path) -> None:
    node.install()
    workarounds.check(MODULES)
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        node.script("compile.js", work)
        node.script("icons.js", work)
        node.script("fonts.js", work)
        node.script("catalogues.js", work / "languages")
        catalogues = json.loads((work / "languages" / "index.json").read_bytes())
        parts = _parts(work, catalogues)
        root = _read([WEB / "art" / "icon.svg", WEB / "manifest.webmanifest", *work.glob("*.png")])
        root["licences.txt"] = licences().encode("utf-8-sig")  # Hosts rarely name a charset.

        template = page_template()
        values = _page_values(parts, catalogues)
        release = digest({**root, "page": json.dumps([template, values]).encode()})
        root["index.html"] = (
            Template(_uncommented(template)).substitute(values, release=release).encode()
        )

        folders = {folder: _within(folder, files) for folder, files in parts.items()}
        folders[f"page-{release}"] = root
        hashes = {
            folder: {path: _integrity(data) for path, data in files.items()}
            for folder, files in folders.items()
        }
        uncached = _bundle(work, {"RELEASE": {"id": release, "folders": hashes}}, "sw.js")
        uncached |= _read([WEB / "art" / "preview.png", WEB / "network.json"])

    shutil.rmtree(site, ignore_errors=True)
    for files in (*folders.values(), uncached):
        for path, data in files.items():
            (site / path).parent.mkdir(parents=True, exist_ok=True)
            (site / path).write_bytes(data)


def page_template() -> str:
    """index.html with the files that it includes."""
    return re.sub(
        r"<!-- include ([\w.-]+) -->",
        lambda include: (WEB / "page" / include[1]).read_text("utf-8"),
        (ROOT / "index.html").read_text("utf-8"),
    )


def digest(files: Files) -> str:
    listing = [(name, _integrity(data)) for name, data in sorted(files.items())]
    return hashlib.sha256(json.dumps(listing).encode()).hexdigest()[:10]


def _parts(work: Path, languages: Iterable[str]) -> dict[str, Files]:
    parts: dict[str, Files] = {}

    def add(name: str, files: Files) -> str:
        folder = f"{name}-{digest(files)}"
        parts[folder] = files
        return folder

    def gzipped(archive: str) -> bytes:
        return gzip.compress((work / archive).read_bytes(), mtime=0)

    engine = _read(_PYODIDE / f"pyodide{end}" for end in (".mjs", ".asm.mjs", ".asm.wasm"))
    # The last of these is the workaround error-plugin.
    core = _read(p for glob in ("core.js", "core-*.js", "error-*.js") for p in _PYSCRIPT.glob(glob))
    pyodide, pyscript = add("pyodide", engine), add("pyscript", core)
    library, game = gzipped("library.zip"), gzipped("game.bundle")
    paths = {
        "library": f"{add('library', {'python.bin': library})}/python.bin",
        "game": f"{add('game', {'game.bin': game})}/game.bin",
    }
    add("languages", _read(work / "languages" / f"{language}.json" for language in languages))
    weights = _read(sorted(WEIGHTS.glob("*.bin")))
    # Checked on arrival, since some hosts answer for a missing file with a page.
    later = {
        name: {"folder": folder, "integrity": _integrity(data)}
        for part, files in (("later", {"later.bin": gzipped("later.bundle")}), ("weights", weights))
        for folder in [add(part, files)]
        for name, data in files.items()
    }
    runtime = {
        **paths,
        "later": later,
        "pyodide": pyodide,
        "pyscript": f"{pyscript}/core.js",
        "pyscriptParts": [f"{pyscript}/{name}" for name in sorted(core)],
        "lock": {
            "version": json.loads((_PYODIDE / "package.json").read_bytes())["version"],
            "info": json.loads((_PYODIDE / "pyodide-lock.json").read_bytes())["info"],
        },
        "sizes": {
            f"{pyodide}/pyodide.asm.wasm": len(engine["pyodide.asm.wasm"]),
            paths["library"]: len(library),
            paths["game"]: len(game),
        },
    }
    app = _bundle(
        work, {"RUNTIME": runtime}, "src/main.js", "src/runtime/interpreter.js", "styles/style.css"
    )
    add(
        "app",
        app | _read([ROOT / "parchis" / "browser" / "worker.py", *sorted(work.glob("*.woff2"))]),
    )
    return parts


def _page_values(parts: dict[str, Files], catalogues: Catalogues) -> dict[str, str]:
    folders = {folder.partition("-")[0]: folder for folder in parts}
    app = folders["app"]
    # Each of these would otherwise be asked for only when the one before it had arrived.
    kinds = {
        "*.woff2": 'rel="preload" as="font" crossorigin',
        "chunk-*": 'rel="modulepreload"',
        "worker.py": 'rel="preload" as="fetch" crossorigin',
    }
    preloads = [
        f'<link {kind} href="{app}/{name}">'
        for pattern, kind in kinds.items()
        for name in fnmatch.filter(parts[app], pattern)
    ]
    config = tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8").replace("{app}", app))
    languages: dict[str, Language] = {
        language: {
            "name": said["language-name"],
            "isChecked": said["language-checked"] == "yes",
            "file": f"{folders['languages']}/{language}.json",
        }
        for language, said in sorted(catalogues.items(), key=lambda each: each[1]["language-name"])
    }
    data = json.dumps(first_screen.data(languages), ensure_ascii=False, separators=(",", ":"))
    failures = (
        f'<p lang="{language}">{html.escape(said["failed-script"])}</p>'
        for language, said in catalogues.items()
        if "-" not in language
    )
    retries = dict.fromkeys(said["retry"] for said in catalogues.values())
    return {
        "app": app,
        "preloads": "\n".join(preloads),
        "data": data.replace("<", "\\u003c"),
        "pyscript_config": html.escape(json.dumps(config), quote=False),
        "description": html.escape(" ".join(catalogues[each]["tagline"] for each in ("es", "en"))),
        "failures": "\n".join(failures),
        "retry": html.escape(" · ".join(retries)),
    }


def _uncommented(page: str) -> str:
    return re.sub(r"<!--.*?-->\n?", "", page, flags=re.DOTALL)


def _bundle(work: Path, defines: dict[str, object], *entries: str) -> Files:
    out = work / Path(entries[0]).stem
    node.script("bundle.js", out, json.dumps(defines), *entries)
    return _read(sorted(out.iterdir()))


def _read(paths: Iterable[Path]) -> Files:
    return {path.name: path.read_bytes() for path in paths}


def _within(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
