"""Dice that everyone makes together, from shares that each fixed before the game.

A person's shares are a chain of hashes, revealed from its far end. Each can be checked against
the one before it, and none can be worked out until its owner shows it.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from hashlib import sha256
from itertools import count, islice
from typing import NamedTuple

from parchis.match.dice import Dice
from parchis.match.record.encoding import to_base64url

CHAIN = 1024
"""Shares to a commitment. A longer game renews it."""


def digest(*parts: object) -> str:
    return hashed(" ".join(map(str, parts)))


def hashed(text: str) -> str:
    return to_base64url(sha256(text.encode()).digest()[:18])


@lru_cache(maxsize=32)
def chain(secret: str, generation: int) -> tuple[str, ...]:
    """A commitment, followed by its shares in the order in which they are revealed."""
    links = [digest("chain", secret, generation)]
    for _ in range(CHAIN):
        links.append(hashed(links[-1]))
    return tuple(reversed(links))


class ChainState(NamedTuple):
    """What everyone knows of one person's chain."""

    generation: int
    """How many commitments the person made before this one."""
    first: int
    """The draw that takes the chain's first share."""
    link: str
    """The commitment, or the latest share revealed."""
    place: int = 0
    """Where `link` is in the chain."""

    @property
    def end(self) -> int:
        """The first draw for which it has no share."""
        return self.first + CHAIN

    def place_for(self, draw: int) -> int:
        return draw - self.first + 1

    def is_spent(self, draw: int) -> bool:
        return draw >= self.end

    def admits(self, share: str, draw: int) -> bool:
        _, first, link, place = self
        if place == draw - first:  # No draw was thrown away since the last share.
            return hashed(share) == link
        for _ in range(self.place_for(draw) - place):
            share = hashed(share)
        return share == link

    def revealing(self, share: str, draw: int) -> "ChainState":
        return ChainState(self.generation, self.first, share, draw - self.first + 1)


def dice(game: str, draw: int, shares: Iterable[str]) -> Dice:
    seed = " ".join(["dice", game, str(draw), *shares])

    def stream() -> Iterator[int]:
        for block in count():
            yield from sha256(f"{seed} {block}".encode()).digest()

    source = stream()
    return Dice(lambda size: bytes(islice(source, size)))
