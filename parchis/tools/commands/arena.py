"""Computer levels playing each other, with rotated seats and seeded dice."""

import math
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from multiprocessing import Pool
from random import Random
from typing import Literal

from parchis.ai.expert.search import page_depth
from parchis.ai.levels import LEVELS, best_move, playing
from parchis.engine import Colour, InputError, Rules, opening
from parchis.engine.board import COLOURS, board_for
from parchis.engine.errors import shown
from parchis.engine.notation import parse_rules, write_rules
from parchis.engine.positions import check_colours
from parchis.engine.turn import after_move, after_roll

ENTRANTS = ("random", *LEVELS)

Depth = int | Literal["page"] | None
"""Expert's search: so many levels, as deep as the page goes, or its usual depth."""


def rules_for(text: str, players: int) -> Rules:
    """Read rules. Unless they name a board, it is the smallest that seats the players."""
    if not 2 <= players <= len(COLOURS):
        raise InputError(f"the arena takes 2 to {len(COLOURS)} levels, not {players}")
    preset, *house = text.split(",")
    return parse_rules(",".join([preset, f"board={board_for(players).arms}", *house]))


def seating(rules: Rules, players: int) -> tuple[Colour, ...]:
    """The colours that play, spread evenly round the board."""
    if players > rules.board:
        raise InputError(f"the board for {rules.board} cannot seat {players} players")
    if rules.teams and players % 2:
        raise InputError(f"teams need at least four colours, in pairs: {players} cannot pair up")
    colours = rules.gameboard.spread(players)
    check_colours(rules, colours)
    return colours


def play_game(rules: Rules, levels: Sequence[str], seed: int, depth: Depth, game: int) -> list[str]:
    """Play one game of a series, and return the level or the team's levels that won it."""
    colours = seating(rules, len(levels))
    seats = {colour: levels[(i + game) % len(levels)] for i, colour in enumerate(colours)}
    dice, noise = Random(f"dice {seed} {game}"), Random(f"noise {seed} {game}")
    state = opening(rules, colours, colours[0])
    looks = page_depth(state) if depth == "page" else depth
    while state.turn is not None and not state.places:
        level = seats[state.turn]
        if not state.counts:
            state = after_roll(state, tuple([dice.randint(1, 6) for _ in range(state.dice)]))
            continue
        if level == "random":
            made = noise.choice(state.legal)
        else:
            made = best_move(level, state, noise, looks)
        state = after_move(state, made)
    return [seats[colour] for colour in state.winners]


def play_series(
    rules: Rules, levels: Sequence[str], games: int, seed: int, jobs: int = 1, depth: Depth = None
) -> Iterator[list[str]]:
    """Each game's winners. The results depend on the seed, and not on the number of jobs."""
    for level in levels:
        if level not in ENTRANTS:
            raise InputError(f"unknown level {shown(level)}: use one of {', '.join(ENTRANTS)}")
    play = partial(play_game, rules, levels, seed, depth)
    if jobs == 1:
        yield from map(play, range(games))
    else:
        with Pool(jobs) as pool:
            yield from pool.imap(play, range(games), chunksize=10)


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval of a win rate."""
    z = 1.96
    centre = (wins + z * z / 2) / (games + z * z)
    half = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0.0, centre - half), min(1.0, centre + half)


def run(
    rules: Rules, levels: Sequence[str], games: int, seed: int, jobs: int, depth: Depth
) -> None:
    wins: Counter[str] = Counter()
    began = time.perf_counter()
    live = sys.stderr.isatty()
    every = max(1, games // (100 if live else 10))
    for played, winners in enumerate(play_series(rules, levels, games, seed, jobs, depth), 1):
        wins.update(set(winners))
        if played % every == 0:
            print(f"{played}/{games} games", end="\r" if live else "\n", file=sys.stderr)
    speed = games / (time.perf_counter() - began)

    setting = f"seed {seed}, depth {depth}" if depth else f"seed {seed}"
    print(f"{write_rules(rules)}: {games} games, {setting}, {speed:.1f} games a second")
    print(f"{'level':<8}{'seats':>6}{'wins':>8}{'rate':>8}   95% interval")
    for level, seats in Counter(levels).items():
        low, high = wilson(wins[level], games)
        rate = wins[level] / games
        print(f"{level:<8}{seats:>6}{wins[level]:>8}{rate:>8.1%}   {low:.1%} to {high:.1%}")
    for level in dict.fromkeys(levels):
        if (stand_in := playing(level, rules)) != level:
            print(f"{level} has not learned these rules, so {stand_in} made its moves")
