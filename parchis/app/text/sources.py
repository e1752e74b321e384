"""The catalogues in a clone, for CPython. The browser has web/src/text/catalogue.js."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Resource

from .catalogues import SOURCE_LANGUAGE, Argument, Catalogue

FOLDER = Path(__file__).resolve().parents[3] / "locales"
LANGUAGES = tuple(sorted(path.stem for path in FOLDER.glob("*.ftl")))


def read(language: str) -> Catalogue:
    usual = _bundle(language)
    regions = (_bundle(each) for each in LANGUAGES if each.startswith(f"{language}-"))
    by_preset = {
        _format(bundle, "language-preset", {}): bundle
        for bundle in regions
        if bundle.has_message("language-preset")
    }
    return lambda preset, key, values: _format(by_preset.get(preset, usual), key, values)


@cache
def parsed(language: str) -> Resource:
    return FluentResource((FOLDER / f"{language}.ftl").read_text("utf-8-sig"))


def _bundle(language: str) -> FluentBundle:
    functions: dict[str, Any] = {"MATCH": _match}
    bundle = FluentBundle([language], functions, use_isolating=False)
    for layer in (SOURCE_LANGUAGE, language.partition("-")[0], language):
        bundle.add_resource(parsed(layer), allow_overrides=True)
    return bundle


def _format(bundle: FluentBundle, key: str, values: dict[str, Argument]) -> str:
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, values)
    if errors:
        raise LookupError(f"{key}: {errors[0]}")
    return str(text)


def _match(text: str, **patterns: str) -> str:
    found = (name for name, pattern in patterns.items() if re.search(pattern, text.lower()))
    return next(found, "other")
