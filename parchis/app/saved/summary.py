"""What is kept beside a saved game, so that lists and statistics need not replay every record."""

from parchis.app.effects import Json
from parchis.app.view.titles import Title
from parchis.engine.board import Colour
from parchis.match import record
from parchis.match.match import Match
from parchis.match.record.encoding import decode
from parchis.match.record.faults import RecordError
from parchis.match.table import Table
from parchis.match.tally import tally

VERSION = 2


def summarise(match: Match, own: Colour | None, *, left: bool = False) -> Json:
    """`own` is the colour of this device's one player, and `left` whether they quit online."""
    table, state = match.table, match.state
    first = state.winners if match.is_over else state.places[:1]
    return {
        **_of_rules(table),
        "started": match.started,
        "seats": [[str(seat.colour), seat.name, seat.level] for seat in table.seats],
        "winners": [str(colour) for colour in first] if match.is_over else [],
        "first": [str(colour) for colour in first],
        "left": left,
        "online": bool(table.protocol),
        "own": None if own is None else str(own),
        "tally": {str(colour): counts for colour, counts in tally(match).items()},
    }


def only_person(table: Table) -> Colour | None:
    return table.people[0].colour if len(table.people) == 1 else None


def upgraded(old: object, text: str) -> Json | None:
    """An earlier release's summary in today's form. None if it is, or if its record is damaged."""
    old = old if isinstance(old, dict) else {}
    if "version" in old:
        return None
    try:
        document = decode(text)
        table = record.read_table(document if isinstance(document, dict) else {})
        winners = old.get("winners")
        if "tally" in old and (winners or not table.rules.play_for_places):
            return old | _of_rules(table) | {"first": winners}  # It lacks nothing of the log.
        fresh = summarise(record.read(text), only_person(table))
    except RecordError:
        return None
    return fresh | {name: old[name] for name in ("own", "left") if name in old}


def _of_rules(table: Table) -> Json:
    title = Title.of(table.rules, table.preset)
    return {"version": VERSION, **title._asdict(), "teams": table.rules.teams}
