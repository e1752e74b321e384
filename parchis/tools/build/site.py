"""The built site: finding it, keeping it fresh in a clone, and copying it out."""

import html
import shutil
import sys
from pathlib import Path

from .node import ROOT, WEB, SetupError
from .release import PART, digest, write_release

if sys.platform != "win32":
    import fcntl

PACKAGED = Path(__file__).resolve().parents[2] / "site"
"""Where a wheel carries the site."""

_SOURCES = (
    *("index.html", "pyscript.toml", "LICENSE", "parchis/**/*.py", "parchis/**/*.bin", "web/*.*"),
    "locales/*.ftl",
    *(f"web/{folder}/**/*.*" for folder in ("art", "licences", "page", "scripts", "src", "styles")),
)


def built() -> Path:
    """The folder of a site that matches the sources, built now if need be."""
    if PACKAGED.is_dir():
        return PACKAGED
    if not WEB.is_dir():
        raise SetupError("this installation has neither a built site nor its sources: reinstall it")
    paths = (path for pattern in _SOURCES for path in ROOT.glob(pattern) if path.suffix != ".pyc")
    sources = digest({str(path.relative_to(ROOT)): path.read_bytes() for path in paths})
    site, stamp = ROOT / "build" / "site", ROOT / "build" / "site.stamp"
    stamp.parent.mkdir(exist_ok=True)
    with stamp.open("a+") as held:
        if sys.platform != "win32":
            fcntl.flock(held, fcntl.LOCK_EX)  # A second command waits for the first one's build.
        held.seek(0)
        if not site.is_dir() or held.read() != sources:
            print("Building the site…", file=sys.stderr)
            held.truncate(0)
            write_release(site)
            held.write(sources)
    return site


def default_network() -> Path:
    """The network.json that a build starts with."""
    return (PACKAGED if PACKAGED.is_dir() else WEB) / "network.json"


def build(target: Path, url: str | None = None) -> None:
    """Copy the site into a folder, replacing an earlier release and touching nothing else."""
    if target.exists() and not target.is_dir():
        raise SetupError(f"{target} is a file, not a folder")
    page = target / "index.html"
    if page.exists() and not (_is_release(page) and (target / "sw.js").exists()):
        raise SetupError(f"{target} holds another site's index.html: choose an empty folder")
    site = built()
    if target.resolve().is_relative_to(site):
        raise SetupError(f"{target} is where the site is kept between builds: choose another")

    # The owner may have edited network.json.
    kept = ["network.json"] if (target / "network.json").exists() else []
    if kept and "ws" not in (target / "network.json").read_text("utf-8", errors="replace"):
        print("Its network.json names no relay. Delete it to get the usual ones.", file=sys.stderr)
    stale = [old for old in target.glob("*") if page.exists() and PART.fullmatch(old.name)]
    ignored = shutil.ignore_patterns("__pycache__", *kept)  # pip compiles the worker's script.
    shutil.copytree(site, target, ignore=ignored, dirs_exist_ok=True)
    for old in stale:
        if not (site / old.name).exists():
            shutil.rmtree(old)
    if url:
        image = html.escape(f"{url.rstrip('/')}/preview.png")
        page.write_bytes(page.read_bytes().replace(b'"preview.png"', f'"{image}"'.encode()))


def _is_release(page: Path) -> bool:
    text = page.read_text("utf-8", errors="replace")
    return '<meta name="release"' in text and "<title>Parchís</title>" in text
