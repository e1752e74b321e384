"""Who can be heard: the latest status of each peer, and passing it on to those out of reach."""

from collections.abc import Collection
from typing import NamedTuple

from parchis.engine.errors import InputError

from .compatibility import IncompatibleError, Mismatch
from .wire import packets
from .wire.packets import Note, Status

HEARTBEAT = 1.0
QUIET = 3.5
"""Seconds without a word, after which a peer or a link is no longer counted on."""

RELAYS = ""
"""The link of a packet that came through the relays."""
RELAY_HEARTBEAT = 15.0
RELAY_GRACE = 2 * RELAY_HEARTBEAT
"""The further silence allowed to a peer heard through the relays."""

# A packet costs one for each note and each kilobyte. Whatever goes over is dropped unread.
RATE = 400
BURST = 1200
_MAX_PEERS = 2 * packets.MAX_LINKS
_STRANGER_GAP = 0.25
"""Seconds between passing on the statuses of people with no seat."""


class Peer(NamedTuple):
    serial: int
    status: Status
    notes: tuple[Note, ...]
    heard: float
    is_relayed: bool

    def silence(self, now: float) -> float:
        """Seconds without a word, beyond those that the way it is heard accounts for."""
        return max(0, now - self.heard - self.is_relayed * RELAY_GRACE)


class Forward(NamedTuple):
    links: list[str]
    packet: str


class Mesh:
    def __init__(self, key: str) -> None:
        self._key = key
        self.peers: dict[str, Peer] = {}
        self.incompatible: tuple[Mismatch, float] | None = None
        """How somebody here differs from this release, and when that was last heard."""
        self.forwards: list[Forward] = []
        self._links: dict[str, float | None] = {}
        self._allowances: dict[tuple[str, str], tuple[float, float]] = {}
        self._passed_on = -_STRANGER_GAP

    def link(self, links: Collection[str]) -> bool:
        """Take the addresses now connected, and return whether any is new."""
        # A peer chooses its own address, and a bad one would spoil this device's own status.
        links = [link for link in links if link and packets.TOKEN.fullmatch(link)]
        fresh = any(link not in self._links for link in links)
        if fresh or len(links) != len(self._links):
            self._links = {link: self._links.get(link) for link in links}
            self._allowances = {k: v for k, v in self._allowances.items() if k[0] in links}
        return fresh

    @property
    def links(self) -> Collection[str]:
        return self._links

    def near(self, now: float) -> tuple[str, ...]:
        heard = (link for link, at in self._links.items() if at is not None and now - at < QUIET)
        return tuple(sorted(heard))[: packets.MAX_LINKS]

    def present(self, now: float) -> dict[str, Status]:
        return {
            key: peer.status
            for key, peer in self.peers.items()
            if peer.silence(now) < QUIET and not peer.status.gone
        }

    def unplayable_table(self, now: float) -> Mismatch | None:
        """Why this release cannot sit at a table that somebody here is offering."""
        if self.incompatible is None:
            return None
        mismatch, heard = self.incompatible
        return mismatch if now - heard < QUIET and not mismatch.is_of_protocol else None

    def receive(self, link: str, text: str, seated: Collection[str], now: float) -> str | None:
        """Take in a packet, and return its author's key if it is sound and new."""
        is_relayed = link == RELAYS
        if not (is_relayed or link in self._links) or not self._affords(link, text, seated, now):
            return None
        try:
            key, serial, status, notes = packets.read_packet(text)
        except IncompatibleError as error:
            self.incompatible = error.mismatch, now
            return None
        except InputError:
            return None
        if not is_relayed:
            self._links[link] = now
        if key == self._key or (key in self.peers and serial <= self.peers[key].serial):
            return None
        self.peers[key] = Peer(serial, status, notes, now, is_relayed)
        if len(self.peers) > _MAX_PEERS:
            unseated = (other for other in self.peers if other not in seated)
            del self.peers[min(unseated, key=lambda other: self.peers[other].heard)]
        if not is_relayed:
            self._pass_on(link, text, status.address, key in seated, now)
        return key

    def _affords(self, link: str, text: str, seated: Collection[str], now: float) -> bool:
        # By author too, so that a flood that a friend passes on cannot drown the friend.
        author = text.partition(" ")[0]
        account = link, author if author in seated else ""
        left, at = self._allowances.get(account, (BURST, now))
        left = min(BURST, left + (now - at) * RATE)
        cost = 1 + text.count("\n") + len(text) // 1000
        self._allowances[account] = (left - cost if cost <= left else left), now
        return cost <= left

    def _pass_on(self, source: str, text: str, address: str, seated: bool, now: float) -> None:
        served = {p.status.address for p in self.peers.values() if address in p.status.near}
        links = [link for link in self._links if link not in (source, address, *served)]
        if links and (seated or now - self._passed_on >= _STRANGER_GAP):
            self.forwards.append(Forward(links, text))
            if not seated:
                self._passed_on = now
