"""The engine's speed on the board for four, beside the last release that had no other board."""

import os
import subprocess
import sys
import tarfile
import tempfile
from io import BytesIO
from pathlib import Path

RELEASE = "26fd481"
ROOT = Path(__file__).parents[2]

GAMES = """
import sys, time
from random import Random
from parchis.engine import Colour, Rules, move, opening, roll

rules, rng, actions = Rules.preset(sys.argv[1]), Random(1), 0
began = time.process_time()
for _ in range(30):
    state = opening(rules, list(Colour), Colour.YELLOW)
    while state.turn is not None:
        actions += 1
        if state.counts:
            made = rng.choice(state.legal)
            state = move(state, made.step, made.spent).state
        else:
            state = roll(state, [1 + int(6 * rng.random()) for _ in range(rules.dice)]).state
print(actions, time.process_time() - began)
"""


def play(source, preset):
    """The actions in 30 seeded random games, and the processor's seconds over them."""
    command = [sys.executable, "-c", GAMES, preset]
    printed = subprocess.check_output(command, cwd=source, env=os.environ | {"PYTHONPATH": ""})
    actions, seconds = printed.split()
    return int(actions), float(seconds)


def measure(_playwright, runs):
    archive = subprocess.check_output(["git", "archive", RELEASE, "parchis"], cwd=ROOT)
    figures = {}
    with tempfile.TemporaryDirectory() as released, tarfile.open(fileobj=BytesIO(archive)) as tar:
        for member in filter(tarfile.TarInfo.isfile, tar):
            path = Path(released, member.name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(tar.extractfile(member).read())
        for preset in ("one-die", "two-dice", "traditional", "fast"):
            pairs = [(play(released, preset), play(ROOT, preset)) for _ in range(runs)]
            (actions, then), (same, now) = map(min, zip(*pairs, strict=True))
            assert actions == same, "the two engines played different games"
            figures[f"Engine, {preset}"] = (
                f"{actions / now:,.0f} actions a second, {then / now:.2f} of {RELEASE}'s speed"
            )
    return figures
