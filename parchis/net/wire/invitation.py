"""Invitations and replies that travel by hand: the little of a WebRTC description that a first
connection needs, short enough for a QR code."""

import re
from typing import NamedTuple

from parchis.engine.errors import InputError
from parchis.match.record.encoding import deflate, from_base64url, inflate, to_base64url
from parchis.net.compatibility import IncompatibleError, Mismatch
from parchis.schema import matching, row, several, text, whole

from . import packets, room_code

VERSION = 1
"""Of this link alone. Two devices that it connects then tell whether they speak one protocol."""
LIFE = 600
"""Seconds for which an invitation can be answered."""

_LONGEST = 2000
_MAX_CANDIDATES = 6
_CANDIDATE = re.compile(r"a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ (\w+)", re.IGNORECASE)


class Candidate(NamedTuple):
    address: str
    port: int


class Invitation(NamedTuple):
    """A reply has the same shape, and its invitation's code, id and time."""

    code: str
    id: str
    made: int
    ufrag: str
    password: str
    fingerprint: str
    candidates: tuple[Candidate, ...]

    def description(self, *, is_reply: bool) -> str:
        """The SDP for the other side, without the candidates."""
        fingerprint = from_base64url(self.fingerprint).hex(":").upper()
        # The inviter opens DTLS, so that its handshake does not time out while the reply travels.
        lines = (
            *("v=0", "o=- 1 1 IN IP4 0.0.0.0", "s=-", "t=0 0", "a=group:BUNDLE 0"),
            *("m=application 9 UDP/DTLS/SCTP webrtc-datachannel", "c=IN IP4 0.0.0.0", "a=mid:0"),
            *(f"a=ice-ufrag:{self.ufrag}", f"a=ice-pwd:{self.password}"),
            f"a=fingerprint:sha-256 {fingerprint}",
            *(f"a=setup:{'passive' if is_reply else 'active'}", "a=sctp-port:5000"),
        )
        return "".join(f"{line}\r\n" for line in lines)


_invitation = row(
    Invitation,
    *(text(20, room_code.parse), packets.token, whole),
    *(matching(r"[\w+/-]{4,256}"), matching(r"[\w+/-]{22,256}"), matching(r"[\w-]{43}")),
    several(row(Candidate, matching(r"[\w.:-]{1,64}"), whole), _MAX_CANDIDATES),
)


def describe(room: str, id: str, made: int, sdp: str) -> Invitation:
    """Raises InputError if the browser found no address to be reached at."""
    ufrag, password, fingerprint = (
        re.search(rf"a={name}(\S+)", sdp)
        for name in ("ice-ufrag:", "ice-pwd:", "fingerprint:sha-256 ")
    )
    # A device can have many addresses of its own. Those seen from outside must not be crowded out.
    found = _CANDIDATE.findall(sdp)
    ours, others = ([c for c in found if (c[2] == "host") == own] for own in (True, False))
    others = others[: _MAX_CANDIDATES // 2]
    chosen = ours[: _MAX_CANDIDATES - len(others)] + others
    if not (ufrag and password and fingerprint and chosen):
        raise InputError("this device has no address on a network")
    digest = to_base64url(bytes.fromhex(fingerprint[1].replace(":", "")))
    candidates = tuple(Candidate(address, int(port)) for address, port, _ in chosen)
    return Invitation(room, id, made, ufrag[1], password[1], digest, candidates)


def pack(invitation: Invitation) -> str:
    return deflate(packets.write([VERSION, invitation]).encode())


def unpack(packed: str) -> Invitation:
    """Raises IncompatibleError, or InputError if it is cut off or altered."""
    body = inflate(packed[:_LONGEST], _LONGEST)
    match body and packets.parse(body.decode(errors="replace")):
        case [version, *_] if whole(version) > VERSION:
            raise IncompatibleError(Mismatch.NEWER_PROTOCOL)
        case [1, invitation]:
            return _invitation(invitation)
    raise InputError("the invitation is cut off or garbled")
