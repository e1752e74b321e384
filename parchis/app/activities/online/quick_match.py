"""Quick match, as a player meets it: waiting in line, and gathering at the table."""

from parchis.app.effects import Json, button, effect
from parchis.app.saved.settings import DEFAULT_LEVEL, FIELDS, Settings, seating
from parchis.app.text import Words
from parchis.app.world import World
from parchis.engine.rules import PRESETS
from parchis.match.table import Seat, Table
from parchis.net.lobby import matchmaking
from parchis.net.lobby.join_status import Standing
from parchis.net.lobby.matchmaking import Seeker
from parchis.net.room import Room
from parchis.net.wire.packets import Options

from .connectivity import Reach
from .status_banner import news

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

    @property
    def code(self) -> str:
        """The room to be in, if a table has been called."""
        return self._seeker.call.code if self._seeker and self._seeker.call else ""

    def hear(self, report: Json) -> list[Json]:
        board = report["board"]
        if board is None or board["topic"] != self.topic:
            return []
        now = self._world.clock() + board["skew"]
        if self._seeker is None:
            self._seeker = Seeker(board["id"], self._players, now, self._world.random_bytes)
        for notice in board["notices"]:
            self._seeker.hear(*notice)
        pin = self._seeker.tick(now)
        return [effect("pin", **pin._asdict())] if pin else []

    def gather(self, room: Room) -> None:
        """Host the table if this player called it, and start once everyone is there."""
        seeker = self._seeker
        assert seeker
        assert seeker.call
        if not seeker.calls:
            if room.standing in (Standing.CLOSED, Standing.FULL):
                seeker.give_up()
        elif not room.hosting:
            timer = FIELDS["online_timer"].default
            table = Table(self.table.rules, self.table.seats, timer=int(timer))
            room.host(table, Options(strangers=True))
        elif len(room.seated) >= len(seeker.call.table) and room.is_everyone_here:
            match = self._world.new_match(self.table)
            room.start(match.id, match.started)
            seeker.leave()  # From here on, nobody's leaving can call the table off.

    def insist(self) -> bool:
        """Stop waiting for a full table. Returns False if there is nobody to play with."""
        return bool(self._seeker and self._seeker.insist())

    def wait_on(self) -> None:
        self._since = self._world.clock()

    def leave(self, report: Json) -> list[Json]:
        if self._seeker:
            self._seeker.leave()
        return self.hear(report) if self._seeker else []

    def news(self, reach: Reach, words: Words) -> Json:
        computer = button(words("quick.computer"), "insist")
        if self.code:
            return news(words("quick.found"))
        if reach.has_no_relay:
            return news(words("quick.no_relay"), computer, grave=True)
        waiting = len(self._seeker.line()) if self._seeker else 1
        rules = words(f"set.preset.{self._preset}")
        if self._drops_house_rules:
            rules = words("quick.standard", preset=rules)
        text = words("quick.seeking", rules=rules, players=self._players, n=waiting)
        if self._world.clock() - self._since < _PATIENCE:
            return news(text)
        return news(text, computer, button(words("quick.wait"), "wait_on"))
