from itertools import combinations, pairwise
from math import dist

import pytest

from parchis.app.view import preview
from parchis.app.view.geometry import geometry_of
from parchis.app.view.scene import Scene, colour_of
from parchis.engine import Colour, Move, Rules
from parchis.engine.board import BOARDS, PIECES

ROUNDING = 0.03

every_board = pytest.mark.parametrize("board", BOARDS.values(), ids=repr)


def edges(outline):
    return pairwise([*outline, outline[0]])


def area(outline):
    return abs(sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in edges(outline))) / 2


def depth(point, outline):
    """How far inside a convex outline a point is. It is negative outside."""
    sides = [
        ((b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])) / dist(a, b)
        for a, b in edges(outline)
    ]
    return max(min(sides), -max(sides))


def overlap(spots):
    return max(
        (a.radius + b.radius - dist(a.at, b.at) for a, b in combinations(spots, 2)), default=0
    )


@every_board
def test_the_shapes_tile_the_board(board):
    shape = geometry_of(board).shape()
    outlines = [shape["yard"], shape["goal"], *(square["outline"] for square in shape["squares"])]
    x, y = (along - shape["size"] / 2 for along in shape["corner"])
    assert sum(map(area, outlines)) == pytest.approx(x * y, abs=0.02)
    numbers = [number for square in shape["squares"] for number in square["numbers"] or ()]
    assert sorted(numbers) == list(range(1, board.circuit + 1))
    starred = {n for square in shape["squares"] if square["star"] for n in square["numbers"]}
    assert starred == {*board.stars, *board.starts}


def test_four_arms_make_a_grid_of_21_by_21():
    geometry = geometry_of(BOARDS[4])
    assert geometry.size == 21
    assert geometry.squares[1].outline == ((11.667, 20), (14, 20), (14, 21), (11.667, 21))


@every_board
def test_each_step_of_a_route_shares_an_edge_with_the_next(board):
    squares = geometry_of(board).squares
    for route in board.square:
        for one, other in pairwise(squares[number] for number in route[1:-1]):
            assert sum(dist(a, b) < 0.01 for a in one.outline for b in other.outline) == 2


@every_board
def test_pieces_fit_their_nest_and_their_goal(board):
    geometry = geometry_of(board)
    for part, place in (("yard", geometry.nest_spot), ("goal", geometry.goal_spot)):
        spots = [place(Colour.YELLOW, piece) for piece in range(PIECES)]
        assert overlap(spots) < ROUNDING
        assert all(depth(at, geometry.shape()[part]) > 0.75 * radius for at, radius in spots)


@every_board
def test_any_number_of_piles_stand_apart_on_their_square(board):
    for square in geometry_of(board).squares.values():
        for count in range(1, board.arms + 1):
            spots = square.spots(count, crowded=False)
            assert len(spots) == count
            assert overlap(spots) < ROUNDING
            assert all(dist(at, square.centre) < 1 and radius > 0.25 for at, radius in spots)


@every_board
def test_a_lone_piece_leaves_the_middle_of_its_squares_number_clear(board):
    for number in range(1, board.circuit + 1):
        square = geometry_of(board).squares[number]
        [(at, radius)] = square.spots(1, crowded=False)
        assert dist(at, square.label) > radius + 0.2
        assert depth(square.label, square.outline) > 0.25


@every_board
def test_a_barrier_shows_between_its_pieces(board):
    assert all(overlap(each.barrier_spots()) < 0 for each in geometry_of(board).squares.values())


@every_board
def test_more_than_two_pieces_make_one_pile_for_each_colour(board):
    scene = Scene.of(tuple((board.step[colour][12],) * PIECES for colour in board.colours))
    piles = {(colour_of(piece), spot) for piece, spot in scene.spots().items()}
    assert len(piles) == len({spot for _, spot in piles}) == board.arms


@pytest.mark.parametrize("stacking", [False, True])
def test_a_pair_stands_side_by_side_and_is_no_barrier_with_stacking(stacking):
    rules = Rules(board=6, pieces_out=2, stacking=stacking)
    (shown,) = [
        each
        for each in preview.variants()["pieces"]
        if each["when"].items() <= preview.settings(rules).items()
    ]
    assert len(set(shown["spots"])) == PIECES
    assert len(shown["barriers"]) == (not stacking)


def test_a_move_passes_the_squares_between_its_ends_and_a_crown_passes_none():
    scene, squares = Scene.of(((),) * 8), geometry_of(BOARDS[8]).squares
    assert scene.passed(Colour.PINK, Move(12, 3, 15)) == [squares[136].rest, squares[1].rest]
    assert scene.passed(Colour.PINK, Move(12, 0, BOARDS[8].goal)) == []
