"""How each person's play changes over their games."""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt

from parchis.app.boundary.dialogs import Trend
from parchis.app.saved.ratings import Performance
from parchis.app.text import Words

from .grades import ENOUGH_CHOICES, GRADES, grade, height

_SHOWN = 20
_LATELY, _BEFORE, _FEWEST = 5, 10, 3
"""The latest games are set against those before them, once there are a few of each."""
_SPREAD = 0.2
"""The standard deviation of one level's accuracy from game to game."""
_SURE = 1.65
"""Standard errors. Play that has not changed is called better, or worse, one time in 20."""


def trends(played: Sequence[Performance], words: Words, key: str = "") -> list[Trend]:
    """Of all who have a graded game, or only of those who played the game with a key."""
    wanted = {each.person for each in played if key in ("", each.key)}
    people: defaultdict[str, list[Performance]] = defaultdict(list)
    for each in played:
        if each.person in wanted and each.choices >= ENOUGH_CHOICES:
            people[each.person].append(each)
    return [_trend(games, words) for games in sorted(people.values(), key=len, reverse=True)]


def _trend(games: list[Performance], words: Words) -> Trend:
    scores = [each.accuracy for each in games]
    recent = min(_LATELY, len(scores) // 2) if len(scores) >= 2 * _FEWEST else len(scores)
    lately, before = scores[-recent:], scores[:-recent][-_BEFORE:]
    so_far = words("trend-lately", n=recent, grade=grade(_mean(lately)))
    shown = [words(f"grade-{grade(score)}") for score in scores[-_SHOWN:]]
    return {
        "name": games[-1].name,
        "verdict": " ".join([so_far, words(f"trend-{_change(lately, before)}")]),
        "heights": [round(height(score) / (len(GRADES) - 1), 2) for score in scores[-_SHOWN:]],
        "label": words("trend-label", grades=", ".join(shown)),
    }


def _change(lately: list[float], before: list[float]) -> str:
    if not before:
        return "early"
    gain = _mean(lately) - _mean(before)
    if abs(gain) < _SURE * _SPREAD * sqrt(1 / len(lately) + 1 / len(before)):
        return "steady"
    return "better" if gain > 0 else "worse"


def _mean(scores: list[float]) -> float:
    return sum(scores) / len(scores)
