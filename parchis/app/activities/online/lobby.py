"""The lobby as the settings make it, and as everyone sees it."""

from dataclasses import replace

from parchis.app.boundary import room_effects
from parchis.app.boundary.frame import Button, Question
from parchis.app.boundary.room_messages import SetLevel
from parchis.app.links import ROOM
from parchis.app.saved import house_rules
from parchis.app.saved.settings import DEFAULT_LEVEL, Settings
from parchis.app.text import Words
from parchis.app.view import length
from parchis.app.view.titles import Title
from parchis.engine.board import BOARDS, board_for
from parchis.engine.rules import Value
from parchis.match.table import Seat, Table
from parchis.net.lobby import seating
from parchis.net.lobby.join_status import JoinStatus
from parchis.net.room import Room
from parchis.net.wire.packets import MAX_COMPANIONS, Lobby, Options

from . import lobby_seats
from .banners import button, question
from .names import names_of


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
    preset = settings["preset"] if room.hosting and is_own else ""
    takes, *advice = length.notes(table.rules, len(table.seats), words)
    link: room_effects.RoomLink = {
        "code": code,
        "fragment": ROOM + code,
        "text": words("lobby-message"),
    }
    return {
        "invitation": None if lobby.options.strangers else link,
        **lobby_seats.of_room(room, table, words),
        "addComputer": _add_computer(table, words) if room.hosting else None,
        "board": _board_menu(table, words),
        "title": words("lobby-rules", title=Title.of(table.rules, preset).text(words)),
        "rules": _rules(lobby, preset, words),
        "length": [takes, *(advice if room.hosting else ())],
        "hosting": bool(room.hosting),
        "ownRules": is_own,
        "alone": len(table.people) == 1,
        "locked": lobby.options.locked,
        "teams": table.rules.teams,
        "asksName": bool(own) and not room.name,
        "companions": _companions(room, table, own, words) if own else None,
        "beforeStart": _before_start(table, words),
    }


def _add_computer(table: Table, words: Words) -> Button | None:
    if (colour := seating.empty_colour(table)) is None:
        return None
    label = words("lobby-add-team" if table.rules.teams else "lobby-add-computer")
    return button(label, SetLevel(colour=str(colour), value=DEFAULT_LEVEL))


def _board_menu(table: Table, words: Words) -> room_effects.BoardMenu:
    """Choosing the board that these seats get anyway lets it follow their number again."""
    settings = {board_for(max(arms, len(table.seats))).arms: arms for arms in reversed(BOARDS)}
    return {
        "options": [(settings[arms], words("board-for", n=arms)) for arms in sorted(settings)],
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
        "faces": list(room.faces.own[1:]),
        "labels": [
            (words("companion-name", n=n), words("companion-remove", n=n))
            for n in range(2, len(names) + 2)
        ],
        "mayAdd": has_room and len(names) < MAX_COMPANIONS,
        "note": words("companion-no-seat") if is_left_out else "",
    }


def _before_start(table: Table, words: Words) -> Question | None:
    if not (awaited := seating.awaited(table)):
        return None
    names = names_of(table, words, (seat.colour for seat in awaited))
    return question(words, "without", **names)


def _rules(lobby: Lobby, preset: str, words: Words) -> list[str]:
    table = lobby.table
    shown: dict[str, Value] = {"timer": table.timer}
    if table.starter != "roll-off":
        shown["starter"] = table.starter
    options = {"watchers": lobby.options.watchers, "hints": lobby.options.hints}
    shown |= {name: True for name, on in options.items() if on}
    return house_rules.describe(table.rules, preset, shown, words)
