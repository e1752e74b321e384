"""Computer levels and outside programs playing each other, with rotated seats and seeded dice."""

import math
import sys
import time
from collections import Counter
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from functools import partial
from random import Random
from statistics import fmean
from typing import Literal

from parchis.ai.expert.search import page_depth
from parchis.engine import Colour, InputError, Rules, opening
from parchis.engine.board import COLOURS, board_for
from parchis.engine.notation import parse_rules, write_rules
from parchis.engine.positions import check_colours
from parchis.engine.turn import after_move, after_roll

from .jobs import shared
from .program import ProgramError
from .seats import Game, Programs, Seat, check, seated

NO_PROGRAMS = Programs()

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


def play_game(
    rules: Rules,
    entrants: Sequence[str],
    seats: Mapping[str, Seat],
    seed: int,
    depth: Depth,
    number: int,
) -> list[str]:
    """Play one game of a series, and return the entrants that took a place, in order.

    They are the winner, the winning team, or in a game for places everyone.
    """
    colours = seating(rules, len(entrants))
    names = {colour: entrants[(i + number) % len(entrants)] for i, colour in enumerate(colours)}
    dice = Random(f"dice {seed} {number}")
    state = opening(rules, colours, colours[0])
    looks = page_depth(state) if depth == "page" else depth
    game = Game(state, [], Random(f"noise {seed} {number}"), looks)
    while state.turn is not None:
        if state.counts:
            made = seats[names[state.turn]](state, game)
            game.history.append(made)
            state = after_move(state, made)
        else:
            rolled = tuple([dice.randint(1, 6) for _ in range(state.dice)])
            game.history.append(rolled)
            state = after_roll(state, rolled)
    return [names[colour] for colour in state.places]


def _play_games(
    rules: Rules,
    entrants: Sequence[str],
    seed: int,
    depth: Depth,
    programs: Programs,
    numbers: range,
) -> Generator[list[str], None, None]:
    with seated(entrants, programs, numbers.stop) as seats:
        for number in numbers:
            try:
                yield play_game(rules, entrants, seats, seed, depth, number)
            except ProgramError as error:
                raise ProgramError(f"in game {number + 1} of seed {seed}, {error}") from None


def play_series(
    rules: Rules,
    entrants: Sequence[str],
    games: int,
    seed: int,
    jobs: int = 1,
    depth: Depth = None,
    programs: Programs = NO_PROGRAMS,
) -> Generator[list[str], None, None]:
    """Each game's places. The results depend on the seed, and not on the number of jobs."""
    check(entrants, programs)
    seating(rules, len(entrants))
    return shared(partial(_play_games, rules, entrants, seed, depth, programs), games, jobs)


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval of a win rate."""
    z = 1.96
    centre = (wins + z * z / 2) / (games + z * z)
    half = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0.0, centre - half), min(1.0, centre + half)


def average_place(results: Counter[tuple[str, ...]], entrant: str) -> tuple[float, float]:
    """The mean, and half its 95% interval. A game is one sample, since its seats share places."""
    places = [
        fmean(place for place, name in enumerate(order, 1) if name == entrant) for order in results
    ]
    mean = fmean(places, results.values())
    variance = fmean([(place - mean) ** 2 for place in places], results.values())
    return mean, 1.96 * math.sqrt(variance / max(1, results.total() - 1))


def run(
    rules: Rules,
    entrants: Sequence[str],
    games: int,
    seed: int,
    jobs: int,
    depth: Depth,
    programs: Programs = NO_PROGRAMS,
) -> None:
    results: Counter[tuple[str, ...]] = Counter()
    began = time.perf_counter()
    live = sys.stderr.isatty()
    every = max(1, games // (100 if live else 10))
    with closing(play_series(rules, entrants, games, seed, jobs, depth, programs)) as series:
        for played, places in enumerate(series, 1):
            results[tuple(places)] += 1
            if played % every == 0:
                print(f"{played}/{games} games", end="\r" if live else "\n", file=sys.stderr)
    speed = games / (time.perf_counter() - began)

    setting = f"seed {seed}, depth {depth}" if depth else f"seed {seed}"
    print(f"{write_rules(rules)}: {games} games, {setting}, {speed:.1f} games a second")
    _print_table(rules, entrants, results)


def _print_table(rules: Rules, entrants: Sequence[str], results: Counter[tuple[str, ...]]) -> None:
    for_places = rules.play_for_places and not rules.teams
    games, first = results.total(), 2 if rules.teams else 1
    width = max(8, *map(len, entrants))
    heading = f"{'level':<{width}}{'seats':>6}{'wins':>8}{'rate':>8}   {'95% interval':<19}"
    print(f"{heading}average place" if for_places else heading.rstrip())
    for entrant, seats in Counter(entrants).items():
        wins = sum(count for order, count in results.items() if entrant in order[:first])
        interval = "{:.1%} to {:.1%}".format(*wilson(wins, games))
        row = f"{entrant:<{width}}{seats:>6}{wins:>8}{wins / games:>8.1%}   {interval:<19}"
        if for_places:
            row += "{:.2f} +/- {:.2f}".format(*average_place(results, entrant))
        print(row.rstrip())
