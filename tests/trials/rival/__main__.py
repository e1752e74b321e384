"""Expert against the Expert of release 26fd481, at depth 2.

The games are those of `arena` with that release seated as a program, move for move, but the rival
is compiled, which is some fifty times as fast. The first games are also played through the real
program, and must be the same.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from functools import partial

from parchis.engine import opening
from parchis.engine.rules import PRESETS
from parchis.tools.build.node import ROOT
from parchis.tools.commands.arena import play_game, seating, wilson
from parchis.tools.commands.jobs import shared
from parchis.tools.commands.seats import Programs, seated
from parchis.tools.compiled import player
from parchis.tools.compiled.records import game_of, position_of
from parchis.tools.compiled.search import workspace

from .evaluator import RELEASE, network
from .search import choose

TABLES = {
    "one-die-duel": ("one-die", 2),
    "two-dice-duel": ("two-dice", 2),
    "one-die-table": ("one-die", 4),
    "two-dice-table": ("two-dice", 4),
}


def play(table, seed, checked, folder, numbers):
    preset, players = TABLES[table]
    entrants, net, work = ["expert", *["old"] * (players - 1)], network(table), workspace()
    rules = PRESETS[preset]
    colours = seating(rules, players)
    compiled = game_of(opening(rules, colours, colours[0]))

    def old(state, game):
        if len(state.legal) == 1:
            return state.legal[0]
        return player.engines_move(state, choose(compiled, net, position_of(state), work))

    def checking(real, state, game):
        made = real(state, game)
        assert made == old(state, game), state
        return made

    program = Programs({"old": f'cd "{folder}" && "{sys.executable}" -m parchis engine'})
    with seated(entrants, program, numbers.stop) as seats:
        for number in numbers:
            rival = partial(checking, seats["old"]) if number < checked else old
            places = play_game(rules, entrants, seats | {"old": rival}, seed, 2, number)
            yield places[0] == "expert"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(TABLES), help=", ".join(TABLES))
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--checked", type=int, default=8, help="games with the real program too")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        tree = subprocess.check_output(["git", "archive", RELEASE, "parchis"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=tree, check=True)
        for table in options.tables:
            began, job = (
                time.monotonic(),
                partial(play, table, options.seed, options.checked, folder),
            )
            wins = sum(shared(job, options.games, options.jobs))
            low, high = wilson(wins, options.games)
            print(
                f"{table}: {wins} of {options.games}, {wins / options.games:.1%} "
                f"({low:.1%} to {high:.1%}), in {time.monotonic() - began:.0f} s",
                flush=True,
            )


if __name__ == "__main__":
    main()
