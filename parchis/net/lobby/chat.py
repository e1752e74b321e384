"""Chat. A line is sealed for each of its readers, and sent to each until they say it has come."""

import json
from collections.abc import Collection, Iterable
from typing import NamedTuple

from parchis.engine.errors import InputError
from parchis.match.table import tidy_text
from parchis.net.wire import packets
from parchis.net.wire.packets import CHAT_LENGTH, CHAT_LINES, ChatMessage, Receipt

MAX_LINES = 60
# Nobody types faster for long: five lines at once, and then one a second.
_GAP = 1.0
_LINES_A_PACKET = 15
"""For all readers together. The longest lines then take a third of a packet."""
_KEY_START = 12
"""Characters that name an author in a receipt."""


class Line(NamedTuple):
    key: str
    message: ChatMessage


class Undelivered(NamedTuple):
    reader: str
    serial: int


class Sealed(NamedTuple):
    """Text that the bridge encrypts so that only one device can read it."""

    reader: str
    text: str


class Chat:
    def __init__(
        self,
        key: str,
        lines: Iterable[Line] = (),
        muted: Iterable[str] = (),
        undelivered: Iterable[Undelivered] = (),
    ) -> None:
        self._key = key
        self.lines = list(lines)
        self.muted = set(muted)
        self.undelivered = tuple(undelivered)
        self._latest = {line.key: line.message.serial for line in self.lines}
        self._free_at: dict[str, float] = {}

    def say(self, message: ChatMessage, members: Iterable[str], now: float) -> bool:
        """Returns False, and sends nothing, if the player is writing too fast."""
        message = message._replace(text=tidy_text(message.text)[:CHAT_LENGTH].strip())
        if not message.text:
            return True
        if not self._take(self._key, message, now):
            return False
        kept = self._own_messages()
        self.undelivered = (
            *(each for each in self.undelivered if each.serial in kept),
            *(Undelivered(key, message.serial) for key in members if key != self._key),
        )
        return True

    def outgoing(self, readers: Collection[str]) -> tuple[Sealed, ...]:
        """The oldest lines that each of these readers lacks."""
        own = self._own_messages() if self.undelivered else {}
        lacked: dict[str, list[ChatMessage]] = {}
        for reader, serial in self.undelivered:
            if reader in readers and serial in own:
                lacked.setdefault(reader, []).append(own[serial])
        each = min(CHAT_LINES, max(1, _LINES_A_PACKET // len(lacked))) if lacked else 0
        return tuple(
            Sealed(reader, json.dumps(messages[:each], ensure_ascii=False))
            for reader, messages in lacked.items()
        )

    def receipts(self, members: Iterable[str]) -> tuple[Receipt, ...]:
        authors = (key for key in members if key != self._key and key in self._latest)
        return tuple(Receipt(key[:_KEY_START], self._latest[key]) for key in authors)

    def hear(self, key: str, receipts: Iterable[Receipt], opened: str, now: float) -> None:
        """`opened` is what that member sealed for this device, if anything."""
        for author, serial in receipts if self.undelivered else ():
            if author == self._key[:_KEY_START]:
                self.undelivered = tuple(
                    each for each in self.undelivered if each.reader != key or each.serial > serial
                )
        try:
            messages = packets.chat_messages(packets.parse(opened)) if opened else ()
        except InputError:
            return
        for message in messages:
            is_new = message.text and message.serial > self._latest.get(key, -1)
            if is_new and not self._take(key, message, now):
                return  # With no receipt for it, the author sends it again.

    def _own_messages(self) -> dict[int, ChatMessage]:
        return {message.serial: message for key, message in self.lines if key == self._key}

    def _take(self, key: str, message: ChatMessage, now: float) -> bool:
        free_at = max(self._free_at.get(key, now), now) + _GAP
        if free_at - now > _GAP * CHAT_LINES:
            return False
        self._free_at[key], self._latest[key] = free_at, message.serial
        if key not in self.muted:
            self.lines = [*self.lines, Line(key, message)][-MAX_LINES:]
        return True
