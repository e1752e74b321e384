"""What the host may do in a lobby."""

from dataclasses import replace

from parchis.ai.levels import LEVELS
from parchis.app.saved.settings import Settings
from parchis.app.world import World
from parchis.engine.board import Colour
from parchis.match.table import Table
from parchis.net.lobby import seating
from parchis.net.room import Room

from . import lobby


class HostControls:
    def __init__(self, room: Room, settings: Settings, world: World) -> None:
        assert room.hosting
        self._room = room
        self._hosting = room.hosting
        self._settings = settings
        self._world = world

    def begin(self, *, without_awaited: bool = False) -> None:
        if without_awaited or not seating.awaited(self._table):
            self._room.start(self._world.new_id(), self._world.timestamp())

    def begin_agreed_rematch(self) -> None:
        if self._hosting.is_rematch_agreed:
            self.begin()

    def lock(self, locked: bool) -> None:
        self._hosting.allow(locked=locked)

    def remove(self, key: str) -> None:
        self._hosting.remove(key)

    def set_teams(self, teams: bool) -> None:
        self._hosting.arrange(_with_teams(self._table, teams))

    def set_colour(self, colour: str, other: str) -> None:
        if self._is_persons(colour):
            self._hosting.swap(Colour.parse(colour), Colour.parse(other))

    def set_level(self, colour: str, level: str) -> None:
        """Anything but a level empties the seat."""
        if not self._is_persons(colour):
            self._hosting.set_level(Colour.parse(colour), level if level in LEVELS else None)

    def use_own_rules(self) -> None:
        self._apply_settings(before=self._settings)

    def follow_settings(self, before: Settings) -> None:
        if lobby.follows(self._hosting.lobby, before):
            self._apply_settings(before)

    @property
    def _table(self) -> Table:
        return self._hosting.lobby.table

    def _is_persons(self, colour: str) -> bool:
        return any(str(seat.colour) == colour for seat in self._table.people)

    def _apply_settings(self, before: Settings) -> None:
        """Teams are set in the lobby, unless saved rules or a link have just changed them."""
        settings = self._settings
        self._hosting.lobby = lobby.under(self._hosting.lobby, settings)
        table = replace(self._table, starter=settings["starter"])
        if settings["teams"] != before["teams"]:
            table = _with_teams(table, settings["teams"])
        self._hosting.arrange(table)
        if settings["board"] != before["board"] or not lobby.follows(self._hosting.lobby, settings):
            self._hosting.want_board(settings["board"])


def _with_teams(table: Table, teams: bool) -> Table:
    return replace(table, rules=replace(table.rules, teams=teams))
