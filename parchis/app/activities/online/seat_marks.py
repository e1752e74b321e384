"""The small print at a seat in an online game: trouble with its connection, or else its voice."""

from math import ceil

from parchis.app.boundary.room_effects import SeatMark
from parchis.app.text import Words
from parchis.engine.board import Colour
from parchis.net.game import Game
from parchis.net.room import Room

_LONGEST_CLOCK = 600
"""Seconds. Whoever has been gone for longer is no longer timed."""


def of_game(room: Room, game: Game, words: Words) -> dict[str, SeatMark]:
    return {
        str(colour): mark
        for device in game.ledger.members
        if (mark := _of_trouble(game, device, words) or _of_voice(room, game, device, words))
        for colour in game.ledger.seats_of(device)
    }


def _of_trouble(game: Game, device: Colour, words: Words) -> SeatMark | None:
    waits = game.waits
    if device == game.me or game.ledger.match.is_over:
        return None
    if device in waits.stepped_away:
        left = waits.hold_left if device in waits.held_for else None
        return {"state": "stepped-away", "label": _timed(words("mark-stepped-away"), left)}
    if device in waits.missing:
        return {"state": "missing", "label": _timed(words("mark-missing"), waits.silence(device))}
    return {"state": "relayed", "label": words("mark-relayed")} if device in waits.relayed else None


def _timed(label: str, seconds: float | None) -> str:
    if seconds is None or seconds >= _LONGEST_CLOCK:
        return label
    minutes, rest = divmod(ceil(seconds), 60)
    return f"{label} · {minutes}:{rest:02}"


def _of_voice(room: Room, game: Game, device: Colour, words: Words) -> SeatMark | None:
    key = game.ledger.keys[device]
    speaker = room if key == room.key else room.mesh.present(room.now).get(key)
    if not (speaker and speaker.voice):
        return None
    if speaker.muted:
        return {"state": "muted", "label": words("mark-muted")}
    return {"state": "voice", "label": words("voice-is-on")}
