"""Whether someone who wants a seat has one, and if not, why."""

from enum import Enum

from parchis.net.compatibility import Mismatch
from parchis.net.mesh import Mesh
from parchis.net.wire.packets import Lobby

from . import seating


class JoinStatus(Enum):
    SEEKING = "nobody has answered"
    ASKING = "the host has yet to give a seat"
    SEATED = "has a seat"
    HOST_AWAY = "the host is silent"
    FULL = "every seat is taken"
    LOCKED = "the room is locked"
    REMOVED = "removed by the host"
    BEGUN = "the game has begun"
    CLOSED = "the host has left"
    OLDER = "the room needs an older release"
    NEWER = "the room needs a newer release"


def of_guest(key: str, lobby: Lobby | None, mesh: Mesh, now: float) -> JoinStatus:
    """`lobby` is the one that the guest last heard of."""
    present = mesh.present(now)
    is_played = any(status.progress and not status.waiting for status in present.values())
    if lobby is None:
        if other := mesh.incompatible:
            return _of_mismatch(other[0])
        return JoinStatus.BEGUN if is_played else JoinStatus.SEEKING
    host = lobby.host
    if key in lobby.removed:
        return JoinStatus.REMOVED
    # The lobby may be from before this device slept, and its seat long gone.
    if any(status.round >= lobby.round for status in present.values()):
        return JoinStatus.BEGUN
    if host in mesh.peers and mesh.peers[host].status.gone:
        return JoinStatus.CLOSED
    if host not in present:
        mismatch = mesh.unplayable_table(now)
        return _of_mismatch(mismatch) if mismatch else JoinStatus.HOST_AWAY
    if seating.seat_of(lobby.table, key):
        return JoinStatus.SEATED
    if not seating.has_room(lobby.table):
        return JoinStatus.FULL
    return JoinStatus.LOCKED if lobby.options.locked else JoinStatus.ASKING


def _of_mismatch(mismatch: Mismatch) -> JoinStatus:
    return JoinStatus.NEWER if mismatch.is_newer else JoinStatus.OLDER
