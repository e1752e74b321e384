"""Chat. A line stays in its author's status for a while, and is taken once by its number."""

from collections.abc import Iterable
from typing import NamedTuple

from parchis.match.table import tidy_text
from parchis.net.wire.packets import CHAT_LENGTH, CHAT_LINES, ChatMessage

MAX_LINES = 60
_REPEATED_FOR = 20.0
# Nobody types faster for long: five lines at once, and then one a second.
_GAP = 1.0


class Line(NamedTuple):
    key: str
    message: ChatMessage


class Chat:
    def __init__(self, key: str, lines: Iterable[Line] = (), muted: Iterable[str] = ()) -> None:
        self._key = key
        self.lines = list(lines)
        self.muted = set(muted)
        self._latest = {line.key: line.message.serial for line in self.lines}
        self._free_at: dict[str, float] = {}
        self._recent: list[tuple[ChatMessage, float]] = []

    def say(self, serial: int, text: str, quick: bool, now: float) -> bool:
        """Returns False, and sends nothing, if the player is writing too fast."""
        message = ChatMessage(serial, tidy_text(text)[:CHAT_LENGTH].strip(), quick)
        if message.text:
            if not self._take(self._key, message, now):
                return False
            self._recent = [*self._recent, (message, now)][-CHAT_LINES:]
        return True

    def outgoing(self, now: float) -> tuple[ChatMessage, ...]:
        return tuple(message for message, at in self._recent if now - at < _REPEATED_FOR)

    def hear(self, key: str, lines: Iterable[ChatMessage], now: float) -> None:
        for message in lines:
            is_new = message.text and message.serial > self._latest.get(key, -1)
            if is_new and not self._take(key, message, now):
                return  # It will still be in the author's next status.

    def _take(self, key: str, message: ChatMessage, now: float) -> bool:
        free_at = max(self._free_at.get(key, now), now) + _GAP
        if free_at - now > _GAP * CHAT_LINES:
            return False
        self._free_at[key], self._latest[key] = free_at, message.serial
        if key not in self.muted:
            self.lines = [*self.lines, Line(key, message)][-MAX_LINES:]
        return True
