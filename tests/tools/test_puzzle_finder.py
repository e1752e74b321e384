"""The finder of the daily puzzles."""

import runpy

import numpy as np
import pytest

from parchis.ai.puzzle import Puzzle
from parchis.engine import Colour, InputError
from parchis.tools.commands import puzzles

PUZZLE = "one-die yellow=0,0,6,30 red=0,0,0,44 turn=yellow|4|30+4|6+4,10+20"


@pytest.mark.parametrize(
    ("rates", "is_kept"),
    [((0.6, 0.5, 0.3), True), ((0.6, 0.3, 0.58), False), ((0.5, 0.6), False), ((0.5, 0.5), False)],
)
def test_the_best_way_has_to_beat_every_other_by_the_margin(monkeypatch, rates, is_kept):
    def rollouts(ways, player, games, seed):
        """Each way is its win rate. Half of the games are decided by the same dice."""
        rng = np.random.default_rng(seed)
        draws = rng.random((len(ways), games))
        draws[:, ::2] = draws[0, ::2]
        return (draws < np.array(ways)[:, None]).astype(float)

    monkeypatch.setattr(puzzles, "rollouts", rollouts)
    kept = [puzzles.wins_clearly(rates[0], rates[1:], Colour.YELLOW, seed) for seed in range(40)]
    assert abs(sum(kept) - 40 * is_kept) <= 2


def test_more_puzzles_go_after_those_that_there_are(monkeypatch, tmp_path):
    def find(seed, day):
        return Puzzle.parse(PUZZLE.replace("0,0,0,44", f"0,{seed},{day + 3},44"))

    monkeypatch.setattr(puzzles, "find", find)
    path = tmp_path / "daily.py"
    puzzles.run(path, 2, 1, 1, afresh=False)
    puzzles.run(path, 3, 2, 1, afresh=False)
    found = runpy.run_path(str(path))["PUZZLES"].splitlines()
    assert found == [find(*each).write() for each in ((1, 0), (1, 1), (2, 2))]

    path.write_text("notes")
    with pytest.raises(InputError, match="not a file of puzzles"):
        puzzles.run(path, 3, 1, 1, afresh=False)
    assert path.read_text() == "notes"
