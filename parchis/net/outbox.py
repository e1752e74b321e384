"""Turning what a device has to say into packets: when one is sent, and which ways it goes."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from .backlogs import Backlogs
from .lobby.chat import Sealed
from .mesh import HEARTBEAT, Mesh
from .relay_fallback import RelayFallback
from .wire import packets
from .wire.packets import MAX_NOTES, MAX_PACKET, Backlog, Note, Status

# Characters that the bridge adds to a line, at most.
_SIGNING = 180
_SEALING = 140


class Route(Enum):
    LINKS = "links"
    RELAYS = "relays"
    """As well as the links."""
    STORED = "stored"
    """As well as both: the relays keep it for whoever comes later."""


class Post(NamedTuple):
    """A packet: lines to sign, lines that are signed already, and text to seal.

    If more than the status is to be signed, the packet has to come back through `Room.echo`.
    """

    unsigned: list[str]
    signed: list[str]
    sealed: Sequence[Sealed]
    route: Route

    @property
    def fits(self) -> bool:
        """Whether it will be within a packet's limits, once it is signed and sealed."""
        sizes = [len(line) + _SIGNING for line in self.unsigned]
        sizes += (len(line) + 1 for line in self.signed)
        sizes += (len(text.encode()) * 4 // 3 + _SEALING + _SIGNING for _, text in self.sealed)
        return len(sizes) <= MAX_NOTES and sum(sizes) <= MAX_PACKET


class Draft(NamedTuple):
    status: Status
    claims: list[str]
    notes: list[Note]
    sealed: tuple[Sealed, ...]
    opening: Note | None
    """For someone who lacks it."""


class Outbox:
    def __init__(self, mesh: Mesh, serial: int) -> None:
        self.backlogs = Backlogs()
        self.fallback = RelayFallback(mesh)
        self._serial = serial
        self._sent: tuple[object, float] = (None, 0.0)

    def next_serial(self) -> int:
        self._serial += 1
        return self._serial

    def hurry(self) -> None:
        """Send the next draft, even if it says nothing new."""
        self._sent = None, 0.0

    def post(self, draft: Draft, now: float) -> Post | None:
        status, more = draft.status, (draft.sealed, draft.opening)
        is_relayed = self.fallback.is_due(status, more, now)
        is_relayed = is_relayed or self.backlogs.is_due(now, is_relayed=True)
        helps = is_relayed or self.backlogs.is_due(now, is_relayed=False)
        last, at = self._sent
        if not helps and (status, more) == last and now - at < HEARTBEAT:
            return None
        self._sent = (status, more), now
        if is_relayed:
            self.fallback.sent(status, more, now)
        route = Route.RELAYS if is_relayed else Route.LINKS
        backlog, evidence = self.backlogs.take(now, is_relayed=is_relayed) if helps else (None, [])
        if backlog:
            return self._with_backlog(draft, backlog, evidence, route)
        return self._packet(draft, route)

    def farewell(self, draft: Draft) -> Post:
        """A leaver's request, for players who are not there to hear it."""
        self.hurry()
        status = draft.status._replace(gone=True)
        return self._packet(draft._replace(status=status), Route.STORED)

    def _with_backlog(
        self, draft: Draft, backlog: Backlog, evidence: list[Note], route: Route
    ) -> Post:
        """With as much of it as fits. At a large table, one entry can have many signatures."""
        entries = backlog.entries
        while True:
            signatures = {signature for entry in entries for signature in entry.proof}
            notes = [*draft.notes, *(note for note in evidence if note.signature in signatures)]
            status = draft.status._replace(backlog=backlog._replace(entries=entries))
            post = self._packet(draft._replace(status=status, notes=notes), route)
            if post.fits or len(entries) <= 1:
                return post
            entries = entries[: len(entries) // 2]

    def _packet(self, draft: Draft, route: Route) -> Post:
        status = packets.write_status(self.next_serial(), draft.status)
        notes = [*draft.notes, draft.opening] if draft.opening else draft.notes
        return Post([status, *draft.claims], list(map(str, notes)), draft.sealed, route)
