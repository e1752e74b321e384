"""How long each kind of game takes, measured on games between Medium players.

`python3 -m parchis.tools.build.lengths` renews `app/view/measured_lengths.py`. Run it after a
change to a preset or to the pace of a game.
"""

from pathlib import Path
from random import Random
from statistics import median

from parchis.ai.levels import best_move
from parchis.app.activities.turn_loop import COMPUTER_WAIT, FORCED_WAIT
from parchis.app.view import frames
from parchis.engine import Rules, move, opening, roll
from parchis.engine.board import BOARDS
from parchis.engine.rules import PRESETS

PATH = Path(frames.__file__).with_name("measured_lengths.py")
GAMES = 41

# What a person is taken to need, in milliseconds.
_TO_ROLL = 1000
_TO_CHOOSE = 2500

_HEAD = '''\
"""Written by `python3 -m parchis.tools.build.lengths`. Do not edit.

By preset, board and players, the median game's rolls, its minutes for one person against the
computer, and its minutes when all are people.
"""

MEDIANS = {
'''


def play(rules: Rules, players: int, seed: int) -> tuple[int, float, float]:
    rng, colours = Random(f"length {seed}"), rules.gameboard.spread(players)
    state = opening(rules, colours, colours[0])
    rolls = shown = by_people = by_computer = 0
    while state.turn is not None:
        by_computer += COMPUTER_WAIT
        if state.counts:
            by_people += _TO_CHOOSE if len(state.legal) > 1 else FORCED_WAIT
            made = best_move("medium", state, rng)
            state, events = move(state, made.step, made.spent)
        else:
            rolls, by_people = rolls + 1, by_people + _TO_ROLL
            state, events = roll(state, [rng.randint(1, 6) for _ in range(state.dice)])
        shown += sum(map(frames.duration, events))
    alone = shown + (by_people + by_computer * (players - 1)) / players
    return rolls, alone / 60_000, (shown + by_people) / 60_000


def measure(rules: Rules, players: int) -> tuple[int, ...]:
    games = [play(rules, players, seed) for seed in range(GAMES)]
    return tuple(round(median(figures)) for figures in zip(*games, strict=True))


def main() -> None:
    rows = []
    for preset in PRESETS:
        for board in BOARDS:
            for players in range(2, board + 1):
                figures = measure(Rules.preset(preset, {"board": board}), players)
                rows.append(f'    ("{preset}", {board}, {players}): {figures},\n')
                print(rows[-1], end="", flush=True)
    PATH.write_text(_HEAD + "".join(rows) + "}\n", "utf-8")


if __name__ == "__main__":
    main()
