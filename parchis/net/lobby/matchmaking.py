"""Quick match: forming tables from the notices on a public board.

Everyone sorts those who wait by when they came, and cuts that line into tables. The first of a
table has heard all the others arrive, and calls it, with the code of a private room sealed for
each. Of two calls for one player, the earlier caller's holds. No browsers connect before that.
"""

from collections import Counter
from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from parchis.ai.levels import VERSIONS
from parchis.engine.board import COLOURS
from parchis.engine.errors import InputError
from parchis.net.compatibility import PROTOCOL, STAND_IN
from parchis.net.wire import packets, room_code
from parchis.schema import row, several, whole

# Seconds.
HEARTBEAT = 20.0
QUIET = 45.0
ANSWER_WAIT = 6.0
"""For a table to be called, and for each player to follow. A closed tab does neither."""
MEETING_TIME = 25.0
"""For a table to meet in its room, before its players go back to the line."""

MAX_NOTICE = 1000
NOTICES_A_MINUTE = 8
"""What the strictest relays allow."""

_MINUTE = 61.0
_KEPT_FOR_CALLS = 3
_GREETING_GAP = 2.0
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
    players: int
    """The size of table that its author wants."""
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


_notice = row(Notice, whole, whole, whole, whole, several(packets.token, len(COLOURS)))


def topic(preset: str) -> str:
    """Only those who can play together share one: the stand-in also fills the empty seats."""
    stand_in = VERSIONS[STAND_IN]
    release = f"{PROTOCOL}.{stand_in}" if stand_in > 1 else PROTOCOL
    return f"parchis quick {release} {preset}"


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
        self._serial = self._since  # A reloaded page keeps its id, and has to count on upwards.
        self._posted: tuple[Notice, str] | None = None
        self._post_times: list[float] = []
        self._has_newcomer = False
        self._awaited_caller: tuple[str, float] = ("", now)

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
        is_new = known is None or known[0].since != notice.since
        self._has_newcomer |= is_new and notice.stage == Stage.SEEKING
        if room and room not in self._tried and self._is_called_by(author, notice):
            self._accept_call(room, notice.table)

    def tick(self, now: float) -> Posting | None:
        self._now = now
        self._others = {id: o for id, o in self._others.items() if now - o[1] < QUIET}
        if self.call and not self.is_gone and self._has_failed(self.call):
            self.give_up()
        if not (self.call or self.is_gone):
            self._call_if_first()
        return self._posting()

    def line(self) -> list[str]:
        """Everyone who is waiting for a table of this size, the earliest first."""
        free = [id for id, notice in self._waiting().items() if notice.players == self.players]
        return sorted([*free, self.id], key=self._place)

    def other_lines(self) -> Counter[int]:
        """How many are waiting for each other size of table."""
        return Counter(n.players for n in self._waiting().values() if n.players != self.players)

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

    def _place(self, id: str) -> tuple[int, str]:
        return self._others[id][0].since if id in self._others else self._since, id

    def _calls(self) -> dict[str, tuple[str, ...]]:
        return {id: n.table for id, (n, _) in self._others.items() if n.stage == Stage.CALLING}

    def _waiting(self) -> dict[str, Notice]:
        taken = {id for table in self._calls().values() for id in table}
        return {
            id: notice
            for id, (notice, _) in self._others.items()
            if id not in taken and (notice.stage == Stage.SEEKING or self._is_released(notice))
        }

    def _is_released(self, notice: Notice) -> bool:
        """Whether it follows a call that has been given up. Saying so would cost a notice."""
        caller = notice.table[0] if notice.stage == Stage.FOLLOWING and notice.table else ""
        if caller == self.id:
            return not self.call
        return caller in self._others and self._others[caller][0].stage != Stage.GONE

    def _call_if_first(self) -> None:
        table = self._table()
        first = table[0] if len(table) == self.players else ""
        if first != self._awaited_caller[0]:
            self._awaited_caller = first, self._now
        if first == self.id:
            if self._notices_left > 1:
                self._accept_call(room_code.draw(self._random_bytes), table)
        elif first and self._now - self._awaited_caller[1] > ANSWER_WAIT:
            del self._others[first]

    def _is_called_by(self, author: str, notice: Notice) -> bool:
        if notice.stage != Stage.CALLING or notice.table[:1] != (author,) or self.is_gone:
            return False
        if self.id not in notice.table or not len(notice.table) <= notice.players == self.players:
            return False
        return not self.call or self._place(author) <= self._place(self.call.table[0])

    def _accept_call(self, room: str, table: tuple[str, ...]) -> None:
        self._tried.add(room)
        self.call, self._awaited_caller = Call(room, table, self._now), ("", self._now)

    def _has_failed(self, call: Call) -> bool:
        if self._now - call.made > MEETING_TIME + (0 if self.is_caller else _CALLER_GRACE):
            # To the end of the line, so that two who cannot connect are not paired for ever.
            self._since = int(self._now * 1000)
            return True
        if not self.is_caller:
            return self._is_called_off(call)
        rivals = (t for id, t in self._calls().items() if self._place(id) < self._place(self.id))
        if any(set(table) & set(call.table) for table in rivals):
            return True
        guests = {id: self._others[id][0] for id in call.table[1:] if id in self._others}
        if len(guests) < len(call.table) - 1 or any(n.stage == Stage.GONE for n in guests.values()):
            return True
        is_late = self._now - call.made > ANSWER_WAIT
        silent = [id for id, notice in guests.items() if is_late and notice.table != call.table]
        for id in silent:
            del self._others[id]
        return bool(silent)

    def _is_called_off(self, call: Call) -> bool:
        if call.table[0] not in self._others:
            return True
        notice, heard = self._others[call.table[0]]
        if notice.stage == Stage.GONE:
            return self._now - heard > _CALLER_GRACE
        return notice.stage != Stage.CALLING or notice.table != call.table

    @property
    def _notices_left(self) -> int:
        return NOTICES_A_MINUTE - sum(self._now - at < _MINUTE for at in self._post_times)

    def _posting(self) -> Posting | None:
        call = self.call
        stage = Stage.CALLING if self.is_caller else Stage.FOLLOWING if call else Stage.SEEKING
        stage = Stage.GONE if self.is_gone else stage
        notice = Notice(0, self._since, self.players, stage, call.table if call else ())
        secret = call.code if call and stage == Stage.CALLING else ""
        if not self._is_due(notice, secret):
            return None
        self._posted, self._has_newcomer = (notice, secret), False
        self._post_times = [*self._post_times, self._now][-NOTICES_A_MINUTE:]
        self._serial += 1
        body = packets.write(notice._replace(serial=self._serial))
        return Posting(body, secret, notice.table[1:] if secret else ())

    def _is_due(self, notice: Notice, secret: str) -> bool:
        """The last notice of a minute is kept for leaving, and a few more for calls."""
        if self._posted is None:
            return True
        left, waited = self._notices_left, self._now - self._post_times[-1]
        if notice.stage == Stage.GONE:
            return left > 0 and self._posted[0].stage != Stage.GONE
        if (notice, secret) != self._posted or waited >= HEARTBEAT:
            return left > 1
        is_greeting = self._has_newcomer and not self.call and waited >= _GREETING_GAP
        return is_greeting and left > 1 + _KEPT_FOR_CALLS
