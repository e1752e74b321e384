"""What players read. The sentences are in the Fluent catalogues of `locales`."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypedDict

from parchis.engine.board import Colour
from parchis.engine.rules import Rules

from .catalogues import Argument, catalogue


class Group(TypedDict):
    """The arguments of a message about one or more players."""

    names: str
    count: int


class Words:
    """The messages of one language, as the players of a preset word them."""

    def __init__(self, language: str, preset: str = "") -> None:
        self.language = language
        self._preset = preset

    def __call__(self, key: str, /, **values: Argument) -> str:
        return _formatted(self.language, self._preset, key, tuple(values.items()))

    def for_rules(self, rules: Rules) -> "Words":
        """Goes by the rules alone, because a record does not say which preset was chosen."""
        return Words(self.language, rules.nearest_preset()[0])

    def percent(self, share: float) -> str:
        """Never 0% or 100% unless it is certain."""
        whole = round(100 * share)
        return self("percent", n=min(max(whole, 1), 99) if 0 < share < 1 else whole)

    def player(self, colour: Colour | str, name: str, level: str | None) -> str:
        """What a seat is called: by the name given, as the computer's player, or by its colour."""
        return name or self(f"computer-{colour}" if level else f"setting-colour-{colour}")

    def decimal(self, number: float, digits: int = 1) -> str:
        """By the catalogue, since browsers do not know how every language writes numbers."""
        whole, fraction = f"{number:.{digits}f}".split(".")
        return self("decimal", whole=whole, fraction=fraction)

    def listed(self, items: Iterable[object], joint: str = "and") -> str:
        """Items as "a, b and c", or with the joint "or". No items give no text."""
        *rest, last = [*map(str, items)] or [""]
        return self(f"list-{joint}", rest=", ".join(rest), last=last) if rest else last

    def group(self, names: Iterable[str]) -> Group:
        listed = list(names)
        return {"names": self.listed(listed), "count": len(listed)}


# A long game says the same few things over and over, and formatting is slow beside looking up.
@lru_cache(maxsize=8192)
def _formatted(
    language: str, preset: str, key: str, values: tuple[tuple[str, Argument], ...]
) -> str:
    """A key may hold the name of a switch or of an enum's member, as the code spells it."""
    return catalogue(language)(preset, key.lower().replace("_", "-"), dict(values))
