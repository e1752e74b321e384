"""Checking an exported game."""

from pathlib import Path

from parchis.engine.notation import write_position, write_rules
from parchis.match import record
from parchis.match.log import Play, Roll
from parchis.match.match import Match
from parchis.match.record.limits import MAX_BYTES
from parchis.net.consensus.ledger import audit
from parchis.net.wire.packets import PROTOCOL

from .signatures import is_genuine


def report(path: Path) -> str:
    """What the file's game comes to. Raises InputError at its first fault."""
    with path.open("rb") as file:
        match = record.read(file.read(MAX_BYTES + 1))
    proven = _proven(match)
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
            *proven,
        ]
    )


def _proven(match: Match) -> list[str]:
    if not match.table.protocol:
        return [
            "The dice were rolled on one device, or the record is from a link, which holds no "
            "proofs. So it cannot prove where the dice came from."
        ]
    # How the computer plays belongs to the protocol, so another's moves cannot be repeated here.
    is_ours = match.table.protocol == PROTOCOL
    ledger = audit(match, is_genuine, checks_computer=is_ours)
    omissions = [
        f"  roll {number}, without {' and '.join(map(str, drawn.omitted))}"
        for number, drawn in enumerate(ledger.rolls, 1)
        if drawn.omitted
    ]
    return [
        f"Dice: all {len(ledger.rolls)} draws follow from shares that were fixed beforehand.",
        f"Rolls that left someone out: {len(omissions) or 'none'}",
        *omissions,
        "Moves: each person's are signed with their seat's key. The computer's "
        + ("are the ones that it makes." if is_ours else "are from another release: not repeated."),
        "This proves that no seat moved for another, or chose a roll that another had a share in.",
        "It does not prove who held each key, that nobody stalled, or that nothing came later.",
    ]
