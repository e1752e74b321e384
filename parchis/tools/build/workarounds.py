"""Checks that each workaround for Pyodide or PyScript still applies to the pinned packages."""

import tomllib
import zipfile
from pathlib import Path
from typing import NotRequired, TypedDict

from .node import WEB, SetupError

LIST = WEB / "src" / "runtime" / "workarounds.toml"


class Reliance(TypedDict):
    file: str
    text: str
    times: NotRequired[int]


class Workaround(TypedDict):
    why: str
    where: str
    relies: list[Reliance]


def listed() -> dict[str, Workaround]:
    return tomllib.loads(LIST.read_text("utf-8"))


def check(modules: Path) -> None:
    faults = [
        f"  {name}: {reliance['file']} {fault}"
        for name, workaround in listed().items()
        for reliance in workaround["relies"]
        if (fault := _fault(modules, reliance))
    ]
    if faults:
        raise SetupError("\n".join([f"some workarounds in {LIST} have stopped applying:", *faults]))


def _fault(modules: Path, reliance: Reliance) -> str | None:
    contents = _read(modules, reliance["file"])
    if contents is None:
        return "is gone"
    text, times = reliance["text"], reliance.get("times")
    found = contents.count(text.encode())
    if times is None:
        return None if found else f"lacks {text!r}"
    return None if found == times else f"has {text!r} {found} times, not {times}"


def _read(modules: Path, pattern: str) -> bytes | None:
    outer, zipped, member = pattern.partition(".zip/")
    path = next(modules.glob(outer + zipped.rstrip("/")), None)
    if path is None:
        return None
    if not member:
        return path.read_bytes()
    with zipfile.ZipFile(path) as archive:
        return archive.read(member) if member in archive.namelist() else None
