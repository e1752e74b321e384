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
from concurrent.futures import ThreadPoolExecutor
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
PACKED = {"pyodide": "pyodide.wasm.bin", "library": "python.bin", "game": "game.bin"}
"""By part, what is packed with xz, which no host does. Every host serves a .bin as it is."""

Files = dict[str, bytes]
Catalogues = dict[str, dict[str, str]]
"""By language, the few messages that the page itself holds."""


def write_release(site: Path) -> None:
    node.install()
    workarounds.check(MODULES)
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor() as pool:
        work = Path(name)
        wasm = pool.submit(_packed, _PYODIDE / "pyodide.asm.wasm")  # It is slow.
        node.script("compile.js", work)
        node.script("icons.js", work)
        node.script("fonts.js", work)
        node.script("catalogues.js", ROOT / "locales", work / "languages")
        catalogues = json.loads((work / "languages" / "index.json").read_bytes())
        parts = _parts(work, wasm.result())
        root = _read([WEB / "art" / "icon.svg", WEB / "manifest.webmanifest", *work.glob("*.png")])
        root["licences.txt"] = licences().encode("utf-8-sig")  # Hosts rarely name a charset.

        template = page_template()
        values = _page_values(work, parts, catalogues)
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
        packed = [f"{_folders(parts)[part]}/{file}" for part, file in PACKED.items()]
        kept = {"id": release, "packed": packed, "folders": hashes}
        uncached = _bundle(work, {"RELEASE": kept}, "sw.js")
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


def _parts(work: Path, wasm: bytes) -> dict[str, Files]:
    parts: dict[str, Files] = {}

    def add(name: str, files: Files) -> str:
        folder = f"{name}-{digest(files)}"
        parts[folder] = files
        return folder

    def add_packed(part: str, data: bytes, beside: Files) -> dict[str, object]:
        name = PACKED[part]
        return {"path": f"{add(part, {name: data, **beside})}/{name}", "size": len(data)}

    loader = _read([_PYODIDE / "pyodide.mjs", _PYODIDE / "pyodide.asm.mjs"])
    packed = {
        "wasm": add_packed("pyodide", wasm, loader),
        "library": add_packed("library", _packed(work / "library.zip"), {}),
        "game": add_packed("game", _packed(work / "game.bundle"), {}),
    }
    # The last of these is the workaround error-plugin.
    core = _read(p for glob in ("core.js", "core-*.js", "error-*.js") for p in _PYSCRIPT.glob(glob))
    pyscript = add("pyscript", core)
    add("languages", _read(p for p in sorted(work.glob("languages/*")) if p.stem != "index"))
    code = gzip.compress((work / "later.bundle").read_bytes(), mtime=0)
    weights = _read(sorted(WEIGHTS.glob("*.bin")))
    # Checked on arrival, since some hosts answer for a missing file with a page.
    later = {
        name: {"folder": folder, "integrity": _integrity(data)}
        for part, files in (("later", {"later.bin": code}), ("weights", weights))
        for folder in [add(part, files)]
        for name, data in files.items()
    }
    runtime = {
        "packed": packed,
        "later": later,
        "pyodide": _folders(parts)["pyodide"],
        "pyscript": f"{pyscript}/core.js",
        "pyscriptParts": [f"{pyscript}/{name}" for name in sorted(core)],
        "lock": {
            "version": json.loads((_PYODIDE / "package.json").read_bytes())["version"],
            "info": json.loads((_PYODIDE / "pyodide-lock.json").read_bytes())["info"],
        },
    }
    scripts = ("src/main.js", "src/runtime/interpreter.js")
    app = _bundle(work, {"RUNTIME": runtime}, *scripts, "styles/style.css")
    # By itself, so that it waits for no shared chunk.
    app |= _bundle(work, {"RUNTIME": {"packed": packed}}, "src/runtime/downloader.js")
    add(
        "app",
        app | _read([ROOT / "parchis" / "browser" / "worker.py", *sorted(work.glob("*.woff2"))]),
    )
    return parts


def _packed(file: Path) -> bytes:
    import lzma  # A Python can be built without it, and then still runs the other commands.

    return lzma.compress(file.read_bytes(), check=lzma.CHECK_CRC32)


def _folders(parts: dict[str, Files]) -> dict[str, str]:
    return {folder.partition("-")[0]: folder for folder in parts}


def _page_values(work: Path, parts: dict[str, Files], catalogues: Catalogues) -> dict[str, str]:
    folders = _folders(parts)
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
            "isDraft": said["language-draft"] == "yes",
            "page": f"{folders['languages']}/{language}.page.json",
            "whole": f"{folders['languages']}/{language}.json",
        }
        for language, said in sorted(catalogues.items(), key=lambda each: each[1]["language-name"])
    }
    data = json.dumps(first_screen.data(languages), ensure_ascii=False, separators=(",", ":"))
    files = {language: each["page"] for language, each in languages.items()}
    [script] = _bundle(work, {"CATALOGUES": files}, "src/text/preload.js").values()
    preload = b"(()=>{%s})()" % script.strip()
    failures = (
        f'<p lang="{language}">{html.escape(said["failed-script"])}</p>'
        for language, said in catalogues.items()
        if "-" not in language
    )
    retries = dict.fromkeys(said["retry"] for said in catalogues.values())
    return {
        "app": app,
        "preload": preload.decode(),
        "preload_hash": _integrity(preload),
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
