"""The games that each network practises: mostly its preset, and some of all else that it serves."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from parchis.ai.expert.evaluator import network_name
from parchis.engine import Colour, Rules, State, opening
from parchis.engine.board import BOARDS, board_for
from parchis.engine.rules import PRESETS, SWITCHES


class Kind(NamedTuple):
    share: int
    """Of the positions learned from, in 100."""
    presets: tuple[str, ...]
    players: tuple[int, ...]
    house_rules: bool = False
    """Whether any switch may differ, the board among them, and the seats may be any."""
    for_places: bool = False


_SWITCH_CHANGED = 0.15
_CROWDS = (5, 6, 6, 6, 7, 8, 8)


def _duels(preset: str, *cousins: str) -> tuple[Kind, ...]:
    return (
        Kind(76, (preset,), (2,)),
        Kind(8, cousins or (preset,), (2,)),
        Kind(16, (preset, *cousins), (2,), house_rules=True),
    )


def _tables(preset: str, *cousins: str, crowds: int = 10) -> tuple[Kind, ...]:
    return (
        Kind(66 - crowds, (preset,), (4,)),
        Kind(crowds, (preset, preset, *cousins), _CROWDS),
        Kind(12, (preset, *cousins), (3, 3, 4) if cousins else (3,)),
        Kind(10, (preset, preset, *cousins), (3, 4, 4, 4, 6), for_places=True),
        Kind(12, (preset, *cousins), (3, 4, 4, 4, 5, 6, 8), house_rules=True),
    )


def _teams(*presets: str) -> tuple[Kind, ...]:
    return (
        Kind(64, presets, (4,)),
        Kind(16, presets, (6, 6, 8)),
        Kind(20, presets, (4, 4, 6, 8), house_rules=True),
    )


MIXES = {
    "one-die-duel": _duels("one-die", "traditional"),
    "one-die-table": _tables("one-die", "traditional"),
    "one-die-teams": _teams("one-die", "one-die", "traditional"),
    "two-dice-duel": _duels("two-dice", "fast"),
    "two-dice-table": _tables("two-dice", "fast"),
    "two-dice-teams": _teams("two-dice", "two-dice", "fast", "sprint", "parques"),
    "sprint-duel": _duels("sprint"),
    "sprint-table": _tables("sprint", crowds=26),
    "parques-duel": _duels("parques"),
    "parques-table": _tables("parques"),
}


def openings(network: str, kind: Kind, rng: Random) -> Iterator[State]:
    """Endless games of a kind, of those that a network judges."""
    while True:
        players = rng.choice(kind.players)
        rules = replace(
            PRESETS[rng.choice(kind.presets)],
            board=board_for(players).arms,
            teams=network.endswith("teams"),
            play_for_places=kind.for_places,
        )
        if kind.house_rules:
            rules = _with_house_rules(rules, rng)
        colours = rules.gameboard.spread(players)
        if kind.house_rules or players % 2:
            colours = _any_seats(rules, players, rng)
        state = opening(rules, colours, rng.choice(colours))
        if network_name(state) == network:
            yield state


def _with_house_rules(rules: Rules, rng: Random) -> Rules:
    options = {name: switch.options for name, switch in SWITCHES.items()}
    options["board"] = tuple(arms for arms in BOARDS if arms >= rules.board)
    del options["teams"]
    changed = [name for name in options if rng.random() < _SWITCH_CHANGED]
    house = {name: rng.choice(options[name]) for name in changed}
    return Rules(**rules.values() | house)  # type: ignore[arg-type]


def _any_seats(rules: Rules, players: int, rng: Random) -> tuple[Colour, ...]:
    board = rules.gameboard
    if not rules.teams:
        return tuple(rng.sample(board.colours, players))
    halves = rng.sample(board.colours[: board.arms // 2], players // 2)
    return (*halves, *map(board.opposite, halves))
