"""Checking the ECDSA P-256 signatures that browsers make, so that `verify` needs no package.

It only ever sees public data, so it need not hide its timing.
"""

from hashlib import sha256

from parchis.match.record.encoding import from_base64url
from parchis.net.wire.packets import Note

# The curve y² = x³ - 3x + B modulo P, whose generator G has order N.
P = 2**256 - 2**224 + 2**192 + 2**96 - 1
B = 0x5AC635D8AA3A93E7B3EBBD55769886BC651D06B0CC53B0F63BCE3C3E27D2604B
N = 0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551
G = (
    0x6B17D1F2E12C4247F8BCE6E563A440F277037D812DEB33A0F4A13945D898C296,
    0x4FE342E2FE1A7F9B8EE7EB4A7C0F9E162BCE33576B315ECECBB6406837BF51F5,
    1,
)

Point = tuple[int, int, int]
"""Projective: (x/z, y/z). The point at infinity has z = 0."""

_INFINITY = (0, 1, 0)


def is_genuine(note: Note) -> bool:
    try:
        key, signature = from_base64url(note.key), from_base64url(note.signature)
    except ValueError:
        return False
    x, y = int.from_bytes(key[1:33]), int.from_bytes(key[33:])
    r, s = int.from_bytes(signature[:32]), int.from_bytes(signature[32:])
    is_key = len(key) == 65 and key[0] == 4 and (y * y - x**3 + 3 * x - B) % P == 0
    if not (is_key and len(signature) == 64 and 0 < r < N and 0 < s < N):
        return False

    inverse = pow(s, -1, N)
    u, v = int.from_bytes(sha256(note.body.encode()).digest()) * inverse % N, r * inverse % N
    addends = (_INFINITY, G, (x, y, 1), _add(G, (x, y, 1)))
    total = _INFINITY
    for bit in reversed(range(256)):
        total = _add(_add(total, total), addends[(u >> bit & 1) + 2 * (v >> bit & 1)])
    return total[2] != 0 and total[0] * pow(total[2], -1, P) % P % N == r


def _add(one: Point, other: Point) -> Point:
    (x1, y1, z1), (x2, y2, z2) = one, other
    if not (z1 and z2):
        return one if z1 else other
    rise, run, z = (y2 * z1 - y1 * z2) % P, (x2 * z1 - x1 * z2) % P, z1 * z2 % P
    if not run:
        if rise:
            return _INFINITY
        rise, run = 3 * (x1 * x1 - z1 * z1) % P, 2 * y1 * z1 % P  # The tangent's slope.
    square = run * run % P
    x = (rise * rise * z - square * (x1 * z2 + x2 * z1)) % P
    y = (rise * (square * x1 * z2 - x) - square * run * y1 * z2) % P
    return x * run % P, y, square * run * z % P
