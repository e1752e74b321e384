"""How well each person on this device played each game. It is kept in the game's summary."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from parchis.ai.levels import LEVELS
from parchis.app.boundary.storage import ListedGame
from parchis.engine.board import Colour
from parchis.engine.errors import InputError
from parchis.match.table import tidy_name
from parchis.schema import having, mapping, optional, row, several, string, whole

from .groups import folded
from .saved_games import id_of
from .settings import Settings
from .summary import is_played_on, was_played

RECENT = 30
"""How many of the latest games are rated unasked."""


class Performance(NamedTuple):
    key: str
    person: str
    """The same in every game of theirs."""
    name: str
    is_yours: bool
    colour: Colour
    choices: int
    accuracy: float
    puzzles: tuple[str, ...]
    seats: tuple[tuple[str, str, str | None], ...]


def _seat(colour: str, name: str, level: str | None) -> tuple[str, str, str | None]:
    if level not in (None, *LEVELS):
        raise InputError("unknown level")
    return str(Colour.parse(colour)), tidy_name(name), level


def _accuracy(value: object) -> float:
    if not (isinstance(value, int | float) and -1000 < value <= 1):
        raise InputError("an accuracy is at most 1")
    return value


_summary = having(
    started=string,
    winners=several(string),
    own=optional(string),
    seats=several(row(_seat, string, string, optional(string))),
)
_rating = having(choices=whole, accuracy=_accuracy, puzzles=several(string))


def performances(games: Sequence[ListedGame], settings: Settings) -> list[Performance]:
    """The earliest first."""
    found = []
    for key, summary in reversed(_finished(games)):
        try:
            found += list(_performances(key, summary, settings))
        except InputError:
            continue  # A damaged game must not hide the others.
    return found


def unrated(games: Sequence[ListedGame]) -> list[str]:
    """The keys of recent games, the latest first."""
    return [key for key, summary in _finished(games)[:RECENT] if "ratings" not in summary]


def _finished(games: Sequence[ListedGame]) -> list[tuple[str, dict[str, Any]]]:
    """Those that were played here, the latest first. One that is saved two ways counts once."""
    found: dict[str, tuple[str, dict[str, Any]]] = {}
    for game in games:
        try:
            summary = _summary(saved := game.get("summary"))
        except InputError:
            continue
        if summary["winners"] and was_played(saved) and not is_played_on(saved):
            found.setdefault(id_of(game["key"]), (game["key"], summary))
    return list(found.values())


def _performances(key: str, summary: dict[str, Any], settings: Settings) -> Iterator[Performance]:
    ratings, words = mapping(summary.get("ratings", {})), settings.words
    for colour, name, level in summary["seats"]:
        if colour not in ratings or level:
            continue
        rating, is_yours = _rating(ratings[colour]), colour == summary["own"]
        if is_yours or (name and folded(name) == folded(settings.name)):
            person, name = "you", words("you")
        else:
            person = f"name {folded(name)}" if name else colour
        yield Performance(
            *(key, person, words.player(colour, name, None), is_yours, Colour.parse(colour)),
            *(rating["choices"], rating["accuracy"], rating["puzzles"], summary["seats"]),
        )
