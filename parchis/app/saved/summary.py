"""What is saved beside a saved game, so that lists and statistics need not replay every record."""

from typing import NotRequired, TypedDict, cast

from parchis.app.boundary.storage import Rating
from parchis.app.view.titles import Title
from parchis.engine.board import COLOURS, Colour
from parchis.match import record
from parchis.match.match import Match
from parchis.match.record.encoding import decode
from parchis.match.record.faults import RecordError
from parchis.match.table import Table
from parchis.match.tally import Tally, tally

VERSION = 2
_KEY_LENGTH = 12


class Summary(TypedDict):
    version: int
    preset: str
    house: bool
    teams: bool
    board: NotRequired[int]
    """How many arms: 4 if it is left out."""
    started: str
    seats: list[tuple[str, str, str | None]]
    """Each one's colour, name and level."""
    winners: list[str]
    first: list[str]
    """Who took first place, even if the others play on."""
    left: bool
    """Whether this device's player quit online."""
    online: bool
    own: str | None
    """The colour of this device's one player."""
    imported: NotRequired[bool]
    """Whether it came in a file or a link, and nobody here has played in it."""
    copied: NotRequired[int]
    """How many entries are another game's, if it was played on from a replay."""
    keys: NotRequired[dict[str, str]]
    """Online: what tells each colour's person apart in the room, even with no name."""
    faces: NotRequired[dict[str, str]]
    """Online: those that people wore. The settings know only this device's."""
    helped: NotRequired[list[int]]
    """The entries that were chosen after a hint or an undo."""
    ratings: NotRequired[dict[str, Rating]]
    """For each colour that was played here. The page adds it once the game has been reviewed."""
    tally: dict[str, Tally]
    redo: NotRequired[list[list[str]]]
    """The entries that each undo took back, as a record writes them. The latest is last."""


def current(saved: object) -> Summary | None:
    """One with no version knows only the nearest preset, which may not be the one played."""
    return cast(Summary, saved) if isinstance(saved, dict) and "version" in saved else None


def summarise(
    match: Match,
    own: Colour | None,
    *,
    left: bool = False,
    imported: bool = False,
    tallies: dict[Colour, Tally] | None = None,
) -> Summary:
    """Without `tallies`, the whole log is counted."""
    table, state = match.table, match.state
    title = Title.of(table.rules, table.preset)
    first = state.winners if match.is_over else state.places[:1]
    summary: Summary = {
        "version": VERSION,
        "preset": title.preset,
        "house": title.house,
        "teams": table.rules.teams,
        "board": table.rules.board,
        "started": match.started,
        "seats": [(str(seat.colour), seat.name, seat.level) for seat in match.seated.seats],
        "winners": [str(colour) for colour in first] if match.is_over else [],
        "first": [str(colour) for colour in first],
        "left": left,
        "online": bool(table.protocol),
        "own": None if own is None else str(own),
        "tally": {str(colour): counts for colour, counts in (tallies or tally(match)).items()},
    }
    if imported:
        summary["imported"] = True
    if match.helped:
        summary["helped"] = sorted(match.helped)
    if match.copied:
        summary["copied"] = match.copied
    if table.protocol:
        summary["keys"] = {
            str(seat.colour): f"{seat.key[:_KEY_LENGTH]} {seat.companion}"
            for seat in match.seated.people
            if seat.key
        }
    return summary


def was_played(saved: object) -> bool:
    """Whether somebody on this device played in a game, as against watching or importing it."""
    match saved:
        case {"imported": True}:
            return False
        case {"own": str()}:
            return True
        case {"online": False, "seats": [*seats]}:
            return sum(isinstance(seat, list | tuple) and None in seat for seat in seats) > 1
    return False


def is_played_on(saved: object) -> bool:
    """Such a game counts for nothing: its position was chosen, and its dice count in another."""
    return isinstance(saved, dict) and bool(saved.get("copied"))


def helped(saved: Summary) -> set[int]:
    entries: object = saved.get("helped")
    return {each for each in entries if type(each) is int} if isinstance(entries, list) else set()


def faces(saved: object) -> dict[Colour, str]:
    worn = saved.get("faces") if isinstance(saved, dict) else None
    if not isinstance(worn, dict):
        return {}
    return {colour: str(worn[str(colour)]) for colour in COLOURS if str(colour) in worn}


def played_here(saved: object, table: Table) -> list[Colour]:
    """The colours that were played on this device."""
    if not (isinstance(saved, dict) and was_played(saved)):
        return []
    own = [seat.colour for seat in table.people if str(seat.colour) == saved.get("own")]
    return [seat.colour for seat in (table.sharing(own[0]) if own else table.people)]


def only_person(table: Table) -> Colour | None:
    return table.people[0].colour if len(table.people) == 1 else None


def upgraded(old: object, text: str) -> object:
    """An earlier release's summary in today's form. None if it is, or if its record is damaged."""
    old = old if isinstance(old, dict) else {}
    if "version" in old:
        return None
    try:
        document = decode(text)
        table = record.read_table(document if isinstance(document, dict) else {})
        winners = old.get("winners")
        if "tally" in old and (winners or not table.rules.play_for_places):
            # It lacks nothing of the log.
            title, teams = Title.of(table.rules, table.preset), table.rules.teams
            return old | {"version": VERSION, **title._asdict(), "teams": teams, "first": winners}
        fresh = summarise(record.read(text), only_person(table))
    except RecordError:
        return None
    return {**fresh, **{name: old[name] for name in ("own", "left") if name in old}}
