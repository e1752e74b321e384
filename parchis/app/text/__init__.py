"""Every sentence that players read. Each key has its English and its Spanish side by side."""

from collections.abc import Iterable

from . import game, guide, page, setup

LANGUAGES = ("en", "es")

PAGE = page.PHRASES | setup.PHRASES
"""The phrases that the page shows by itself, before Python has loaded."""

PHRASES = PAGE | game.PHRASES | guide.PHRASES


class Words:
    """The phrases of one language."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._column = LANGUAGES.index(language)

    def __call__(self, key: str, /, **values: object) -> str:
        return PHRASES[key][self._column].format(**values)

    def listed(self, items: Iterable[object], joint: str = "and") -> str:
        """Items as "a, b and c", or with the joint "or"."""
        *rest, last = map(str, items)
        return self(f"list.{joint}", rest=", ".join(rest), last=last) if rest else last

    def page(self) -> dict[str, str]:
        return {key: phrase[self._column] for key, phrase in PAGE.items()}
