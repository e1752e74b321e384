"""Skill and luck in plain words. Skill is graded by how the computer's levels score."""

from bisect import bisect

from parchis.app.text import Words

from .measured_accuracy import MEDIANS

ENOUGH_CHOICES = 8
"""With fewer, one roll would decide the grade."""

_TYPICAL = {**MEDIANS, "expert": 1.0}
GRADES = tuple(_TYPICAL)
"""Each is named for the level that typically earns it, the lowest first."""

_LUCK = ("very_bad", "bad", "ordinary", "good", "very_good")
_LUCK_LIMITS = (-1.5, -0.75, 0.75, 1.5)
"""In standard deviations."""


def height(accuracy: float) -> float:
    """An accuracy on the scale of the grades: 2 is typical of the third, and 2.5 halfway on."""
    marks = list(_TYPICAL.values())
    above = min(max(bisect(marks, accuracy), 1), len(marks) - 1)
    part = (accuracy - marks[above - 1]) / (marks[above] - marks[above - 1])
    return max(0, above - 1 + part)


def grade(accuracy: float) -> str:
    return GRADES[round(height(accuracy))]


def skill_word(accuracy: float, choices: int, words: Words) -> str:
    return words(f"grade-{grade(accuracy)}" if choices >= ENOUGH_CHOICES else "grade-unknown")


def luck(total: float, usual: float) -> str:
    """The end of a phrase's key."""
    return _LUCK[bisect(_LUCK_LIMITS, total / usual if usual else 0)]
