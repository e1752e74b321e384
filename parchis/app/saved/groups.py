"""Who plays together, and who has won, from the saved games' summaries. See docs/record.md."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple, cast

from parchis.ai.levels import LEVELS
from parchis.app.boundary.storage import ListedGame
from parchis.engine.board import Colour
from parchis.engine.errors import InputError, shown
from parchis.match.table import Seat, tidy_name

from .saved_games import id_of
from .summary import Summary, faces, was_played

_LONGEST_BREAK = 4 * 3600
"""Seconds from one game of a run to the next."""
_IGNORED = re.compile("[ .,\u0300-\u036f\u200b-\u200f\ufe0f]")
"""Spaces, stops, accents, and the unseen marks that keyboards add."""

Member = tuple[str, str, int]
"""How someone is known, by what, and which of any namesakes they are."""


class Game(NamedTuple):
    id: str
    time: float
    seats: dict[Member, Seat]
    winners: frozenset[Member]
    own: Colour | None
    faces: dict[Colour, str]


def groups(saved: Sequence[ListedGame]) -> list[list[Game]]:
    """The games of each group, in the order in which they were played. `saved` is latest first."""
    found: defaultdict[frozenset[object], list[Game]] = defaultdict(list)
    for game in sorted(_games(saved), key=lambda game: game.time):
        people = [member for member, seat in game.seats.items() if not seat.level]
        rivals = [(member, seat.level) for member, seat in game.seats.items() if seat.level]
        # For people together, the computer only makes up the numbers.
        found[frozenset(people if len(people) > 1 else rivals)].append(game)
    return list(found.values())


def run_of(game: Game, group: Sequence[Game]) -> list[Game]:
    """A game, and those that led up to it with no long break."""
    run = [game]
    for earlier in reversed(group[: group.index(game)]):
        if run[-1].time - earlier.time > _LONGEST_BREAK:
            break
        run.append(earlier)
    return run


def wins(games: Iterable[Game]) -> Counter[Member]:
    return Counter(member for game in games for member in game.winners)


def _games(saved: Sequence[ListedGame]) -> list[Game]:
    """Each counts once, by its latest ending, however many ways it is saved."""
    games: dict[str, Game] = {}
    names: dict[str, str] = {}
    for listed in saved:
        try:
            game = _game(listed, names)
        except (LookupError, TypeError, ValueError, AttributeError, InputError):
            continue  # A damaged game must not hide the others.
        if game:
            games.setdefault(game.id, game)
    return list(reversed(games.values()))


def _game(listed: ListedGame, names: dict[str, str]) -> Game | None:
    summary = cast(Summary, listed["summary"])
    if not (summary["first"] and was_played(summary)):
        return None
    seats = dict(_members(summary, names))
    # Online, the start is the one time that every device has alike.
    started = datetime.fromisoformat(summary["started"]).timestamp()
    return Game(
        id_of(listed["key"]),
        started if summary["online"] or "updated" not in listed else listed["updated"] / 1000,
        seats,
        frozenset(member for member, seat in seats.items() if str(seat.colour) in summary["first"]),
        Colour.parse(summary["own"]) if summary["own"] else None,
        faces(summary),
    )


def _members(summary: Summary, names: dict[str, str]) -> Iterator[tuple[Member, Seat]]:
    """`names` are those that online keys go by in later games, and gains this game's."""
    is_alone = sum(not level for _, _, level in summary["seats"]) == 1
    namesakes = Counter[tuple[str, str]]()
    for colour, name, level in sorted(summary["seats"], key=lambda seat: Colour.parse(seat[0])):
        key, name = summary.get("keys", {}).get(colour, ""), "" if level else tidy_name(name)
        if key and name:
            names.setdefault(key, name)
        name = name or names.get(key, "")
        if level not in (None, *LEVELS):
            raise InputError(f"unknown level {shown(level)}")
        if level:
            known = "computer", colour
        elif is_alone:
            known = "you", ""
        elif name:
            known = "name", folded(name)
        else:
            known = ("key", key) if key else ("colour", colour)
        namesakes[known] += 1
        yield (*known, namesakes[known]), Seat(Colour.parse(colour), name, level)


def folded(name: str) -> str:
    """The same for every way of typing one name."""
    return _IGNORED.sub("", unicodedata.normalize("NFKD", name.casefold())) or name
