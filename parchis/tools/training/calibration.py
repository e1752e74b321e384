"""Checks the coach's numbers on games that Expert plays against itself at depth 1."""

import math
import sys
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from parchis.ai.expert.lookahead import finish, lookahead
from parchis.ai.expert.review import review
from parchis.engine import Rules, opening
from parchis.engine.notation import write_rules
from parchis.tools.commands.arena import seating
from parchis.tools.commands.whole_games import play

BANDS = 10
"""Chances are rounded to the nearest tenth, so that one band is 65% to 75%."""


class Estimate(NamedTuple):
    mean: float
    error: float
    """Half the width of the 95% interval."""


class Band(NamedTuple):
    positions: int
    rated: float
    won: Estimate


class Calibration(NamedTuple):
    bands: list[Band]
    luck: Estimate | None
    """The first colour's, a game."""


def measure(rules: Rules, players: int, games: int, reviews: int, seed: int) -> Calibration:
    rated = [0.0] * (BANDS + 1)
    seen = [[0] * games for _ in rated]
    won = [[0.0] * games for _ in rated]
    colours, luck = seating(rules, players), []
    for game in range(games):
        rng = Random(f"calibration {seed} {game}")
        start = opening(rules, colours, rng.choice(colours))
        states, actions = play(start, dict.fromkeys(colours, "expert"), rng, depth=1)
        ahead = lookahead(start)
        results = ahead.evaluate(states[-1])
        for chances in [ahead.evaluate(state) for state in states[:-1] if not state.counts]:
            for colour in colours:
                band = round(chances[colour] * BANDS)
                rated[band] += chances[colour]
                seen[band][game] += 1
                won[band][game] += results[colour]
        if game < reviews:
            reviewed = finish(review(states, actions, left_out=range(len(actions))))  # Luck alone.
            luck.append(reviewed.players[colours[0]].luck)
        if (game + 1) % max(1, games // 10) == 0:
            print(f"{game + 1}/{games} games", file=sys.stderr)
    bands = [
        Band(sum(counts), total / sum(counts), _ratio(wins, counts))
        for total, counts, wins in zip(rated, seen, won, strict=True)
        if any(counts)
    ]
    return Calibration(bands, _ratio(luck, [1] * len(luck)) if len(luck) > 1 else None)


def _ratio(totals: Sequence[float], counts: Sequence[int]) -> Estimate:
    """The positions of one game share its result, so the interval takes games as its samples."""
    mean = sum(totals) / sum(counts)
    squares = sum((total - mean * count) ** 2 for total, count in zip(totals, counts, strict=True))
    return Estimate(mean, 1.96 * math.sqrt(squares * len(counts) / (len(counts) - 1)) / sum(counts))


def run(rules: Rules, players: int, games: int, reviews: int, seed: int) -> None:
    bands, luck = measure(rules, players, games, reviews, seed)
    print(f"{write_rules(rules)}: {players} players, {games} games, seed {seed}")
    print(f"{'positions':>9}{'rated':>8}{'won':>8}   95% interval")
    for positions, rated, (won, error) in bands:
        low, high = max(0, won - error), min(1, won + error)
        print(f"{positions:>9}{rated:>8.1%}{won:>8.1%}   {low:.1%} to {high:.1%}")
    if luck:
        print(
            f"yellow's luck in {min(games, reviews)} games: {luck.mean:+.1%} a game, "
            f"95% interval {luck.mean - luck.error:+.1%} to {luck.mean + luck.error:+.1%}"
        )
