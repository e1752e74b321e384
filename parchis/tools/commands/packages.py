"""Finding the packages that a few commands need beyond the standard library."""

import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager

from parchis.tools.build.node import ROOT, SetupError


@contextmanager
def needed(purpose: str, names: str, project: str = ".") -> Iterator[None]:
    """Goes round the packages' imports. If one fails, the error says how to install them."""
    # A clone installs nothing into the Python that runs it: its packages are in .venv.
    folder = sysconfig.get_path("platlib", "venv", {"platbase": str(ROOT / ".venv")})
    if folder not in sys.path:
        sys.path.append(folder)
    try:
        yield
    except ImportError as error:
        raise SetupError(
            f"{purpose} needs {names} ({error}): "
            f"run `python3 tests/run.py` once, or `pip install {project}`"
        ) from None
