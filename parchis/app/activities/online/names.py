"""What the players in a room are called."""

from collections.abc import Iterable

from parchis.app.text import Group, Words
from parchis.engine.board import Colour
from parchis.match.table import Seat, Table


def name_of(seat: Seat, words: Words) -> str:
    return words.player(seat.colour, seat.name, seat.level)


def names_of(table: Table, words: Words, colours: Iterable[Colour]) -> Group:
    return words.group(name_of(table.seat(colour), words) for colour in colours)
