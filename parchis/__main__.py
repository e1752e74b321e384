"""`python3 -m parchis`. This file must parse on any Python, to be able to say which it needs."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Parchis needs Python 3.11 or newer, and this is " + sys.version.split()[0])

from parchis.tools.cli import main

if __name__ == "__main__":
    sys.exit(main())
