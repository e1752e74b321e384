"""The faces that players wear. No record holds them, so a game is the same game in any face."""

from parchis.engine.board import COLOURS, Colour

from .table import Seat

FACES = (
    *("smile", "cat", "bear", "rabbit", "glasses", "pirate"),
    *("crown", "cap", "bow", "moustache", "martian", "flower"),
)
"""Those that people choose from."""

COMPUTER_FACES: dict[Colour, str] = dict(
    zip(
        COLOURS,
        ("lemon", "blueberry", "strawberry", "lime", "tangerine", "grape", "ice", "sweet"),
        strict=True,
    )
)


def face_of(seat: Seat, chosen: str = "") -> str:
    """A person who has chosen none, or one that this release lacks, has their colour's."""
    if seat.level:
        return COMPUTER_FACES[seat.colour]
    return chosen if chosen in FACES else FACES[seat.colour]
