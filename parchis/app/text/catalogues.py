"""The catalogues that have been opened. Fluent's own library formats their messages."""

from collections.abc import Callable

Argument = str | int
Catalogue = Callable[[str, str, dict[str, Argument]], str]
"""It takes a preset, the id of a message, and the message's arguments."""

SOURCE_LANGUAGE = "en"

opened: dict[str, Catalogue] = {}
"""By language. The browser adds each before it is used, and elsewhere they come from `sources`."""


def catalogue(language: str) -> Catalogue:
    if language not in opened:
        from . import sources

        opened[language] = sources.read(language)
    return opened[language]
