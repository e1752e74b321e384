"""Chat and voice: who is heard, and what is shown of it."""

from collections.abc import Mapping

from parchis.app.boundary import Effect, effects, room_effects
from parchis.app.text import Words
from parchis.match.faces import face_of
from parchis.match.table import Seat
from parchis.net.room import Room
from parchis.net.wire.packets import CHAT_LENGTH, ChatMessage, Status

from .names import name_of

EMOJI = ("cheer", "gloat", "wince", "sulk", "asleep")
"""Each is drawn as the speaker's own face in that mood. The words are for screen readers."""
QUICK_PHRASES = (
    *("hello", "luck", "nice", "gotcha", "ouch", "sorry", "coming", "revenge", "close", "go"),
    *("moment", "played", "thanks", "again", *EMOJI),
)
"""They travel by these names, and each player reads them in their own language."""
_SHORTCUTS = ("gotcha", "cheer", "ouch", "sulk", "gloat")
"""The quick phrases that take one tap, for as many as there is room."""
_DELIVERY_TIME = 3.0
"""Seconds before a line that has not arrived is marked so."""


class ChatPanel:
    def __init__(self, room: Room, words: Words) -> None:
        self.words = words
        self._room = room
        self._trusts = False
        """Whether the player has allowed typed messages among strangers."""
        self._heard: dict[str, bool] = {}
        """The voices that the player has turned on or off."""
        self._said: tuple[int, float] = (0, 0.0)
        """The latest line of this player's, and when it was first shown."""

    def say(self, text: str) -> list[Effect]:
        return self._too_fast(text) if self.may_type and not self._room.say(text) else []

    def say_phrase(self, phrase: str) -> list[Effect]:
        is_refused = phrase in QUICK_PHRASES and not self._room.say(phrase, quick=True)
        return self._too_fast("") if is_refused else []

    def trust(self, trusts: bool) -> None:
        self._trusts = trusts

    def toggle_chat(self, key: str) -> None:
        if key in self._room.chat_members:
            self._room.chat.muted ^= {key}

    def toggle_voice(self, key: str) -> None:
        if key in self._room.chat_members:
            self._heard[key] = not self._hears(key)

    def view(self) -> room_effects.Chat | None:
        """None for someone with no seat, who neither talks nor listens."""
        room, words = self._room, self.words
        seats = room.chat_members
        if room.key not in seats:
            return None
        readers = room.chat_readers
        lines: list[room_effects.ChatLine] = [
            {
                "id": f"{key} {said.serial}",
                "colour": str(seats[key].colour),
                "name": name_of(seats[key], words),
                "face": self._face(seats[key]),
                "text": text,
                "typed": not said.quick,
                "emoji": said.text if said.quick and said.text in EMOJI else None,
                "note": self._note(said, seats, readers) if key == room.key else "",
            }
            for key, said in room.chat.lines
            if key in seats and key not in room.chat.muted and (text := self._text(said))
        ]
        present = room.mesh.present(room.now)
        others: list[room_effects.Speaker] = [
            {
                "key": key,
                "colour": str(seat.colour),
                "name": (name := name_of(seat, words)),
                "face": self._face(seat),
                "link": present[key].address if key in present and present[key].voice else None,
                "muted": key in room.chat.muted,
                "hushed": not self._hears(key),
                "muteLabel": words("chat-mute", name=name),
                "hushLabel": words("voice-hush", name=name),
            }
            for key, seat in seats.items()
            if key != room.key
        ]
        return {
            "colour": str(seats[room.key].colour),
            "face": self._face(seats[room.key]),
            "lines": lines,
            "others": others,
            "phrases": {phrase: words(f"say-{phrase}") for phrase in QUICK_PHRASES},
            "emoji": list(EMOJI),
            "shortcuts": list(_SHORTCUTS),
            "strangers": self._strangers,
            "mayType": self.may_type,
            "longest": CHAT_LENGTH,
            "voiceNote": self._voice_note(seats, present),
        }

    def _face(self, seat: Seat) -> str:
        return face_of(seat, self._room.faces.of(seat))

    def _note(self, said: ChatMessage, seats: Mapping[str, Seat], readers: list[str]) -> str:
        room, words = self._room, self.words
        peers = {key: peer.status for key, peer in room.mesh.peers.items() if key in seats}
        hiding = [key for key, status in peers.items() if status.hides_typed and not said.quick]
        self._said = max(self._said, (said.serial, room.now), key=lambda each: each[0])
        is_recent = self._said[0] == said.serial and room.now - self._said[1] < _DELIVERY_TIME
        lacking = [
            reader
            for reader, serial in room.chat.undelivered
            if serial == said.serial and not is_recent and reader in readers
        ]
        key, missed = ("chat-hidden", hiding) if hiding else ("chat-undelivered", lacking)
        names = [name_of(seats[reader], words) for reader in missed]
        return words(key, **words.group(names)) if names else ""

    def _voice_note(self, seats: Mapping[str, Seat], present: Mapping[str, Status]) -> str:
        """Voice needs a direct link. Moves and chat do not."""
        room, words = self._room, self.words
        names = [
            name_of(seats[key], words)
            for key, status in present.items()
            if room.voice and key in seats and status.address not in room.mesh.links
        ]
        return words("voice-unreachable", **words.group(names)) if names else ""

    @property
    def _strangers(self) -> bool:
        return bool(self._room.current_lobby and self._room.current_lobby.options.strangers)

    @property
    def may_type(self) -> bool:
        return self._trusts or not self._strangers

    def _too_fast(self, text: str) -> list[Effect]:
        return [effects.Notice(text=self.words("chat-fast")), room_effects.Unsent(text=text)]

    def _hears(self, key: str) -> bool:
        return self._heard.get(key, not self._strangers)

    def _text(self, said: ChatMessage) -> str:
        if said.quick:
            return self.words(f"say-{said.text}") if said.text in QUICK_PHRASES else ""
        return said.text if self.may_type else ""
