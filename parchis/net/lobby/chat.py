"""Chat. A line rides in its author's status for a while, and is taken once by its number."""

from collections.abc import Iterable
from typing import NamedTuple

from parchis.match.table import tidy_text
from parchis.net.wire.packets import CHAT_LENGTH, CHAT_LINES, Said

KEPT = 60
_REPEATED_FOR = 20.0
# Nobody types faster for long: five lines at once, and then one a second.
_GAP = 1.0


class Line(NamedTuple):
    key: str
    said: Said


class Chat:
    def __init__(self, key: str, lines: Iterable[Line] = (), muted: Iterable[str] = ()) -> None:
        self._key = key
        self.lines = list(lines)
        self.muted = set(muted)
        self._latest = {line.key: line.said.serial for line in self.lines}
        self._rested: dict[str, float] = {}
        self._recent: list[tuple[Said, float]] = []

    def say(self, serial: int, text: str, quick: bool, now: float) -> bool:
        """Returns False, and sends nothing, if the player is writing too fast."""
        said = Said(serial, tidy_text(text)[:CHAT_LENGTH].strip(), quick)
        if said.text:
            if not self._take(self._key, said, now):
                return False
            self._recent = [*self._recent, (said, now)][-CHAT_LINES:]
        return True

    def outgoing(self, now: float) -> tuple[Said, ...]:
        return tuple(said for said, at in self._recent if now - at < _REPEATED_FOR)

    def hear(self, key: str, lines: Iterable[Said], now: float) -> None:
        for said in lines:
            is_new = said.text and said.serial > self._latest.get(key, -1)
            if is_new and not self._take(key, said, now):
                return  # It will still be in the author's next status.

    def _take(self, key: str, said: Said, now: float) -> bool:
        rested = max(self._rested.get(key, now), now) + _GAP
        if rested - now > _GAP * CHAT_LINES:
            return False
        self._rested[key], self._latest[key] = rested, said.serial
        if key not in self.muted:
            self.lines = [*self.lines, Line(key, said)][-KEPT:]
        return True
