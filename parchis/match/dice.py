"""Unbiased dice from a source of random bytes."""

from collections.abc import Callable


class Dice:
    def __init__(self, random_bytes: Callable[[int], bytes]) -> None:
        self._random_bytes = random_bytes

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit - 1`, each as likely as the others."""
        # 256 is no multiple of 6: taking every byte would favour the low faces.
        fair = 256 - 256 % limit
        while (byte := self._random_bytes(1)[0]) >= fair:
            pass
        return byte % limit

    def roll(self, dice: int) -> tuple[int, ...]:
        return tuple(self.below(6) + 1 for _ in range(dice))
