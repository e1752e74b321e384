"""Which colours a lobby's players take, so that they sit evenly and partners face each other."""

from collections.abc import Collection, Sequence

from parchis.engine.board import Board, Colour
from parchis.engine.rules import Rules

Side = tuple[Colour, ...]


def seats_for(players: int, rules: Rules) -> int:
    """With the computers that have to join them: a game needs two sides, and a team two."""
    return max(4, players + players % 2) if rules.teams else max(2, players)


def is_even(colours: Collection[Colour], board: Board) -> bool:
    return any({*colours} == {*places} for places in _even_places(len(colours), board))


def can_stay(colours: Sequence[Colour], rules: Rules) -> bool:
    """Whether they are all on the board, and need no more partners than their number does."""
    is_on_board = all(colour in rules.colours for colour in colours)
    return is_on_board and len(_sides(colours, rules)) <= _most_sides(len(colours), rules)


def evenly(colours: Sequence[Colour], rules: Rules, board: Board) -> dict[Colour, Colour]:
    """Where each goes on another board, or on the same. The first are the last to be moved.

    Those who are partners under `rules` stay so.
    """
    sides = _sides(colours, rules)
    while len(sides) > _most_sides(len(colours), rules):
        *_, one, other = (side for side in sides if len(side) == 1)
        sides = [one + other if side == one else side for side in sides if side != other]
    choices = _even_places(seats_for(len(colours), rules), board)
    return max(
        (_place(sides, places, board, teams=rules.teams) for places in choices),
        key=lambda moved: [moved[colour] == colour for colour in colours],
    )


def _even_places(seats: int, board: Board) -> list[list[Colour]]:
    return [[board.after(c, turn) for c in board.spread(seats)] for turn in range(board.arms)]


def _most_sides(players: int, rules: Rules) -> int:
    return seats_for(players, rules) // (2 if rules.teams else 1)


def _sides(colours: Sequence[Colour], rules: Rules) -> list[Side]:
    sides: dict[Colour, Side] = {}
    for colour in colours:
        is_paired = rules.teams and colour in rules.colours
        first = min(colour, rules.gameboard.opposite(colour)) if is_paired else colour
        sides[first] = (*sides.get(first, ()), colour)
    return list(sides.values())


def _place(
    sides: Sequence[Side], places: Sequence[Colour], board: Board, *, teams: bool
) -> dict[Colour, Colour]:
    moved: dict[Colour, Colour] = {}
    free = list(places)
    for side in sorted(sides, key=lambda side: not {*side} & {*places}):
        first, *partner = sorted(side, key=lambda colour: colour not in free)
        place = first if first in free else free[0]
        taken = (place, board.opposite(place)) if teams else (place,)
        moved.update(zip((first, *partner), taken, strict=False))
        free = [colour for colour in free if colour not in taken]
    return moved
