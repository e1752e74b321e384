"""The tutorial's lessons: a course for each kind of game."""

from typing import NamedTuple

from parchis.engine.rules import PRESETS, Rules
from parchis.match.log import Play, Roll


class Lesson(NamedTuple):
    preset: str
    name: str
    pieces: str
    script: tuple[tuple[str, Roll | Play | None], ...]
    """Each stage's phrase, and the action that ends it. None is any move.

    The rival's stages have no phrase, and it never has a move.
    """


def _roll(*dice: int, stage: str = "roll") -> tuple[str, Roll]:
    return stage, Roll(dice)


def _move(step: int, count: int, stage: str = "move") -> tuple[str, Play]:
    return stage, Play(step, count)


_ANY_MOVE, _BONUS = ("move", None), ("bonus", None)
_OPENING = "yellow=0,0,0,0 red=0,0,0,0"
_NEARLY_HOME = "yellow=69,72,72,72 red=0,0,0,0"
_SPLIT = (
    "yellow=0,0,4,10 red=0,0,0,33",
    (_roll(3, 4), _move(4, 4), _move(10, 3, "second")),
)

_COURSES = {
    "one-die": {
        "nest": (_OPENING, (_roll(5), _move(0, 5))),
        "safe": ("yellow=0,0,4,20 red=0,0,0,33", (_roll(4), _move(4, 4))),
        "capture": ("yellow=0,0,10,26 red=0,0,0,48", (_roll(4), _move(10, 4), _BONUS)),
        "barrier": ("yellow=0,0,20,23 red=0,0,0,55", (_roll(3), _move(20, 3), _roll(4, stage=""))),
        "exact": (
            _NEARLY_HOME,
            (_roll(4), _roll(2, stage=""), _roll(3, stage="again"), _move(69, 3)),
        ),
    },
    "two-dice": {
        "five": (_OPENING, (_roll(5, 3), _move(0, 5), _move(1, 3, "second"))),
        "split": _SPLIT,
        "chase": (
            "yellow=0,0,10,26 red=0,0,0,51",
            (_roll(4, 3), _move(10, 4), _move(14, 3, "second"), _BONUS),
        ),
        "doubles": (
            "yellow=0,0,20,26 red=0,0,0,46",
            (_roll(3, 3), _move(20, 3), _move(23, 3, "second")),
        ),
        "either": (_NEARLY_HOME, (_roll(6, 3), _move(69, 3))),
    },
    "parques": {
        "tries": (
            _OPENING,
            (
                *(_roll(2, 5), _roll(4, 1, stage="again"), _roll(3, 3, stage="last")),
                *(_move(0, 3), _move(0, 3, "second")),
            ),
        ),
        "all": (_OPENING, (_roll(6, 6), _move(0, 6))),
        "split": _SPLIT,
        "stack": ("yellow=0,0,10,26 red=0,0,48,48", (_roll(4, 2), _move(10, 4), ("second", None))),
        "crown": (
            "yellow=9,30,72,72 red=0,0,0,0",
            (
                *(_roll(2, 2), _ANY_MOVE, _ANY_MOVE),
                *(_roll(4, 4, stage="again"), _ANY_MOVE, _ANY_MOVE),
                *(_roll(3, 3, stage="last"), _BONUS),
            ),
        ),
        "finish": ("yellow=68,72,72,72 red=0,0,0,0", (_roll(4), _move(68, 4))),
    },
}

LESSONS = tuple(
    Lesson(preset, name, pieces, script)
    for preset, course in _COURSES.items()
    for name, (pieces, script) in course.items()
)
"""A bookmark holds a lesson's number in these, so new ones go at the end."""


def course(preset: str) -> list[int]:
    """The numbers of its lessons."""
    return [number for number, lesson in enumerate(LESSONS) if lesson.preset == preset]


def first_for(rules: Rules) -> int:
    """The first lesson of the course that has the same dice, and the same way out of the nest."""

    def basics(these: Rules) -> tuple[int, bool]:
        return these.dice, these.exits_on_doubles

    return next(
        course(preset)[0] for preset in _COURSES if basics(PRESETS[preset]) == basics(rules)
    )
