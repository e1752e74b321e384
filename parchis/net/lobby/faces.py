"""Who wears which face. Each device says its own, and nothing is agreed on or recorded."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from parchis.engine.board import Colour
from parchis.match.table import Seat, Table
from parchis.net.mesh import Peer


class DeviceFaces(NamedTuple):
    key: str
    faces: tuple[str, ...]


class Faces:
    def __init__(self, key: str, saved: Iterable[DeviceFaces] = ()) -> None:
        self._key = key
        self._others = {each.key: each.faces for each in saved}
        self.own = self._others.pop(key, ())
        """The player's, and then those of the others who play on this device."""

    def update(self, seated: Iterable[str], peers: Mapping[str, Peer]) -> None:
        """A device that has not been heard since a reload keeps the faces that it had."""
        self._others = {
            key: peers[key].status.faces if key in peers else self._others.get(key, ())
            for key in seated
            if key != self._key
        }

    def of(self, seat: Seat) -> str:
        """Empty if none is known."""
        faces = self.own if seat.key == self._key else self._others.get(seat.key, ())
        return faces[seat.companion] if seat.companion < len(faces) else ""

    def at(self, table: Table) -> dict[Colour, str]:
        return {seat.colour: self.of(seat) for seat in table.people}

    def saved(self) -> tuple[DeviceFaces, ...]:
        known = {self._key: self.own, **self._others}
        return tuple(DeviceFaces(key, faces) for key, faces in known.items() if faces)
