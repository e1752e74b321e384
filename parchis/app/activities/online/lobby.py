"""The lobby as the settings make it, and as everyone sees it."""

from collections.abc import Iterable
from dataclasses import replace

from parchis.ai.levels import LEVELS, expert_knows, playing
from parchis.app.boundary import room_effects
from parchis.app.boundary.frame import Button, Question
from parchis.app.boundary.room_messages import SetColour, SetLevel
from parchis.app.links import ROOM
from parchis.app.saved import house_rules
from parchis.app.saved.settings import DEFAULT_LEVEL, Settings
from parchis.app.text import Words
from parchis.app.view import length, preview
from parchis.engine.board import BOARDS, Colour, board_for
from parchis.engine.rules import Value
from parchis.match.table import Seat, Table
from parchis.net.lobby import seating
from parchis.net.lobby.join_status import JoinStatus
from parchis.net.room import Room
from parchis.net.wire.packets import MAX_COMPANIONS, Lobby, Options

from .banners import button

_NOBODY = "nobody"


def host(room: Room, settings: Settings) -> None:
    options = Options(watchers=settings["watchers"], hints=settings["hints"])
    room.host(_table_for(settings), options).want_board(settings["board"])


def _table_for(settings: Settings) -> Table:
    return replace(settings.table(), timer=settings["online_timer"])


def follows(lobby: Lobby, settings: Settings) -> bool:
    """Whether a lobby is as these settings have it. A rematch may be under someone else's."""
    board = board_for(max(settings["board"], len(lobby.table.seats)))
    return lobby == under(lobby, settings) and lobby.table.rules.gameboard is board


def under(lobby: Lobby, settings: Settings) -> Lobby:
    """Its teams and its board stay, as they go with its seats."""
    own = _table_for(settings)
    rules = replace(own.rules, teams=lobby.table.rules.teams, board=lobby.table.rules.board)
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
    is_own = follows(lobby, settings)
    takes, *advice = length.notes(table.rules, len(table.seats), words)
    link: room_effects.RoomLink = {
        "code": code,
        "fragment": ROOM + code,
        "text": words("lobby.message"),
    }
    return {
        "invitation": None if lobby.options.strangers else link,
        "facing": str((own or table.seats[0]).colour),
        "direction": table.direction,
        "colours": [str(seat.colour) for seat in table.seats],
        "switches": preview.settings(table.rules),
        "seats": [_seat(room, table, seat, words) for seat in _listed(table)],
        "addComputer": _add_computer(table, words) if room.hosting else None,
        "board": _board_menu(table, words),
        "rules": _rules(lobby, settings["preset"] if room.hosting and is_own else "", words),
        "length": [takes, *(advice if room.hosting else ())],
        "hosting": bool(room.hosting),
        "ownRules": is_own,
        "alone": len(table.people) == 1,
        "locked": lobby.options.locked,
        "teams": table.rules.teams,
        "offersHints": expert_knows(table.rules),
        "asksName": bool(own) and not room.name,
        "companions": _companions(room, table, own, words) if own else None,
        "beforeStart": _before_start(table, words),
    }


def _listed(table: Table) -> list[Seat]:
    """In turn order from the host, and partners together."""
    return sorted(table.seats, key=lambda seat: _team(table, seat))


def _team(table: Table, seat: Seat) -> int:
    """Counted from the host's as 1. With no teams, each seat is its own."""
    sides = len(table.seats) // 2 if table.rules.teams else len(table.seats)
    return table.seats.index(seat) % sides + 1


def _add_computer(table: Table, words: Words) -> Button | None:
    if (colour := seating.empty_colour(table)) is None:
        return None
    label = words("lobby.add_team" if table.rules.teams else "lobby.add_computer")
    return button(label, SetLevel(colour=str(colour), value=DEFAULT_LEVEL))


