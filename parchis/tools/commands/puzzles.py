"""Finding the daily puzzles: rolls that Medium plays wrongly, where one way wins clearly."""

import math
import runpy
import sys
import time
from collections.abc import Generator, Sequence
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from parchis.ai.expert.choices import Choice, choices, second_look, ways_to_play
from parchis.ai.expert.lookahead import finish
from parchis.ai.expert.motives import Motive, contrast
from parchis.ai.puzzle import Puzzle
from parchis.ai.sequences import identity, player_to_move
from parchis.engine import Colour, InputError, Rules, State, opening
from parchis.tools.compiled.player import rollouts

from . import jobs
from .whole_games import play

TABLES = (
    *(("one-die", 2), ("two-dice", 2), ("sprint", 4), ("traditional", 2)),
    *(("parques", 2), ("fast", 2), ("one-die", 4)),
)
"""A preset and its players for each day of the week, from Monday."""

MARGIN = 0.02
"""By how much the best way has to win more often than each of the others."""
_GAMES, _LOOKS = 600, 5
_SURE = 2.88
"""Standard errors. One-sided, that is 0.2% for each look, so 99% confidence over all five."""

_PROMISING = 0.045
"""The network's own margin, below which rollouts are not worth their time."""
_WAYS = range(3, 13)
_LONGEST_ANSWER = 3
_UNDECIDED = (0.12, 0.9)
_TEACH_NOTHING = (Motive.NO_PLAIN_FACT, Motive.MOVES_FRONT, Motive.MOVES_REAR)

_HEAD = '''\
"""Written by `python3 -m parchis puzzles`, a line for each day. Only add to the end."""

# ruff: noqa: E501
PUZZLES = """\\
'''


def run(path: Path, total: int, seed: int, processes: int, *, afresh: bool) -> None:
    """Add to the file until it has so many. It is saved after each, so a run can be resumed."""
    found = [] if afresh or not path.exists() else _read(path)
    first, began = len(found), time.perf_counter()
    if first >= total:
        print(f"{path} has {first} puzzles already")
        return
    for puzzle in jobs.shared(partial(_job, seed, first), total - first, processes):
        found.append(puzzle)
        unfinished = path.with_suffix(".tmp")
        unfinished.write_text(_HEAD + "\n".join(found) + '\n"""\n', "utf-8", newline="\n")
        unfinished.replace(path)
        left = (time.perf_counter() - began) / (len(found) - first) * (total - len(found))
        print(f"{len(found)}/{total} puzzles, {left / 60:.0f} min to go", file=sys.stderr)
    print(f"{path} has {total} puzzles")


def _read(path: Path) -> list[str]:
    if not path.read_text("utf-8", "replace").startswith(_HEAD):
        raise InputError(f"{path} is not a file of puzzles: use --afresh to write over it")
    return str(runpy.run_path(str(path))["PUZZLES"]).splitlines()


def _job(seed: int, first: int, numbers: range) -> Generator[str, None, None]:
    return (find(seed, first + number).write() for number in numbers)


def find(seed: int, day: int) -> Puzzle:
    """It depends on the seed, the day's number and the weights alone."""
    preset, players = TABLES[day % len(TABLES)]
    rules = Rules.preset(preset)
    colours = rules.gameboard.spread(players)
    rng = Random(f"puzzle {seed} {day}")
    while True:
        start = opening(rules, colours, rng.choice(colours))
        made = list(choices(*play(start, dict.fromkeys(colours, "medium"), rng)))
        for choice in rng.sample(made, len(made)):
            if puzzle := _as_puzzle(choice, rng.getrandbits(32)):
                return puzzle


def _as_puzzle(choice: Choice, seed: int) -> Puzzle | None:
    rolled = choice.rolled
    best, *others = ways = finish(ways_to_play(rolled))
    answer = min(best.lines, key=len)
    if (
        len(ways) not in _WAYS
        or len(answer) > _LONGEST_ANSWER
        or identity(best.end) == identity(choice.end)
        or not _UNDECIDED[0] < best.chance < _UNDECIDED[1]
        or best.chance - others[0].chance < _PROMISING
        or contrast(rolled, answer, choice.line).motive in _TEACH_NOTHING
    ):
        return None
    ours, theirs = finish(second_look(rolled, [best.end, others[0].end]))
    ends = [way.end for way in others]
    if ours - theirs < _PROMISING or not wins_clearly(best.end, ends, player_to_move(rolled), seed):
        return None
    return Puzzle(choice.position, choice.dice, choice.line, (answer,))


def wins_clearly(best: State, others: Sequence[State], player: Colour, seed: int) -> bool:
    """Every way gets the same dice. One that is clearly beaten is played no further."""
    leads = {other: np.empty(0) for other in others}
    for look in range(_LOOKS):
        ours, *theirs = rollouts([best, *leads], player, _GAMES, seed * _LOOKS + look)
        for other, results in zip(list(leads), theirs, strict=True):
            lead = leads[other] = np.append(leads[other], ours - results)
            if lead.mean() < MARGIN:
                return False
            if lead.mean() - _SURE * lead.std(ddof=1) / math.sqrt(len(lead)) >= MARGIN:
                del leads[other]
        if not leads:
            return True
    return False
