"""Every sentence that players read. Each key has its English and its Spanish side by side."""

from collections.abc import Callable, Iterable

from parchis.engine.board import Colour
from parchis.engine.rules import Rules

from . import (
    board,
    coach,
    colombian,
    game,
    guide,
    home,
    online,
    page,
    players,
    puzzles,
    results,
    review,
    setup,
    tutorial,
)

LANGUAGES = ("en", "es")

PAGE = page.PHRASES | setup.PHRASES | board.PHRASES | home.PHRASES | players.PHRASES
PAGE |= results.LABELS | online.LABELS | puzzles.LABELS | review.LABELS
"""The phrases that the page shows by itself, before Python has loaded."""

PHRASES = PAGE | game.PHRASES | guide.PHRASES | online.PHRASES | coach.PHRASES | tutorial.PHRASES
PHRASES |= results.PHRASES | review.PHRASES | puzzles.PHRASES

DIALECTS: dict[tuple[str, str], Callable[[str, str], str]] = {("es", "parques"): colombian.reworded}
"""By language and preset: how that game's players would put a phrase, given its key and text."""


class Words:
    """The phrases of one language."""

    def __init__(self, language: str, preset: str = "") -> None:
        self.language = language
        self._column = LANGUAGES.index(language)
        self._dialect = DIALECTS.get((language, preset))

    def __call__(self, key: str, /, **values: object) -> str:
        return self._phrase(key).format(**values)

    def for_rules(self, rules: Rules) -> "Words":
        """Goes by the rules alone, because a record does not say which preset was chosen."""
        return Words(self.language, rules.nearest_preset()[0])

    def _phrase(self, key: str) -> str:
        phrase = PHRASES[key][self._column]
        return self._dialect(key, phrase) if self._dialect else phrase

    def counted(self, key: str, n: int) -> str:
        return self(f"{key}.1" if n == 1 and f"{key}.1" in PHRASES else key, n=n)

    def percent(self, share: float) -> str:
        """Never 0% or 100% unless it is certain."""
        whole = round(100 * share)
        return self("percent", n=min(max(whole, 1), 99) if 0 < share < 1 else whole)

    def player(self, colour: Colour | str, name: str, level: str | None) -> str:
        """What a seat is called: by the name given, as the computer's player, or by its colour."""
        return name or self(f"computer.{colour}" if level else f"set.colour.{colour}")

    def decimal(self, number: float, digits: int = 1) -> str:
        return f"{number:.{digits}f}".replace(".", self("point"))

    def listed(self, items: Iterable[object], joint: str = "and") -> str:
        """Items as "a, b and c", or with the joint "or"."""
        *rest, last = map(str, items)
        sound = last.lower().removeprefix("h")
        if joint == "and" and sound.startswith(("i", "í")) and not sound.startswith(("ia", "ie")):
            joint = "and.i"
        return self(f"list.{joint}", rest=", ".join(rest), last=last) if rest else last

    def page(self) -> dict[str, str]:
        return {key: self._phrase(key) for key in PAGE}

    def page_dialect(self) -> dict[str, str]:
        return {key: said for key, said in self.page().items() if said != PAGE[key][self._column]}
