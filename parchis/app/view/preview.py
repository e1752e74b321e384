"""The board as it will be laid out, as data, so that the page can show it without Python."""

from itertools import product
from typing import Any

from parchis.app.boundary import frame
from parchis.app.boundary.board import Previews
from parchis.app.boundary.storage import SettingValues
from parchis.engine.board import Colour
from parchis.engine.positions import opening
from parchis.engine.rules import SWITCHES, Rules

from .scene import Scene, unsafe

SHOWN = ("pieces_out", "barriers", "safe_squares", "safe_starts")
"""The switches that can be seen on a board before the first roll."""


def settings(rules: Rules) -> SettingValues:
    return {name: getattr(rules, name) for name in SHOWN}


def variants() -> Previews:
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


def _cases(*names: str) -> list[tuple[SettingValues, Rules]]:
    choices = product(*(SWITCHES[name].options for name in names))
    cases: list[dict[str, Any]] = [dict(zip(names, values, strict=True)) for values in choices]
    return [(when, Rules(**when)) for when in cases]


def _scene(rules: Rules) -> frame.Scene:
    return Scene.of(opening(rules, rules.colours, Colour.YELLOW).pieces).draw(rules)
