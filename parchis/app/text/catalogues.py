"""The catalogues that have been opened. Fluent's own library formats their messages."""

import json
from collections.abc import Callable

Argument = str | int
Catalogue = Callable[[str, str, dict[str, Argument]], str]
"""It takes a preset, the id of a message, and the message's arguments."""

SOURCE_LANGUAGE = "en"

opened: dict[str, Catalogue] = {}
"""By language. The browser adds each before it is used, and elsewhere they come from `sources`."""


def add(language: str, formatter: Callable[[str], str]) -> None:
    """Open the browser's catalogue, which takes JSON and fails with JavaScript's own errors."""

    def formatted(preset: str, key: str, values: dict[str, Argument]) -> str:
        try:
            return formatter(json.dumps([preset, key, values]))
        except Exception as error:
            # A key may come from a damaged save, which its reader knows by this error.
            raise KeyError(key) from error

    opened[language] = formatted


def catalogue(language: str) -> Catalogue:
    if language not in opened:
        from . import sources

        opened[language] = sources.read(language)
    return opened[language]
