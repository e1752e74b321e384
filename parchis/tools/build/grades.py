"""How accurately each level plays, which is what the review's words for skill are measured by.

`python3 -m parchis.tools.build.grades [GAMES]` renews `app/view/measured_accuracy.py`, and prints
the figures for each table. Run it after a change to Expert's weights or to a level.
"""

import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median, quantiles

from parchis.ai.expert.lookahead import finish
from parchis.ai.expert.review import review
from parchis.app.view import grades
from parchis.engine import opening
from parchis.tools.commands.arena import rules_for
from parchis.tools.commands.whole_games import play

PATH = Path(grades.__file__).with_name("measured_accuracy.py")
LEVELS = ("random", "easy", "medium", "hard")
TABLES = (
    *((preset, n) for preset in ("one-die", "two-dice", "sprint", "parques") for n in (2, 4)),
    ("sprint", 6),
)
GAMES = 24

_HEAD = '''\
"""Written by `python3 -m parchis.tools.build.grades`. Do not edit.

Each level's accuracy in its median game, over {games} games at each table.
"""

'''


def measure(preset: str, players: int, game: int) -> list[tuple[str, float]]:
    """The level and the accuracy of each seat that had enough choices to be graded."""
    rules, rng = rules_for(preset, players), Random(f"grades {preset} {players} {game}")
    colours = rules.gameboard.spread(players)
    levels = {colour: LEVELS[(game + seat) % len(LEVELS)] for seat, colour in enumerate(colours)}
    states, actions = play(opening(rules, colours, rng.choice(colours)), levels, rng)
    reports = finish(review(states, actions, judged=colours)).players
    return [
        (levels[colour], report.skill.accuracy)
        for colour, report in reports.items()
        if report.skill.choices >= grades.ENOUGH_CHOICES
    ]


def _row(name: str, scores: Sequence[tuple[str, float]]) -> str:
    cells = []
    for level in LEVELS:
        own = [accuracy for each, accuracy in scores if each == level]
        low, middle, high = quantiles(own) if len(own) > 1 else [float("nan")] * 3
        cells.append(f"{middle:.2f} ({low:.2f} to {high:.2f})")
    return f"| {name} | {' | '.join(cells)} |"


def main(games: int) -> None:
    print(f"| Median, and the middle half | {' | '.join(LEVELS)} |")
    scores = []
    with ProcessPoolExecutor() as pool:
        for preset, players in TABLES:
            seats = pool.map(measure, [preset] * games, [players] * games, range(games))
            found = [seat for game in seats for seat in game]
            print(_row(f"`{preset}`, {players} players", found), flush=True)
            scores += found
    print(_row("All", scores))
    medians = [median(a for each, a in scores if each == level) for level in LEVELS]
    if not all(round(low, 2) < round(high, 2) for low, high in pairwise([*medians, 1])):
        sys.exit("The levels are not in order, so nothing was written. Measure more games.")
    rows = "".join(f'    "{level}": {m:.2f},\n' for level, m in zip(LEVELS, medians, strict=True))
    PATH.write_text(f"{_HEAD.format(games=games)}MEDIANS = {{\n{rows}}}\n", "utf-8")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else GAMES)
