"""Random sequences of taps, keys, resizes and reloads. None may raise an error or stick a game."""

import argparse
import sys

from playwright.sync_api import sync_playwright

from parchis.tools.build import site
from tests import chromium
from tests.browser.monkey import STAY, use_at_random
from tests.browser.visitor import Visitor
from tests.trials.hosting import hosted

parser = argparse.ArgumentParser(prog="tests/run.py monkey", description=__doc__)
parser.add_argument("--sequences", type=int, default=200)
parser.add_argument("--seed", type=int, default=0, help="the first sequence's")
arguments = parser.parse_args()

failed = []
with sync_playwright() as playwright, hosted(site.built()) as host:
    browser = playwright.chromium.launch(**chromium.options())
    for seed in range(arguments.seed, arguments.seed + arguments.sequences):
        errors = []
        context = browser.new_context(locale=("en-GB", "es-ES")[seed % 2])
        context.add_init_script(STAY)
        context.on("console", lambda m, to=errors: m.type == "error" and to.append(m.text))
        context.on("weberror", lambda e, to=errors: to.append(str(e.error)))
        try:
            use_at_random(Visitor(context, host.url).ready(), seed)
        except Exception as error:
            errors.append(repr(error))
        context.close()
        print(f"seed {seed}:", *errors or ["ok"], flush=True)
        failed += [seed] * bool(errors)
print(f"Failed: {failed}" if failed else f"All {arguments.sequences} sequences passed.")
sys.exit(bool(failed))
