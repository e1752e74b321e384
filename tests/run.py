"""Runs every check: `python3 tests/run.py`. It installs what it needs into .venv and web/.

With the name of a trial (see TRIALS) it runs that instead.
Any other arguments go to pytest, and the other checks are skipped.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("The tests need Python 3.11 or newer, and this is " + sys.version.split()[0])

import os
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from parchis.tools.build import node
from parchis.tools.build.node import ROOT, WEB, SetupError
from tests import chromium

VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / "python"
TRIALS = ("benchmark", "browsers", "monkey", "router", "screenshots", "simulate", "workarounds")
BESIDE = [f"tests/browser/test_{name}.py" for name in ("everyone", "online", "playing", "voice")]
"""These run in a process of their own. They take about as long as all the other checks."""


def succeeds(*command: object, cwd: Path = ROOT) -> bool:
    return subprocess.run([str(word) for word in command], cwd=cwd).returncode == 0


def install_python_packages() -> None:
    requirements, stamp = ROOT / "requirements-dev.txt", VENV / "installed.txt"
    wanted = f"{sys.version}\n{requirements.read_text()}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Making .venv…", flush=True)
    if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        raise SetupError("Python's venv module is missing: on Debian, install python3-venv")
    if not succeeds(PYTHON, "-m", "pip", "install", "--quiet", "-r", requirements):
        raise SetupError("pip could not install requirements-dev.txt")
    stamp.write_text(wanted)


def install_programs() -> None:
    found = {"chromium": chromium.installed(), "coturn": shutil.which("turnserver")}
    missing = [package for package, path in found.items() if not path]
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    as_root = () if is_root else ("sudo", "-n") if os.environ.get("CI") else None
    has_apt = missing and as_root is not None and shutil.which("apt-get")
    if has_apt and succeeds(*as_root or (), "apt-get", "update", "-qq"):
        succeeds(*as_root or (), "apt-get", "install", "-qq", "--yes", *missing)
    if not shutil.which("turnserver"):
        print("coturn is not installed, so the game through TURN will be skipped.", file=sys.stderr)


def install() -> None:
    with ThreadPoolExecutor() as pool:
        jobs = (partial(node.install, dev=True), install_python_packages, install_programs)
        for started in [pool.submit(job) for job in jobs]:
            started.result()
    if not (chromium.installed() or succeeds(PYTHON, "-m", "playwright", "install", "chromium")):
        raise SetupError("Chromium is needed: install it, or set PARCHIS_CHROMIUM to its path")


def checks() -> dict[str, tuple[object, ...]]:
    def npm_tool(name: str, *arguments: object) -> tuple[object, ...]:
        return (node.program("npm"), "--prefix", WEB, "run", "--silent", name, *arguments)

    packages = next(VENV.glob("[lL]ib/**/site-packages"))
    in_pyodide = (node.program("node"), WEB / "scripts" / "pytest.js", packages)
    return {
        "ruff": (BIN / "ruff", "check"),
        "ruff format": (BIN / "ruff", "format", "--check"),
        "mypy": (BIN / "mypy",),
        "import-linter": (BIN / "lint-imports",),
        "biome": npm_tool("lint"),
        "tsc": npm_tool("types"),
        "pytest in Pyodide": (
            *in_pyodide,
            "-q",
            "tests/engine",
            "tests/match",
            "tests/ai/test_golden.py",
        ),
        "pytest": (PYTHON, "-m", "pytest", "-q", *(f"--ignore={path}" for path in BESIDE)),
    }


def main() -> int:
    try:
        install()
    except SetupError as error:
        print(f"Cannot run the tests: {error}", file=sys.stderr)
        return 1
    if sys.argv[1:]:
        first, *rest = sys.argv[1:]
        module = [f"tests.trials.{first}"] if first in TRIALS else ["pytest", first]
        return 0 if succeeds(PYTHON, "-m", *module, *rest) else 1

    failed = []
    with tempfile.TemporaryFile("w+") as report:
        in_browser = [str(PYTHON), "-m", "pytest", "-q", "--durations=5", *BESIDE]
        browser = subprocess.Popen(in_browser, cwd=ROOT, stdout=report, stderr=report)
        for name, command in checks().items():
            print(f"\n== {name}", flush=True)
            if not succeeds(*command):
                failed.append(name)
        print("\n== pytest in Chromium", flush=True)
        if browser.wait():
            failed.append("pytest in Chromium")
        report.seek(0)
        print(report.read(), end="")
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nEvery check passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
