"""The figures of docs/performance.md. Run it on a machine that is doing nothing else."""

import argparse

from playwright.sync_api import sync_playwright

from tests.trials import (
    engine_speed,
    limits,
    long_games,
    memory,
    online,
    pace,
    smoothness,
    startup,
    thinking,
)

PARTS = {
    "start-up": startup,
    "play": smoothness,
    "pace": pace,
    "memory": memory,
    "online": online,
    "expert": thinking,
    "engine": engine_speed,
    "long-games": long_games,
    "limits": limits,
}

parser = argparse.ArgumentParser(prog="tests/run.py benchmark", description=__doc__)
parser.add_argument("--runs", type=int, default=7, help="visits behind each median")
parser.add_argument("--only", choices=PARTS)
arguments = parser.parse_args()

with sync_playwright() as playwright:
    for name in [arguments.only] if arguments.only else PARTS:
        figures = PARTS[name].measure(playwright, arguments.runs)
        width = max(map(len, figures)) + 2
        for label, figure in figures.items():
            print(f"{label:<{width}}{figure}", flush=True)
