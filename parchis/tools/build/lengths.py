"""How long each kind of game takes, measured on games between Medium players.

`python3 -m parchis.tools.build.lengths` renews `app/view/measured_lengths.py`. Run it after a
change to a preset or to the pace of a game.
"""

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from statistics import median

from parchis.ai.levels import best_move
from parchis.app.view import pace
from parchis.engine import Rules
from parchis.engine.board import BOARDS
from parchis.engine.rules import PRESETS
from parchis.match.log import Play, Roll, Start
from parchis.match.match import Match
from parchis.match.table import Seat, Table

PATH = Path(pace.__file__).with_name("measured_lengths.py")
GAMES = 41

# What a person is taken to need, in milliseconds.
TO_ROLL = 1000
_TO_CHOOSE = 2500

_HEAD = '''\
"""Written by `python3 -m parchis.tools.build.lengths`. Do not edit.

By preset, board and players, the median game's rolls, its minutes for one person against the
computer, and its minutes when all are people.
"""

MEDIANS = {
'''


def play(rules: Rules, players: int, seed: int) -> tuple[int, float, float]:
    """A game's rolls, and its minutes for one person and for a table of them."""
    rng, colours = Random(f"length {seed}"), rules.gameboard.spread(players)
    seats = (Seat(colours[0]), *(Seat(colour, level="medium") for colour in colours[1:]))
    match = Match(Table(rules, seats, str(colours[0])), "", "")
    match.append(Start(colours[0]))
    alone, together = (pace.Pace(match, people, 1) for people in (colours[:1], colours))
    rolls, for_one, for_all = 0, 0.0, 0.0
    while not match.is_over:
        state = match.state
        entry: Play | Roll
        if state.counts:
            taken = _TO_CHOOSE if len(state.legal) > 1 else together.before_forced_move()
            made = best_move("medium", state, rng)
            entry = Play(made.step, made.spent)
        else:
            rolls, taken = rolls + 1, TO_ROLL
            entry = Roll(tuple(rng.randint(1, 6) for _ in range(state.dice)))
        for_one += taken if state.turn == colours[0] else alone.before_computer()
        for_all += taken
        match.append(entry)
    for_one += sum(map(sum, alone.beats(0, len(match.log))))
    for_all += sum(map(sum, together.beats(0, len(match.log))))
    return rolls, for_one / 60_000, for_all / 60_000


def measure(table: tuple[str, int, int]) -> tuple[int, ...]:
    preset, board, players = table
    rules = Rules.preset(preset, {"board": board})
    games = [play(rules, players, seed) for seed in range(GAMES)]
    return tuple(round(median(figures)) for figures in zip(*games, strict=True))


def main() -> None:
    tables = [(p, board, n) for p in PRESETS for board in BOARDS for n in range(2, board + 1)]
    rows = []
    with ProcessPoolExecutor() as pool:
        for (preset, board, players), figures in zip(
            tables, pool.map(measure, tables), strict=True
        ):
            rows.append(f'    ("{preset}", {board}, {players}): {figures},\n')
            print(rows[-1], end="", flush=True)
    PATH.write_text(_HEAD + "".join(rows) + "}\n", "utf-8")


if __name__ == "__main__":
    main()
