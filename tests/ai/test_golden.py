"""Online peers check one another's computer moves, so every platform must agree to the last bit.

A level that plays other moves than these is a new version of that level: see docs/computer.md.
`python3 -m tests.ai.test_golden` then writes the files again.
"""

import zlib
from functools import partial
from itertools import islice
from pathlib import Path

import pytest

from parchis.ai.expert.lookahead import finish
from parchis.ai.expert.search import FIXED_DEPTH, Search, choose
from parchis.ai.levels import best_move
from parchis.engine import Colour, opening, parse_position, write_position
from parchis.engine.notation import parse_rules
from tests.support import random_game

EXPERT_MOVES = Path(__file__).with_name("golden.txt")
GAMES = Path(__file__).with_name("golden-games.txt")
TABLES = [
    ("one-die", (0, 2)),
    ("one-die,play_for_places=true,six_counts=12", (0, 1, 3)),
    ("traditional", (0, 1, 2, 3)),
    ("one-die,teams=true", (0, 1, 2, 3)),
    ("two-dice,mixed_pairs_block=true", (1, 2)),
    ("two-dice", (0, 1, 2, 3)),
    ("fast,teams=true", (0, 1, 2, 3)),
    ("sprint", (0, 2)),
    ("parques", (0, 1, 2)),
    ("one-die,board=6,penalty=most-advanced", (1, 4)),
    ("sprint,board=6,teams=true,stacking=true", (0, 1, 3, 4)),
    ("sprint,board=8,pieces_to_win=1,play_for_places=true", (0, 2, 3, 5, 7)),
]


def expert_move(state):
    made = choose(state)
    search = Search(state, compared=[made])
    finish(search.deepen(FIXED_DEPTH))
    assert search.best == made
    return f"move {made.step} {made.spent} | {search.candidates[0].chance.hex()}"


@pytest.mark.parametrize("order", [list, reversed])
def test_moves_and_chances_are_exactly_those_recorded_whatever_came_before(order):
    lines = EXPERT_MOVES.read_text("utf-8").splitlines()
    assert len(lines) >= 5 * len(TABLES)
    for line in order(lines):
        position, recorded = line.split(" | ", 1)
        assert expert_move(parse_position(position)) == recorded, position


def test_the_other_levels_play_exactly_the_games_recorded():
    assert list(games()) == GAMES.read_text("utf-8").splitlines(keepends=True)


def openings(tables):
    for rules, seats in tables:
        colours = [Colour(seat) for seat in seats]
        yield rules, opening(parse_rules(rules), colours, colours[0])


def expert_moves():
    for _, start in openings(TABLES):
        choices = [state for state, _ in random_game(start, seed=1) if len(state.legal) > 1]
        for state in islice(choices, 3, None, len(choices) // 6):
            yield f"{write_position(state)} | {expert_move(state)}\n"


def games():
    """A whole game of each level against itself, as its length and a checksum of its positions."""
    for rules, start in openings(TABLES):
        for level in ("easy", "medium", "hard"):
            game = random_game(start, seed=1, choose=partial(best_move, level))
            positions = [write_position(outcome.state) for _, outcome in game]
            checksum = zlib.crc32("\n".join(positions).encode())
            yield f"{rules} {level} | {len(positions)} {checksum:08x}\n"


if __name__ == "__main__":
    EXPERT_MOVES.write_text("".join(expert_moves()), "utf-8")
    GAMES.write_text("".join(games()), "utf-8")
