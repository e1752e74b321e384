"""Chat and voice: who is heard, and what is shown of it."""

from parchis.app.effects import Json, effect, notice
from parchis.app.text import Words
from parchis.app.text.online import QUICK_PHRASES
from parchis.net.room import Room
from parchis.net.wire.packets import CHAT_LENGTH, Said

from .lobby import name_of


class Talk:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._trusts = False
        """Whether the player has allowed typed messages among strangers."""
        self._heard: dict[str, bool] = {}
        """The voices that the player has turned on or off."""

    def handle(self, message: Json, words: Words) -> list[Json]:
        room, sent = self._room, True
        match message:
            case {"phrase": phrase} if phrase in QUICK_PHRASES:
                sent = room.say(phrase, quick=True)
            case {"text": str(text)} if self._may_type:
                sent = room.say(text)
            case {"trust": bool(trusts)}:
                self._trusts = trusts
            case {"mute": str(key)} if key in room.company:
                room.chat.muted ^= {key}
            case {"hush": str(key)} if key in room.company:
                self._heard[key] = not self._hears(key)
        if sent:
            return []
        return [notice(words("chat.fast")), effect("unsent", text=message.get("text", ""))]

    def view(self, words: Words) -> Json | None:
        """None for someone with no seat, who neither talks nor listens."""
        room = self._room
        seats = room.company
        if room.key not in seats:
            return None
        lines = [
            {
                "id": f"{key} {said.serial} {words.language}",
                "colour": str(seats[key].colour),
                "name": name_of(seats[key], words),
                "text": text,
            }
            for key, said in room.chat.lines
            if key in seats and key not in room.chat.muted and (text := self._text(said, words))
        ]
        present = room.mesh.present(room.now)
        others = [
            {
                "key": key,
                "colour": str(seat.colour),
                "name": (name := name_of(seat, words)),
                "link": present[key].address if key in present and present[key].voice else None,
                "muted": key in room.chat.muted,
                "hushed": not self._hears(key),
                "muteLabel": words("chat.mute", name=name),
                "hushLabel": words("voice.hush", name=name),
            }
            for key, seat in seats.items()
            if key != room.key
        ]
        return {
            "colour": str(seats[room.key].colour),
            "lines": lines,
            "others": others,
            "phrases": {phrase: words(f"say.{phrase}") for phrase in QUICK_PHRASES},
            "strangers": self._strangers,
            "mayType": self._may_type,
            "longest": CHAT_LENGTH,
        }

    @property
    def _strangers(self) -> bool:
        return bool(self._room.terms and self._room.terms.options.strangers)

    @property
    def _may_type(self) -> bool:
        return self._trusts or not self._strangers

    def _hears(self, key: str) -> bool:
        return self._heard.get(key, not self._strangers)

    def _text(self, said: Said, words: Words) -> str:
        if said.quick:
            return words(f"say.{said.text}") if said.text in QUICK_PHRASES else ""
        return said.text if self._may_type else ""
