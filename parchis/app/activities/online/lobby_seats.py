"""Who sits where round the board, before there is a game."""

from collections.abc import Iterable

from parchis.ai.levels import LEVELS
from parchis.app.boundary import room_effects
from parchis.app.boundary.room_effects import LobbySeat, LobbyTable, SeatMenu
from parchis.app.boundary.room_messages import RemovePlayer, SetColour, SetLevel
from parchis.app.text import Words
from parchis.app.view import preview
from parchis.engine.board import Colour
from parchis.match.faces import face_of
from parchis.match.table import Seat, Table
from parchis.net.lobby import seating
from parchis.net.room import Room

from .banners import button, question
from .names import name_of

_NOBODY = "nobody"
_SLEEPY = {"mark-stepped-away", "lobby-silent"}


def of_room(room: Room, table: Table, words: Words) -> LobbyTable:
    facing = (seating.seat_of(table, room.key) or table.seats[0]).colour
    listed = sorted(table.seats, key=lambda seat: _team(table, seat))
    seats = [_seat(room, table, seat, facing, words) for seat in listed]
    empty = sorted(set(table.rules.colours) - {seat.colour for seat in table.seats})
    return _seating(table, facing, seats, empty)


def of_queue(table: Table, face: str, waiting: int, words: Words) -> LobbyTable:
    """Those in line have no names or faces until they meet at the table."""
    own, *others = table.seats
    seats = [
        _plain(table, own, own.colour, face, name_of(own, words)) | {"caption": words("lobby-you")}
    ]
    for seat in others[: waiting - 1]:
        seats.append(_plain(table, Seat(seat.colour), own.colour, "", words("late-someone")))
    return _seating(table, own.colour, seats, (seat.colour for seat in others[waiting - 1 :]))


def _seating(
    table: Table, facing: Colour, seats: list[LobbySeat], empty: Iterable[Colour]
) -> LobbyTable:
    return {
        "facing": str(facing),
        "direction": table.direction,
        "colours": [seat["colour"] for seat in seats],
        "switches": preview.settings(table.rules),
        "rows": table.rules.board // 2,
        "seats": seats,
        "empty": [_place(table, colour, facing) for colour in empty],
    }


def _place(table: Table, colour: Colour, facing: Colour) -> room_effects.LobbyPlace:
    """On its nest's side: the order of play goes up one side of the board and down the other."""
    rows = table.rules.board // 2
    is_far_side, along = divmod((colour - facing) % table.rules.board, rows)
    is_left = bool(is_far_side) != (table.direction == "clockwise")
    row = along + 1 if is_far_side else rows - along
    return {"colour": str(colour), "side": "left" if is_left else "right", "row": row}


def _plain(table: Table, seat: Seat, facing: Colour, face: str, name: str) -> LobbySeat:
    return {
        **_place(table, seat.colour, facing),
        "name": name,
        "face": face_of(seat, face),
        "mood": "calm",
        "caption": "",
        "note": "",
        "team": None,
        "own": None,
        "menu": None,
        "remove": None,
    }


def _seat(room: Room, table: Table, seat: Seat, facing: Colour, words: Words) -> LobbySeat:
    shown = _plain(table, seat, facing, room.faces.of(seat), name_of(seat, words))
    if seat.level:
        notes, shown["caption"] = (
            [words(f"setting-seat-{seat.level}")],
            words(f"level-{seat.level}"),
        )
        if room.hosting:
            shown["menu"] = _level_menu(seat.colour, seat.level, words)
    else:
        marks = _marks(room, table, seat)
        notes = list(map(words, marks))
        captions = [mark for mark in marks if mark not in ("lobby-shares", "lobby-relayed")]
        shown["caption"] = words(captions[-1]) if captions else ""
        shown["mood"] = "asleep" if _SLEEPY.intersection(marks) else "calm"
        shown["own"] = seat.companion if seat.key == room.key else None
        if room.hosting:
            shown["menu"] = _colour_menu(table, seat, words)
        if room.hosting and seat.key != room.key and not seat.companion:
            asked = question(words, "remove", name=shown["name"]) | {"no": words("cancel")}
            shown["remove"] = button(asked["yes"], RemovePlayer(key=seat.key)) | {"question": asked}
    if table.rules.teams:
        shown["team"] = team = _team(table, seat)
        notes.insert(0, words("lobby-team", n=team))
    return shown | {"note": " · ".join(notes)}


def _team(table: Table, seat: Seat) -> int:
    """Counted from the host's as 1. With no teams, each seat is its own."""
    sides = len(table.seats) // 2 if table.rules.teams else len(table.seats)
    return table.seats.index(seat) % sides + 1


def _marks(room: Room, table: Table, seat: Seat) -> list[str]:
    """The phrases that are said of a person. The later, the more it matters."""
    is_own, peer = seat.key == room.key, room.mesh.peers.get(seat.key)
    has_stepped_away = bool(peer and peer.status.stepped_away)
    is_present = is_own or seat.key in room.mesh.present(room.now)
    marks = {
        "lobby-you": is_own and not seat.companion,
        "lobby-host": seat is table.seats[0],
        "lobby-shares": bool(seat.companion),
        "lobby-awaited": seat.commitment == seating.AWAITED,
        "mark-stepped-away": has_stepped_away,
        "lobby-silent": not (is_present or has_stepped_away),
        "lobby-relayed": bool(peer and peer.is_relayed and is_present),
    }
    return [key for key, holds in marks.items() if holds]


def _colour_menu(table: Table, seat: Seat, words: Words) -> SeatMenu:
    # An empty colour has no partner.
    colours = sorted(s.colour for s in table.seats) if table.rules.teams else table.rules.colours
    return {
        "label": words("lobby-colour", name=name_of(seat, words)),
        "options": {str(colour): words(f"setting-colour-{colour}") for colour in colours},
        "message": SetColour(colour=str(seat.colour), value=str(seat.colour)),
    }


def _level_menu(colour: Colour, level: str, words: Words) -> SeatMenu:
    levels = {each: words(f"setting-seat-{each}") for each in LEVELS}
    return {
        "label": words("setting-seat", colour=words(f"setting-colour-{colour}")),
        "options": levels | {_NOBODY: words("lobby-nobody")},
        "message": SetLevel(colour=str(colour), value=level),
    }
