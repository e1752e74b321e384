"""What the app needs from outside: chance, the time, and what has been downloaded."""

import time
from collections.abc import Callable
from random import Random

from parchis.match.dice import Dice
from parchis.match.match import Match
from parchis.match.table import Table


class World:
    def __init__(self, random_bytes: Callable[[int], bytes], clock: Callable[[], float]) -> None:
        self.random_bytes = random_bytes
        self.clock = clock
        self.dice = Dice(random_bytes)
        self.noise = Random(int.from_bytes(random_bytes(16)))
        """The computer players' own randomness, which tells them nothing of the dice."""
        self.installed: set[str] = set()
        """Those of the `downloads` that have arrived."""

    def timestamp(self) -> str:
        return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(self.clock()))

    def new_id(self) -> str:
        return self.random_bytes(12).hex()

    def new_match(self, table: Table) -> Match:
        return Match(table, self.new_id(), self.timestamp())