def _board_menu(table: Table, words: Words) -> room_effects.BoardMenu:
    """Choosing the board that these seats get anyway lets it follow their number again."""
    settings = {board_for(max(arms, len(table.seats))).arms: arms for arms in reversed(BOARDS)}
    return {
        "options": [(settings[arms], words(f"set.board.{arms}")) for arms in sorted(settings)],
        "value": settings[table.rules.board],
    }


def _companions(
    room: Room, table: Table, own: Seat, words: Words
) -> room_effects.Companions | None:
    if room.lobby and room.lobby.options.strangers:
        return None
    names, has_room = room.companions, seating.has_room(table)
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
    return words.player(seat.colour, seat.name, seat.level)


def names_of(table: Table, words: Words, colours: Iterable[Colour]) -> str:
    return words.listed(name_of(table.seat(colour), words) for colour in colours)


def _seat(room: Room, table: Table, seat: Seat, words: Words) -> room_effects.LobbySeat:
    notes = [words("lobby.team", n=_team(table, seat))] if table.rules.teams else []
    row: room_effects.LobbySeat = {
        "colour": str(seat.colour),
        "name": name_of(seat, words),
        "note": "",
        "menu": None,
        "remove": None,
    }
    if seat.level is None:
        notes += map(words, _marks(room, table, seat))
        if room.hosting:
            row |= {"menu": _colour_menu(table, seat, words), "key": seat.key}
        if room.hosting and seat.key != room.key and not seat.companion:
            row["remove"] = words("lobby.remove", name=row["name"])
    elif room.hosting:
        row["menu"] = _level_menu(table, seat.colour, seat.level, words)
    else:
        notes.append(words(f"set.seat.{seat.level}"))
    return row | {"note": " · ".join(notes)}


def _marks(room: Room, table: Table, seat: Seat) -> list[str]:
    """The phrases that are said of a person."""
    is_own, peer = seat.key == room.key, room.mesh.peers.get(seat.key)
    has_stepped_away = bool(peer and peer.status.stepped_away)
    is_present = is_own or seat.key in room.mesh.present(room.now)
    marks = {
        "lobby.you": is_own and not seat.companion,
        "lobby.host": seat is table.seats[0],
        "lobby.shares": bool(seat.companion),
        "lobby.awaited": seat.commitment == seating.AWAITED,
        "mark.stepped-away": has_stepped_away,
        "lobby.silent": not (is_present or has_stepped_away),
        "mark.relayed": bool(peer and peer.is_relayed and is_present),
    }
    return [key for key, holds in marks.items() if holds]


def _colour_menu(table: Table, seat: Seat, words: Words) -> room_effects.SeatMenu:
    # An empty colour has no partner.
    colours = sorted(s.colour for s in table.seats) if table.rules.teams else table.rules.colours
    return {
        "label": words("lobby.colour", name=name_of(seat, words)),
        "options": {str(colour): words(f"set.colour.{colour}") for colour in colours},
        "message": SetColour(colour=str(seat.colour), value=str(seat.colour)),
    }


def _level_menu(table: Table, colour: Colour, level: str, words: Words) -> room_effects.SeatMenu:
    offered = (each for each in LEVELS if playing(each, table.rules) == each)
    levels = {each: words(f"set.seat.{each}") for each in offered}
    return {
        "label": words("set.seat", colour=words(f"set.colour.{colour}")),
        "options": levels | {_NOBODY: words("lobby.nobody")},
        "message": SetLevel(colour=str(colour), value=level),
    }


def _rules(lobby: Lobby, preset: str, words: Words) -> list[str]:
    table = lobby.table
    shown: dict[str, Value] = {"timer": table.timer}
    if table.starter != "roll-off":
        shown["starter"] = table.starter
    hints = lobby.options.hints and expert_knows(table.rules)
    shown |= {
        name: True for name, on in (("watchers", lobby.options.watchers), ("hints", hints)) if on
    }
    return house_rules.describe(table.rules, preset, shown, words)
