"""The board as it will be laid out, as data, so that the page can show it without Python."""

from itertools import product
from typing import Any

from parchis.app.boundary.board import PiecesPreview, Previews
from parchis.app.boundary.storage import SettingValues
from parchis.engine.board import PIECES
from parchis.engine.positions import opening
from parchis.engine.rules import SWITCHES, Rules

from .scene import Scene, unsafe

SHOWN = ("board", "pieces_out", "barriers", "stacking", "safe_squares", "safe_starts")
"""The switches that can be seen on a board before the first roll."""


def settings(rules: Rules) -> SettingValues:
    return {name: getattr(rules, name) for name in SHOWN}


def variants() -> Previews:
    """Each part of the picture, for each of the settings that give it."""
    openings = _cases("board", "pieces_out", "barriers", "stacking")
    return {
        "pieces": [_pieces(when, rules) for when, rules in openings],
        "squares": [
            {"when": when, "unsafe": unsafe(rules)}
            for when, rules in _cases("board", "safe_squares", "safe_starts")
        ],
    }


def _cases(*names: str) -> list[tuple[SettingValues, Rules]]:
    choices = product(*(SWITCHES[name].options for name in names))
    cases: list[dict[str, Any]] = [dict(zip(names, values, strict=True)) for values in choices]
    return [(when, Rules(**when)) for when in cases]


def _pieces(when: SettingValues, rules: Rules) -> PiecesPreview:
    scene = Scene.of(opening(rules, rules.colours, rules.colours[0]).pieces).draw(rules)
    return {
        "when": when,
        "spots": [(piece["at"], piece["radius"]) for piece in scene["pieces"][:PIECES]],
        "barriers": [pair for pair in scene["barriers"] if max(pair) < PIECES],
    }
