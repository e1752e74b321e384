"""Node and the pinned npm packages, which building the site needs."""

import hashlib
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
WEB = ROOT / "web"
MODULES = WEB / "node_modules"

OLDEST_NODE = 20


class SetupError(Exception):
    """Something outside the project is missing or failed. The message says what to do."""


def install(*, dev: bool = False) -> None:
    """Install the npm packages, unless they already match the lock file."""
    version = subprocess.run([program("node"), "--version"], capture_output=True, text=True).stdout
    major = re.match(r"v(\d+)", version)
    if not major or int(major[1]) < OLDEST_NODE:
        found = version.strip() or "one that does not run"
        raise SetupError(f"Node {OLDEST_NODE} or newer is needed, and this machine has {found}")

    lock = hashlib.sha256((WEB / "package-lock.json").read_bytes()).hexdigest()
    stamp = MODULES / ".installed"
    installed = stamp.read_text() if stamp.exists() else ""
    wanted = f"{lock} dev" if dev else lock
    if installed.startswith(wanted):
        return
    print("Installing the pinned npm packages…", file=sys.stderr)
    kinds = "--include=dev" if dev else "--omit=dev"
    _run("npm ci", program("npm"), "ci", "--ignore-scripts", kinds)
    stamp.write_text(wanted)


def script(name: str, *arguments: object) -> None:
    _run(name, program("node"), WEB / "scripts" / name, *arguments)


def program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise SetupError(
        f"{name} was not found. Building the site needs Node {OLDEST_NODE} or newer, "
        "with npm: get it from https://nodejs.org"
    )


def _run(what: str, *command: object) -> None:
    result = subprocess.run(
        [str(word) for word in command], cwd=WEB, capture_output=True, text=True, errors="replace"
    )
    if result.returncode:
        raise SetupError(f"{what} failed:\n{(result.stdout + result.stderr)[-4000:]}")
