"""Quick match, as a player meets it: waiting in line, and gathering at the table."""

from parchis.app.boundary import Effect, room_effects, room_messages
from parchis.app.saved.settings import DEFAULT_LEVEL, FIELDS, Settings, seating
from parchis.app.text import Words
from parchis.app.world import World
from parchis.engine.rules import PRESETS
from parchis.match.table import Seat, Table
from parchis.net.lobby import matchmaking
from parchis.net.lobby.join_status import JoinStatus
from parchis.net.lobby.matchmaking import Seeker
from parchis.net.room import Room
from parchis.net.wire.packets import Options

from .connectivity import Connectivity
from .status_banner import banner

_PATIENCE = 20.0
"""Seconds before the computer is offered."""


class Queue:
    def __init__(self, settings: Settings, world: World) -> None:
        self._world = world
        self._preset, self._players = settings["preset"], settings["players"]
        self.topic = matchmaking.topic(self._preset, self._players)
        own, *others = seating(self._players, settings["colour"], "opposite")
        seats = (Seat(own, settings.name), *(Seat(c, level=DEFAULT_LEVEL) for c in others))
        self.table = Table(PRESETS[self._preset], seats)
        self._drops_house_rules = settings.table().rules != self.table.rules
        self._seeker: Seeker | None = None
        self._since = world.clock()
        self._skew = 0.0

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
            timer = FIELDS["online_timer"].default
            table = Table(self.table.rules, self.table.seats, timer=int(timer))
            room.host(table, Options(strangers=True))
        elif len(room.seated) >= len(seeker.call.table) and room.is_everyone_here:
            room.start(self._world.new_id(), self._world.timestamp())
            seeker.leave()  # From here on, nobody's leaving can call the table off.

    def stop_waiting(self) -> bool:
        """Stop waiting for a full table. Returns False if there is nobody to play with."""
        return bool(self._seeker and self._seeker.call_now())

    def keep_waiting(self) -> None:
        self._since = self._world.clock()

    def leave(self) -> list[Effect]:
        if self._seeker is None:
            return []
        self._seeker.leave()
        return self._post(self._seeker)

    def banner(self, connectivity: Connectivity, words: Words) -> room_effects.StatusBanner:
        computer = words("quick.computer"), room_messages.PlayComputer()
        if self.code:
            return banner(words("quick.found"))
        if connectivity.has_no_relay:
            return banner(words("quick.no_relay"), computer, grave=True)
        waiting = len(self._seeker.line()) if self._seeker else 1
        rules = words(f"set.preset.{self._preset}")
        if self._drops_house_rules:
            rules = words("quick.standard", preset=rules)
        text = words("quick.seeking", rules=rules, players=self._players, n=waiting)
        if self._world.clock() - self._since < _PATIENCE:
            return banner(text)
        return banner(text, computer, (words("quick.wait"), room_messages.KeepWaiting()))

    @property
    def _now(self) -> float:
        return self._world.clock() + self._skew

    def _post(self, seeker: Seeker) -> list[Effect]:
        pin = seeker.tick(self._now)
        if pin is None:
            return []
        return [room_effects.PostNotice(body=pin.body, secret=pin.secret, readers=pin.readers)]
