from itertools import pairwise
from math import dist

import pytest

from parchis.app.view.geometry import SQUARES, shapes
from parchis.engine import Colour
from parchis.engine.board import BOARDS


def area(outline):
    edges = pairwise([*outline, outline[0]])
    return abs(sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in edges)) / 2


def test_the_shapes_tile_the_board():
    board = shapes()
    outlines = [square["outline"] for square in board["squares"]]
    outlines += [home[part] for home in board["homes"] for part in ("yard", "goal")]
    assert sum(map(area, outlines)) == pytest.approx(21 * 21, abs=0.1)
    assert [s["number"] for s in board["squares"] if s["number"]] == list(range(1, 69))
    assert sum(square["star"] is not None for square in board["squares"]) == 12


@pytest.mark.parametrize("colour", Colour)
def test_each_step_of_a_route_shares_an_edge_with_the_next(colour):
    for one, other in pairwise(
        SQUARES[square] for square in BOARDS[4].square[colour][1 : BOARDS[4].goal]
    ):
        assert sum(dist(a, b) < 0.01 for a in one.outline for b in other.outline) == 2
