"""Which device holds each seat of an online game, and who has to sign for that to change."""

from parchis.engine.board import Colour
from parchis.match.log import Change, SeatChange
from parchis.match.table import Table

LEAVING = (Change.QUIT, Change.SPLIT)
SEATING = (Change.JOIN, Change.TRANSFER)


class Seats:
    def __init__(self, table: Table) -> None:
        self.keys = {seat.colour: seat.key for seat in table.devices}
        """Each device goes by the colour of its first person."""
        self.members = tuple(self.keys)
        """The devices that have not quit, the room's host first."""
        self.played_on = {
            seat.colour: device for device in self.keys for seat in table.sharing(device)
        }
        """The device of each person's seat."""
        self.known = set(self.keys.values())
        """Every key that has had a seat."""
        self.away: frozenset[Colour] = frozenset()
        self.allows_reseating = table.protocol > 1
        self.seatings = 0
        """Counts the joins and the transfers."""
        self.has_lone_transfer = False
        """Whether one of two devices has given the other's seats away, which it can do alone."""

    @property
    def majority(self) -> int:
        return len(self.members) // 2 + 1

    def device_of(self, key: str) -> Colour | None:
        return next((colour for colour, own in self.keys.items() if own == key), None)

    def seats_of(self, device: Colour | None) -> list[Colour]:
        return [seat for seat, own in self.played_on.items() if own == device]

    def is_vacant(self, colour: Colour) -> bool:
        """Whether the computer plays a seat for good."""
        return self.played_on.get(colour) not in self.members

    def _signers_of(self, entry: SeatChange) -> tuple[Colour, ...]:
        if entry.change in (Change.AWAY, Change.TRANSFER):
            return tuple(colour for colour in self.members if colour != entry.colour)
        if entry.change is Change.JOIN:
            return tuple(colour for colour in self.members if colour not in self.away)[:1]
        return () if self.is_vacant(entry.colour) else (self.played_on[entry.colour],)

    def _may_seat(self, entry: SeatChange) -> bool:
        is_new = self.device_of(entry.key) not in self.members
        return self.allows_reseating and is_new and bool(self._signers_of(entry))

    def _change_holder(self, entry: SeatChange) -> None:
        colour = entry.colour
        if entry.change is Change.AWAY:
            self.away |= {colour}
        elif entry.change in (Change.BACK, *LEAVING, *SEATING):
            self.away -= {colour}
        if entry.change in LEAVING:
            self.members = tuple(member for member in self.members if member != colour)
        elif entry.change in SEATING:
            self._seat(entry)

    def _seat(self, entry: SeatChange) -> None:
        colour = entry.colour
        if (earlier := self.device_of(entry.key)) is not None:
            del self.keys[earlier]
        if entry.change is Change.JOIN:
            # Whoever shared a device with a player who quit stays out.
            kept = {seat: device for seat, device in self.played_on.items() if device != colour}
            self.played_on = kept | {colour: colour}
            self.members = (*self.members, colour)
        else:
            self.has_lone_transfer |= len(self.members) == 2
        self.keys[colour] = entry.key
        self.known.add(entry.key)
        self.seatings += 1
