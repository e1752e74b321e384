"""Quick match, as a player meets it: waiting in line, and gathering at the table."""

from collections import Counter
from dataclasses import replace

from parchis.app.boundary import Effect, room_effects, room_messages
from parchis.app.saved.settings import DEFAULT_LEVEL, FIELDS, Settings, seating
from parchis.app.text import Words
from parchis.app.world import World
from parchis.engine.board import board_for
from parchis.engine.rules import PRESETS
from parchis.match.table import Seat, Table
from parchis.net.lobby import matchmaking
from parchis.net.lobby.join_status import JoinStatus
from parchis.net.lobby.matchmaking import Seeker
from parchis.net.room import Room
from parchis.net.wire.packets import Options

from . import lobby_seats
from .banners import banner, button
from .connectivity import Connectivity

_PATIENCE = 20.0
"""Seconds before the computer is offered."""
_TIMER = 30
"""Seconds for a turn. Among strangers, nobody can be told to hurry."""
_OTHER_SIZES = 2
"""How many other sizes of table are offered: those that lack the fewest players."""


class Queue:
    def __init__(self, settings: Settings, world: World) -> None:
        self._world = world
        self._settings = settings
        self._preset, self._players = settings["preset"], settings["players"]
        self.topic = matchmaking.topic(self._preset)
        self._drops_house_rules = settings.table().rules != self.table.rules
        self._seeker: Seeker | None = None
        self._since = world.clock()
        self._skew = 0.0

    @property
    def table(self) -> Table:
        own, *others = seating(self._players, self._settings["colour"], "opposite")
        seats = (Seat(own, self._settings.name), *(Seat(c, level=DEFAULT_LEVEL) for c in others))
        return Table(replace(PRESETS[self._preset], board=board_for(self._players).arms), seats)

    @property
    def code(self) -> str:
        """The room to be in, if a table has been called."""
        return self._seeker.call.code if self._seeker and self._seeker.call else ""

    def hear(self, board: room_messages.Notices | None) -> list[Effect]:
        if board is None or board["topic"] != self.topic:
            return []
        self._skew = board["skew"]
        if self._seeker is None:
            self._seeker = Seeker(board["id"], self._players, self._now, self._world.random_bytes)
        for notice in board["notices"]:
            self._seeker.hear(*notice)
        return self._post(self._seeker)

    def gather(self, room: Room) -> None:
        """Host the table if this player called it, and start once everyone is there."""
        seeker = self._seeker
        assert seeker
        assert seeker.call
        if not seeker.is_caller:
            if room.join_status in (JoinStatus.CLOSED, JoinStatus.FULL):
                seeker.give_up()
        elif not room.hosting:
            room.host(replace(self.table, timer=_TIMER), Options(strangers=True))
        elif len(room.seated) >= len(seeker.call.table) and room.is_everyone_here:
            room.start(self._world.new_id(), self._world.timestamp())
            seeker.leave()  # From here on, nobody's leaving can call the table off.

    def stop_waiting(self) -> bool:
        """Stop waiting for a full table. Returns False if there is nobody to play with."""
        return bool(self._seeker and self._seeker.call_now())

    def change_size(self, players: int) -> None:
        if players in FIELDS["players"].options and self._seeker and not self.code:
            self._players = self._seeker.players = players

    def keep_waiting(self) -> None:
        self._since = self._world.clock()

    def leave(self) -> list[Effect]:
        if self._seeker is None:
            return []
        self._seeker.leave()
        return self._post(self._seeker)

    def seating(self, words: Words) -> room_effects.LobbyTable:
        call = self._seeker and self._seeker.call
        waiting = len(call.table) if call else self._waiting
        return lobby_seats.of_queue(self.table, self._settings["face"], waiting, words)

    def banner(self, connectivity: Connectivity, words: Words) -> room_effects.StatusBanner:
        computer = button(words("quick-computer"), room_messages.PlayComputer())
        if self.code:
            return banner(words("quick-found"))
        if connectivity.has_no_relay:
            return banner(words("quick-no-relay"), computer, grave=True)
        waiting = self._waiting
        rules = words(f"setting-preset-{self._preset}")
        if self._drops_house_rules:
            rules = words("quick-standard", preset=rules)
        text = words("quick-seeking", rules=rules, players=self._players, n=waiting)
        buttons = []
        if self._world.clock() - self._since >= _PATIENCE:
            if waiting > 1:
                text += "\n" + words("quick-together-about")
                computer["label"] = words("quick-together")
            buttons = [computer, button(words("quick-wait"), room_messages.KeepWaiting())]
        lines = self._seeker.other_lines() if self._seeker else Counter()
        sizes = sorted(size for size in lines if size in FIELDS["players"].options)
        for players in sorted(sizes, key=lambda size: size - lines[size])[:_OTHER_SIZES]:
            text += "\n" + words("quick-other-size", players=players, n=lines[players])
            change = room_messages.ChangeTableSize(players=players)
            buttons.append(button(words("quick-change-size", players=players), change))
        return banner(text, *buttons)

    @property
    def _waiting(self) -> int:
        return len(self._seeker.line()) if self._seeker else 1

    @property
    def _now(self) -> float:
        return self._world.clock() + self._skew

    def _post(self, seeker: Seeker) -> list[Effect]:
        pin = seeker.tick(self._now)
        if pin is None:
            return []
        return [room_effects.PostNotice(body=pin.body, secret=pin.secret, readers=pin.readers)]
