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
import time
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from subprocess import PIPE, STDOUT

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from parchis.tools.build import node
from parchis.tools.build.node import ROOT, WEB, SetupError
from tests import chromium

VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / "python"
TRIALS = (
    "benchmark",
    "browsers",
    "eight",
    "monkey",
    "relays",
    "rival",
    "router",
    "screenshots",
    "simulate",
    "workarounds",
)
ALSO_IN_PYODIDE = ("tests/engine", "tests/match", "tests/ai/test_golden.py")
PARALLEL_PYTEST = (PYTHON, "-m", "pytest", "-q", "--durations=5", "-nlogical", "--maxprocesses=4")
BUILD = "from parchis.tools.build import site; site.built()"
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
LOW_PRIORITY = () if os.name == "nt" else ("nice",)

Command = tuple[object, ...]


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
    if not succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--no-compile", "-r", requirements):
        raise SetupError("pip could not install requirements-dev.txt")
    stamp.write_text(wanted)


def install_programs() -> None:
    found = {
        "chromium": chromium.installed(),
        # As a pattern, which apt passes over where there is no such package, as on Ubuntu.
        "?exact-name(chromium-headless-shell)": shutil.which(chromium.HEADLESS_SHELL),
        "coturn": shutil.which("turnserver"),
    }
    missing = [package for package, path in found.items() if not path]
    as_root = () if IS_ROOT else ("sudo", "-n") if os.environ.get("CI") else None
    has_apt = missing and as_root is not None and shutil.which("apt-get")
    if has_apt and succeeds(*as_root or (), "apt-get", "update", "-qq"):
        # Of what Chromium recommends, the tests need only the fonts that text is measured in.
        options = ("-qq", "--yes", "--no-install-recommends")
        succeeds(*as_root or (), "apt-get", "install", *options, *missing, "fonts-liberation")
    if not shutil.which("turnserver"):
        print("coturn is not installed, so the game through TURN will be skipped.", file=sys.stderr)


def require_chromium() -> None:
    if not (chromium.installed() or succeeds(PYTHON, "-m", "playwright", "install", "chromium")):
        raise SetupError("Chromium is needed: install it, or set PARCHIS_CHROMIUM to its path")


def without_real_time() -> Command:
    """As root, Chromium runs its audio in real time, and four voices then starve every page."""
    prefix = ("setpriv", "--bounding-set=-sys_nice")
    return prefix if IS_ROOT and shutil.which("setpriv") and succeeds(*prefix, "true") else ()


def checks_without_a_browser() -> dict[str, Command]:
    npm = (node.program("npm"), "--prefix", WEB, "run", "--silent")
    packages = next(VENV.glob("[lL]ib/**/site-packages"))
    in_pyodide = (node.program("node"), WEB / "scripts" / "pytest.js", packages, "-q")
    return {
        # The longest first, so that the others run beside it.
        "pytest": (*PARALLEL_PYTEST, "--dist=worksteal", "--ignore=tests/browser"),
        "ruff": (BIN / "ruff", "check"),
        "ruff format": (BIN / "ruff", "format", "--check"),
        "mypy": (BIN / "mypy",),
        "import-linter": (BIN / "lint-imports", "--no-logo"),
        "biome": (*npm, "lint"),
        "tsc": (*npm, "types"),
        "npm test": (*npm, "test"),
        "pytest in Pyodide": (*in_pyodide, *ALSO_IN_PYODIDE),
    }


def check(name: str, command: Command) -> bool:
    """Run a check, and print its report in one piece."""
    began = time.monotonic()
    result = subprocess.run([str(word) for word in command], cwd=ROOT, stdout=PIPE, stderr=STDOUT)
    title = f"\n== {name} ({time.monotonic() - began:.0f} s)\n"
    sys.stdout.buffer.write(title.encode() + result.stdout)
    sys.stdout.flush()
    return result.returncode == 0


def check_everything(programs: Future[None], packages: Future[None]) -> bool:
    """The browser tests wait on real timers, so the other checks yield the processor to them."""
    # Once, before the processes that share the site begin. It need not wait for pip.
    passed = {"build": check("build", (sys.executable, "-c", BUILD))}
    packages.result()
    with ThreadPoolExecutor(2) as pool:
        running = {
            name: pool.submit(check, name, (*LOW_PRIORITY, *command))
            for name, command in checks_without_a_browser().items()
        }
        programs.result()
        require_chromium()
        # One test at a time to each process, so that they start in the order of conftest.py.
        in_chromium = (*without_real_time(), *PARALLEL_PYTEST, "--maxschedchunk=1", "tests/browser")
        passed["pytest in Chromium"] = check("pytest in Chromium", in_chromium)
        passed |= {name: job.result() for name, job in running.items()}
    failed = [name for name in passed if not passed[name]]
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nEvery check passed.")
    return not failed


def main(arguments: list[str]) -> bool:
    # Docker images set this, and every process would then compile NumPy and the rest again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with ThreadPoolExecutor() as pool:
        programs = pool.submit(install_programs)
        packages = pool.submit(install_python_packages)
        node.install(dev=True)
        if not arguments:
            # NumPy's own threads would only compete with the other checks.
            os.environ["OPENBLAS_NUM_THREADS"] = "1"
            return check_everything(programs, packages)
        packages.result()
        programs.result()
    require_chromium()
    first, *rest = arguments
    module = [f"tests.trials.{first}"] if first in TRIALS else ["pytest", first]
    return succeeds(*without_real_time(), PYTHON, "-m", *module, *rest)


if __name__ == "__main__":
    try:
        sys.exit(0 if main(sys.argv[1:]) else 1)
    except SetupError as error:
        sys.exit(f"Cannot run the tests: {error}")
