"""The licences that the site has to carry."""

import json
from collections.abc import Iterator

from .node import MODULES, ROOT, WEB

# The npm packages whose code reaches the browser. Pyodide's holds no licence text, so that, and
# those of what it is compiled from, are kept in web/licences.
SHIPPED = (
    *("@fluent/bundle", "@noble/secp256k1", "@pyscript/core", "@trystero-p2p/core"),
    *("idb", "uqr", "xz-decompress"),
)
FONTS = ("@fontsource/fredoka", "@fontsource/nunito")


def licences() -> str:
    sections = [("Parchís", (ROOT / "LICENSE").read_text("utf-8"))]
    sections += [(path.stem, path.read_text("utf-8")) for path in sorted(WEB.glob("licences/*"))]
    sections += _packages(SHIPPED + FONTS, set())
    return "\n".join(f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text}\n" for title, text in sections)


def _packages(names: tuple[str, ...], seen: set[str]) -> Iterator[tuple[str, str]]:
    for name in names:
        if name in seen:
            continue
        seen.add(name)
        package = json.loads((MODULES / name / "package.json").read_bytes())
        texts = [path.read_text("utf-8") for path in sorted((MODULES / name).glob("LICEN[SC]E*"))]
        author = package.get("author", "its authors")
        credit = f"By {author['name'] if isinstance(author, dict) else author}."
        yield f"{name} {package['version']} ({package['license']})", "\n".join(texts) or credit
        yield from _packages(tuple(package.get("dependencies", ())), seen)
