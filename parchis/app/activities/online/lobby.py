"""The lobby as the settings make it, and as everyone sees it."""

from collections.abc import Iterable
from dataclasses import replace

from parchis.ai.levels import LEVELS
from parchis.app.boundary import room_effects
from parchis.app.boundary.frame import Question
from parchis.app.boundary.room_messages import SetColour, SetLevel
from parchis.app.links import ROOM
from parchis.app.saved import house_rules
from parchis.app.saved.settings import Settings
from parchis.app.text import Words
from parchis.app.view import preview
from parchis.engine.board import Colour
from parchis.engine.rules import Value
from parchis.match.table import Seat, Table
from parchis.net.lobby import seating
from parchis.net.lobby.join_status import JoinStatus
from parchis.net.room import Room
from parchis.net.wire.packets import MAX_COMPANIONS, Lobby, Options

_NOBODY = "nobody"


def host(room: Room, settings: Settings) -> None:
    room.host(_table_for(settings), Options(watchers=settings["watchers"], hints=settings["hints"]))


def _table_for(settings: Settings) -> Table:
    return replace(settings.table(), timer=settings["online_timer"])


def follows(lobby: Lobby, settings: Settings) -> bool:
    """Whether a lobby is as these settings have it. A rematch may be under someone else's."""
    return lobby == under(lobby, settings)


def under(lobby: Lobby, settings: Settings) -> Lobby:
    own = _table_for(settings)
    rules = replace(own.rules, teams=lobby.table.rules.teams)
    table = replace(lobby.table, rules=rules, timer=own.timer, direction=own.direction)
    options = lobby.options._replace(watchers=settings["watchers"], hints=settings["hints"])
    return lobby._replace(table=table, options=options)


def view(room: Room, code: str, settings: Settings) -> room_effects.Lobby | None:
    """None until the player has a seat, or may watch."""
    lobby, words = room.lobby, settings.words
    if lobby is None or room.join_status in (JoinStatus.REMOVED, JoinStatus.BEGUN):
        return None
    table, own = lobby.table, seating.seat_of(lobby.table, room.key)
    if not (own or lobby.options.watchers):
        return None
    order = sorted(Colour, key=lambda colour: (colour - table.seats[0].colour) % len(tuple(Colour)))
    playing = {seat.colour: seat for seat in table.seats}
    rows = [_seat(room, c, playing.get(c), words) for c in order if room.hosting or c in playing]
    is_own = follows(lobby, settings)
    link: room_effects.RoomLink = {
        "code": code,
        "fragment": ROOM + code,
        "text": words("lobby.message"),
    }
    return {
        "invitation": None if lobby.options.strangers else link,
        "facing": str((own or table.seats[0]).colour),
        "direction": table.direction,
        "colours": [str(colour) for colour in playing],
        "switches": preview.settings(table.rules),
        "seats": rows,
        "rules": _rules(lobby, settings["preset"] if room.hosting and is_own else "", words),
        "hosting": bool(room.hosting),
        "ownRules": is_own,
        "alone": len(table.people) == 1,
        "locked": lobby.options.locked,
        "teams": table.rules.teams,
        "asksName": bool(own) and not room.name,
        "companions": _companions(room, table, own, words) if own else None,
        "beforeStart": _before_start(table, words),
    }


def _companions(
    room: Room, table: Table, own: Seat, words: Words
) -> room_effects.Companions | None:
    if room.lobby and room.lobby.options.strangers:
        return None
    names, has_room = room.companions, seating.free_colour(table) is not None
    is_left_out = len(table.sharing(own.colour)) <= len(names) and not has_room
    return {
        "names": list(names),
        "labels": [
            (words("companion.name", n=n), words("companion.remove", n=n))
            for n in range(2, len(names) + 2)
        ],
        "mayAdd": has_room and len(names) < MAX_COMPANIONS,
        "note": words("companion.no_seat") if is_left_out else "",
    }


def _before_start(table: Table, words: Words) -> Question | None:
    if not (awaited := seating.awaited(table)):
        return None
    names = names_of(table, words, (seat.colour for seat in awaited))
    return question(words, "without", names=names)


def question(words: Words, name: str, **values: str) -> Question:
    title, about, yes = (
        words(f"ask.{name}.{part}", **values) for part in ("title", "about", "yes")
    )
    return {"title": title, "about": about, "yes": yes, "no": words("ask.no")}


def name_of(seat: Seat, words: Words) -> str:
    return seat.name or words(f"set.colour.{seat.colour}")


def names_of(table: Table, words: Words, colours: Iterable[Colour]) -> str:
    return words.listed(name_of(table.seat(colour), words) for colour in colours)


def _seat(room: Room, colour: Colour, seat: Seat | None, words: Words) -> room_effects.LobbySeat:
    assert room.lobby
    table, hue = room.lobby.table, words(f"set.colour.{colour}")
    row: room_effects.LobbySeat = {
        "colour": str(colour),
        "name": hue,
        "note": "",
        "menu": None,
        "remove": None,
    }
    if seat is None or seat.level:
        levels = {level: words(f"set.seat.{level}") for level in LEVELS}
        levels[_NOBODY] = words("lobby.nobody")
        level = seat.level if seat and seat.level else _NOBODY
        if not room.hosting:
            return row | {"note": levels[level]}
        label, set_level = words("set.seat", colour=hue), SetLevel(colour=str(colour), value=level)
        return row | {"menu": {"label": label, "options": levels, "message": set_level}}

    name, is_own, is_host = name_of(seat, words), seat.key == room.key, seat is table.seats[0]
    peer = room.mesh.peers.get(seat.key)
    has_stepped_away = bool(peer and peer.status.stepped_away)
    is_present = is_own or seat.key in room.mesh.present(room.now)
    notes = {
        "lobby.you": is_own and not seat.companion,
        "lobby.host": is_host,
        "lobby.shares": bool(seat.companion),
        "lobby.awaited": seat.commitment == seating.AWAITED,
        "mark.stepped-away": has_stepped_away,
        "lobby.silent": not (is_present or has_stepped_away),
        "mark.relayed": bool(peer and peer.is_relayed and is_present),
    }
    row |= {"name": name, "note": " · ".join(words(key) for key, holds in notes.items() if holds)}
    if room.hosting:
        hues = {str(each): words(f"set.colour.{each}") for each in tuple(Colour)}
        row["menu"] = {
            "label": words("lobby.colour", name=name),
            "options": hues,
            "message": SetColour(colour=str(colour), value=str(colour)),
        }
        row["key"] = seat.key
        row["remove"] = None if is_own or seat.companion else words("lobby.remove", name=name)
    return row


def _rules(lobby: Lobby, preset: str, words: Words) -> list[str]:
    table = lobby.table
    shown: dict[str, Value] = {"timer": table.timer}
    if table.starter != "roll-off":
        shown["starter"] = table.starter
    shown |= {name: True for name in ("watchers", "hints") if getattr(lobby.options, name)}
    return house_rules.describe(table.rules, preset, shown, words)
