"""The board as it will be laid out, as data, so that the page can show it without Python."""

from itertools import product

from parchis.app.effects import Json
from parchis.engine.board import COLOURS, Colour
from parchis.engine.positions import opening
from parchis.engine.rules import SWITCHES, Rules

from .scene import Scene, unsafe

SHOWN = ("pieces_out", "barriers", "safe_squares", "safe_starts")
"""The switches that can be seen on a board before the first roll."""


def settings(rules: Rules) -> Json:
    return {name: getattr(rules, name) for name in SHOWN}


def variants() -> Json:
    """Each part of the picture, for each of the settings that give it."""
    return {
        "scenes": [
            {"when": when, **_scene(rules)} for when, rules in _cases("pieces_out", "barriers")
        ],
        "squares": [
            {"when": when, "unsafe": unsafe(rules)}
            for when, rules in _cases("safe_squares", "safe_starts")
        ],
    }


def _cases(*names: str) -> list[tuple[Json, Rules]]:
    choices = product(*(SWITCHES[name].options for name in names))
    cases: list[Json] = [dict(zip(names, values, strict=True)) for values in choices]
    return [(when, Rules(**when)) for when in cases]


def _scene(rules: Rules) -> Json:
    return Scene.of(opening(rules, COLOURS, Colour.YELLOW).pieces).draw(rules)
