"""Checking an exported game."""

from pathlib import Path

from parchis.engine.errors import InputError
from parchis.engine.notation import write_position, write_rules
from parchis.match import record
from parchis.match.log import Change, Play, Roll, SeatChange
from parchis.match.match import Match
from parchis.match.record.limits import MAX_BYTES
from parchis.net.compatibility import PROTOCOL, level_of
from parchis.net.consensus.ledger import Ledger, audit


def report(path: Path) -> str:
    """What the file's game comes to. Raises InputError at its first fault."""
    with path.open("rb") as file:
        match = record.read(file.read(MAX_BYTES + 1))
    proven = _proven(match)
    rolls = sum(isinstance(entry, Roll) for entry in match.log)
    moves = sum(isinstance(entry, Play) for entry in match.log)
    seats = ", ".join(
        f"{seat.colour} ({seat.name or seat.level or 'a person'})" for seat in match.seated.seats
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
            *_origin(match),
            *proven,
        ]
    )


def _origin(match: Match) -> list[str]:
    if not match.copied:
        return []
    return [
        f"Played on from a replay: entries 1 to {match.copied} were copied from another game, "
        "perhaps with other players, and without any proofs that it had."
    ]


def _proven(match: Match) -> list[str]:
    if not match.table.protocol:
        return [
            "The dice were rolled on one device, or the record is from a link, which holds no "
            "proofs. So it cannot prove where the dice came from."
        ]
    if match.table.protocol > PROTOCOL:
        raise InputError(
            f"every entry is legal, but the proofs are of protocol {match.table.protocol}, "
            "which needs a newer release of Parchís"
        )
    from .signatures import is_genuine  # It needs more than the standard library.

    ledger = audit(match, is_genuine, checks_computer=True)
    omissions = [
        f"  roll {number}, without {' and '.join(map(str, drawn.omitted))}"
        for number, drawn in enumerate(ledger.rolls, 1)
        if drawn.omitted
    ]
    redrawn = [str(number) for number, drawn in enumerate(ledger.rolls, 1) if drawn.is_redrawn]
    return [
        f"Dice: all {len(ledger.rolls)} draws follow from shares that were fixed beforehand.",
        f"Rolls that left someone out: {len(omissions) or 'none'}",
        *omissions,
        *_handovers(match),
        *([f"Rolls made again after a change of seats: {', '.join(redrawn)}"] if redrawn else []),
        *_moves(ledger),
        "It does not prove who held each key, that nobody stalled, or that nothing came later.",
    ]


def _handovers(match: Match) -> list[str]:
    how = {Change.JOIN: "went to a latecomer", Change.TRANSFER: "moved to another device"}
    return [
        f"At entry {number}, {entry.colour} {how[entry.change]}, with new shares from then on."
        for number, entry in enumerate(match.log, 1)
        if isinstance(entry, SeatChange) and entry.change in how
    ]


def _moves(ledger: Ledger) -> list[str]:
    signed = "Moves: each person's are signed with their seat's key."
    if not ledger.unrepeated:
        return [
            f"{signed} The computer's are the ones that it makes.",
            "This proves that no seat moved for another, or chose a roll that another had a "
            "share in.",
        ]
    seats = [ledger.match.table.seat(colour) for colour in ledger.unrepeated]
    return [
        f"{signed} The computer's are the ones that it makes, except these, checked for legality "
        "only because this release does not ship that version:",
        *(
            f"  {ledger.unrepeated[s.colour]} for {s.colour}, by {level_of(s)} version {s.version}"
            for s in seats
        ),
        "This proves that no seat chose a roll that another had a share in, or any move for "
        "another but those.",
    ]
