"""Quick match: forming tables from the notices on a public board.

Everyone sorts those who wait by when they came, and cuts that line into tables. Each posts the
table that it finds itself in. When all at a table have posted the same one, its first player
calls it, with the code of a private room sealed for each. No browser connects to another before.
"""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from parchis.ai.levels import VERSIONS
from parchis.engine.errors import InputError
from parchis.net.compatibility import PROTOCOL, STAND_IN
from parchis.net.wire import packets, room_code
from parchis.schema import row, several, whole

HEARTBEAT = 2.0
QUIET = 6.5
MEETING_TIME = 15.0
"""Seconds for a table to meet in its room, before its players go back to the line."""
MAX_NOTICE = 600

_GAP = 0.5
_CALLER_GRACE = 4.0
"""A caller leaves the board as the game starts, and the news of the game may come second."""
_MAX_SEEKERS = 1000


class Stage(IntEnum):
    SEEKING = 0
    CALLING = 1
    FOLLOWING = 2
    GONE = 3


class Notice(NamedTuple):
    serial: int
    since: int
    """When its author joined the line."""
    stage: int
    table: tuple[str, ...]
    """The ids of a table's players, its caller first."""


class Call(NamedTuple):
    code: str
    table: tuple[str, ...]
    made: float


class Posting(NamedTuple):
    """A notice to post, with a secret to seal for each of some readers."""

    body: str
    secret: str
    readers: tuple[str, ...]


_notice = row(Notice, whole, whole, whole, several(packets.token, 4))


def topic(preset: str, players: int) -> str:
    """Only those who can play together share one: the stand-in also fills the empty seats."""
    stand_in = VERSIONS[STAND_IN]
    release = f"{PROTOCOL}.{stand_in}" if stand_in > 1 else PROTOCOL
    return f"parchis quick {release} {preset} {players}"


class Seeker:
    def __init__(
        self, id: str, players: int, now: float, random_bytes: Callable[[int], bytes]
    ) -> None:
        """`now` is the time of day in seconds, by the site's host."""
        self.id = id
        self.players = players
        self.call: Call | None = None
        """The table to meet at, once there is one."""
        self.is_gone = False
        self._random_bytes = random_bytes
        self._now = now
        self._since = int(now * 1000)
        self._others: dict[str, tuple[Notice, float]] = {}
        self._tried: set[str] = set()
        self._serial = 0
        self._posted: tuple[Notice | None, float] = (None, 0.0)

    def hear(self, author: str, body: str, secret: str) -> None:
        """Take a notice, with whatever its author sealed for this reader."""
        known = self._others.get(author)
        if author == self.id or len(body) > MAX_NOTICE:
            return
        try:
            notice = _notice(packets.parse(body))
            room = room_code.parse(secret) if secret else ""
        except InputError:
            return
        if notice.serial <= known[0].serial if known else len(self._others) >= _MAX_SEEKERS:
            return
        self._others[author] = notice, self._now
        if room and room not in self._tried and self._is_called_by(author, notice):
            self._accept_call(room, notice.table)

    def tick(self, now: float) -> Posting | None:
        self._now = now
        self._others = {id: o for id, o in self._others.items() if now - o[1] < QUIET}
        if self.call and not self.is_gone and self._has_failed(self.call):
            self.give_up()
        table = self.call.table if self.call else self._table()
        if not (self.call or self.is_gone) and self._is_agreed(table):
            self._accept_call(room_code.draw(self._random_bytes), table)
        return self._posting(table)

    def line(self) -> list[str]:
        """Everyone who is waiting, the earliest first."""
        notices = {id: notice for id, (notice, _) in self._others.items()}
        taken = {id for n in notices.values() if n.stage == Stage.CALLING for id in n.table}
        free = [(n.since, id) for id, n in notices.items() if n.stage == Stage.SEEKING]
        free = [(since, id) for since, id in free if id not in taken]
        return [id for _, id in sorted([*free, (self._since, self.id)])]

    def call_now(self) -> bool:
        """Call a table of whoever is waiting. Returns False if there is nobody else."""
        others = [id for id in self._table() if id != self.id]
        if others and not self.call:
            self._accept_call(room_code.draw(self._random_bytes), (self.id, *others))
        return self.call is not None

    def give_up(self) -> None:
        self.call = None

    def leave(self) -> None:
        self.is_gone = True

    @property
    def is_caller(self) -> bool:
        return self.call is not None and self.call.table[0] == self.id

    def _table(self) -> tuple[str, ...]:
        line = self.line()
        first = line.index(self.id) // self.players * self.players
        return tuple(line[first : first + self.players])

    def _is_agreed(self, table: tuple[str, ...]) -> bool:
        if len(table) < self.players or table[0] != self.id:
            return False
        return all(self._others[id][0].table == table for id in table[1:])

    def _is_called_by(self, author: str, notice: Notice) -> bool:
        if notice.stage != Stage.CALLING or notice.table[:1] != (author,) or self.is_gone:
            return False
        if self.id not in notice.table or len(notice.table) > self.players:
            return False
        # Two who stop waiting at the same moment call each other.
        return not self.call or (self.is_caller and author in self.call.table and author < self.id)

    def _accept_call(self, room: str, table: tuple[str, ...]) -> None:
        self._tried.add(room)
        self.call = Call(room, table, self._now)

    def _has_failed(self, call: Call) -> bool:
        if self._now - call.made > MEETING_TIME + (0 if self.is_caller else _CALLER_GRACE):
            # To the end of the line, so that two who cannot connect are not paired for ever.
            self._since = int(self._now * 1000)
            return True
        awaited = call.table[1:] if self.is_caller else call.table[:1]
        return any(self._has_left(id, call) for id in awaited)

    def _has_left(self, id: str, call: Call) -> bool:
        if id not in self._others:
            return True
        notice, heard = self._others[id]
        if notice.stage == Stage.GONE:
            return self.is_caller or self._now - heard > _CALLER_GRACE
        if not self.is_caller:
            return notice.stage != Stage.CALLING or notice.table != call.table
        return notice.stage == Stage.FOLLOWING and notice.table != call.table

    def _posting(self, table: tuple[str, ...]) -> Posting | None:
        stage = Stage.CALLING if self.is_caller else Stage.FOLLOWING if self.call else Stage.SEEKING
        notice = Notice(0, self._since, Stage.GONE if self.is_gone else stage, table)
        last, at = self._posted
        if last and last.stage == Stage.GONE:
            return None
        if last and not self.is_gone and self._now - at < (HEARTBEAT if notice == last else _GAP):
            return None
        self._posted = notice, self._now
        self._serial += 1
        body = packets.write(notice._replace(serial=self._serial))
        if self.call and notice.stage == Stage.CALLING:
            return Posting(body, self.call.code, table[1:])
        return Posting(body, "", ())
