"""How long a game will take, and what to tell whoever is choosing its rules."""

from collections.abc import Mapping, Sequence

from parchis.app.boundary.page_data import Duration, Lengths
from parchis.app.text import Words
from parchis.engine.rules import PRESETS, SWITCHES, Rules, Value

from .measured_lengths import MEDIANS
from .titles import Title

_Cases = Sequence[Mapping[str, Sequence[Value]]]
"""It is so when all the values of any one case are among those that it lists."""

_MANY = {"players": (5, 6, 7, 8)}
_LONG: _Cases = [{**_MANY, "pieces_to_win": (3, 4)}]

# In a crowd, captures undo the race as fast as it is run. Only a bonus or a crown makes up for it.
_NO_BONUS = {**_MANY, "capture_bonus": (False,)}
_ENDLESS: _Cases = [
    {**_NO_BONUS, "penalty": [p for p in SWITCHES["penalty"].options if p != "crown"]},
    {**_NO_BONUS, "roll_again": (False,)},
    {**_NO_BONUS, "third_repeat_ends_turn": (False,)},
]

_SHORTEST = min(PRESETS, key=lambda preset: sum(m[0] for k, m in MEDIANS.items() if k[0] == preset))


def notes(rules: Rules, players: int, words: Words) -> list[str]:
    """For a table of people: the length, then any warning, and any shorter game to suggest."""
    values = {**rules.values(), "players": players}

    def holds(cases: _Cases) -> bool:
        return any(all(values[name] in case[name] for name in case) for case in cases)

    def time(preset: str) -> str:
        return _duration(preset, rules.board, max(players, 2))["people"]

    preset = rules.nearest_preset()[0]
    if holds(_ENDLESS):
        said = [words("length-endless")]
    else:
        key = "length-people-standard" if Title.of(rules).house else "length-people"
        said = [words(key, time=time(preset))]
    if holds(_LONG):
        shortest = words(f"setting-preset-{_SHORTEST}")
        said.append(words("length-suggest", preset=shortest, time=time(_SHORTEST)))
    return said


def page_data() -> Lengths:
    return {
        "durations": {" ".join(map(str, game)): _duration(*game) for game in MEDIANS},
        "endless": _ENDLESS,
        "long": _LONG,
        "shortest": _SHORTEST,
    }


def _duration(preset: str, board: int, players: int) -> Duration:
    _, alone, people = MEDIANS[preset, board, players]
    return {"alone": _rounded(alone), "people": _rounded(people)}


def _rounded(minutes: int) -> str:
    """No finer than the games vary. The units are the same in every language."""
    step = 1 if minutes < 20 else 5 if minutes < 60 else 15
    hours, minutes = divmod(step * round(minutes / step), 60)
    return "\xa0".join(f"{n}\xa0{unit}" for n, unit in ((hours, "h"), (minutes, "min")) if n)
