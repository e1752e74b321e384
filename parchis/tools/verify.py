"""Checking an exported game."""

from pathlib import Path

from parchis.engine.notation import write_position, write_rules
from parchis.match import record
from parchis.match.log import Play, Roll
from parchis.match.transport import MAX_BYTES


def report(path: Path) -> str:
    """What the file's game comes to. Raises InputError at its first fault."""
    with path.open("rb") as file:
        match = record.read(file.read(MAX_BYTES + 1))
    rolls = sum(isinstance(entry, Roll) for entry in match.log)
    moves = sum(isinstance(entry, Play) for entry in match.log)
    seats = ", ".join(
        f"{seat.colour} ({seat.name or seat.level or 'a person'})" for seat in match.table.seats
    )
    if match.is_over:
        result = "Finished: " + ", ".join(str(colour) for colour in match.state.standings())
    elif match.contenders:
        result = "Unfinished: nobody has started yet"
    else:
        result = f"Unfinished: {write_position(match.state)}"
    return "\n".join(
        [
            f"OK: all {rolls} rolls and {moves} moves follow the rules.",
            f"Rules: {write_rules(match.table.rules)}",
            f"Seats: {seats}",
            result,
            "The dice were rolled on one device, so the record cannot prove where they came from.",
        ]
    )
