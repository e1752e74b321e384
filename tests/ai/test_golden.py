"""Online peers check one another's Expert moves, so every platform must agree to the last bit.

A change to the weights, the inputs or the search changes these moves, and peers on either side of
it will disagree. `python3 -m tests.ai.test_golden` then writes the file again.
"""

from itertools import islice
from pathlib import Path
from random import Random

import pytest

from parchis.ai.expert.lookahead import finish
from parchis.ai.expert.search import FIXED_DEPTH, Search
from parchis.ai.levels import best_move
from parchis.engine import Colour, opening, parse_position, write_position
from parchis.engine.notation import parse_rules
from tests.support import random_game

GOLDEN = Path(__file__).with_name("golden.txt")
TABLES = [
    ("one-die", (0, 2)),
    ("one-die,play_for_places=true,six_counts=12", (0, 1, 3)),
    ("traditional", (0, 1, 2, 3)),
    ("one-die,teams=true", (0, 1, 2, 3)),
    ("two-dice,mixed_pairs_block=true", (1, 2)),
    ("two-dice", (0, 1, 2, 3)),
    ("fast,teams=true", (0, 1, 2, 3)),
]


def verdict(state):
    made = best_move("expert", state, Random())
    search = Search(state, compared=[made])
    finish(search.deepen(FIXED_DEPTH))
    assert search.best == made
    return f"move {made.step} {made.spent} | {search.ways[0].chance.hex()}"


@pytest.mark.parametrize("order", [list, reversed])
def test_moves_and_chances_are_exactly_those_recorded_whatever_came_before(order):
    lines = GOLDEN.read_text("utf-8").splitlines()
    assert len(lines) >= 5 * len(TABLES)
    for line in order(lines):
        position, recorded = line.split(" | ", 1)
        assert verdict(parse_position(position)) == recorded, position


def record():
    for rules, seats in TABLES:
        colours = [Colour(seat) for seat in seats]
        game = random_game(opening(parse_rules(rules), colours, colours[0]), seed=1)
        choices = [state for state, _ in game if len(state.legal) > 1]
        for state in islice(choices, 3, None, len(choices) // 6):
            yield f"{write_position(state)} | {verdict(state)}\n"


if __name__ == "__main__":
    GOLDEN.write_text("".join(record()), "utf-8")
