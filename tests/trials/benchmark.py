"""The figures of docs/performance.md. Run it on a machine that is doing nothing else."""

import argparse

from playwright.sync_api import sync_playwright

from tests.trials import smoothness, startup

parser = argparse.ArgumentParser(prog="tests/run.py benchmark", description=__doc__)
parser.add_argument("--runs", type=int, default=7, help="visits behind each median")
parser.add_argument("--only", choices=["start-up", "play"])
arguments = parser.parse_args()

with sync_playwright() as playwright:
    figures = {} if arguments.only == "play" else startup.measure(playwright, arguments.runs)
    figures |= {} if arguments.only == "start-up" else smoothness.measure(playwright)
for name, figure in figures.items():
    print(f"{name:<48}{figure}")
