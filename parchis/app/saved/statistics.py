"""Statistics, added up from the summaries of the saved games."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import cast

from parchis.ai.levels import LEVELS
from parchis.app.boundary import Effect, effects
from parchis.app.boundary.dialogs import PlayerStatistics
from parchis.app.boundary.storage import ListedGame
from parchis.app.text import Words
from parchis.app.view.score import tables_of_wins
from parchis.app.view.titles import Title
from parchis.engine.board import BOARDS, USUAL_BOARD, Colour
from parchis.engine.errors import InputError
from parchis.engine.rules import PRESETS

from .settings import Settings
from .summary import Summary

_ENOUGH = 30
"""Dice. With fewer, the chi-square test means little."""
_MOST_PLAYERS = 12


def statistics(games: list[ListedGame], settings: Settings) -> Effect:
    words = settings.words
    results: defaultdict[tuple[str, Title], Counter[bool]] = defaultdict(Counter)
    counts: defaultdict[str, list[int]] = defaultdict(lambda: [0] * 8)
    for game in games:
        try:
            summary = cast(Summary, game["summary"])
            players = list(_players(summary, words))
            if (kind := _kind(summary)) and summary["first"]:
                results[kind][summary["own"] in summary["first"]] += 1
        except (LookupError, TypeError, ValueError, InputError):
            continue  # A damaged game must not hide the others.
        for name, numbers in players:
            counts[name] = [a + b for a, b in zip(counts[name], numbers, strict=True)]

    titles = [Title(preset, house) for preset in PRESETS for house in (False, True)]
    order = [(rival, title) for rival in (*LEVELS, "online") for title in titles]
    busiest = sorted(counts, key=lambda name: -sum(counts[name][:6]))[:_MOST_PLAYERS]
    return effects.Statistics(
        groups=tables_of_wins(games, settings),
        results=[_result(*kind, results[kind], words) for kind in order if kind in results],
        players=[_player(name, counts[name], words) for name in busiest],
    )


def unevenness(faces: Sequence[int]) -> float:
    """How often fair dice come out at least this uneven: chi-square, with 5 degrees of freedom."""
    expected = sum(faces) / 6
    x = sum((count - expected) ** 2 / expected for count in faces)
    return math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)


def _kind(summary: Summary) -> tuple[str, Title] | None:
    """The strongest rival and the rules, for a game that was one person's on this device."""
    if summary["own"] is None:
        return None
    board = BOARDS[summary.get("board", USUAL_BOARD.arms)]
    partner = str(board.opposite(Colour.parse(summary["own"]))) if summary["teams"] else None
    levels = {level for colour, _, level in summary["seats"] if colour != partner}
    rival = next((level for level in reversed(LEVELS) if level in levels), "")
    return "online" if summary["online"] else rival, Title(summary["preset"], summary["house"])


def _players(summary: Summary, words: Words) -> Iterator[tuple[str, list[int]]]:
    for colour, name, level in summary["seats"]:
        if level:
            name = words("stats-computer")
        elif colour == summary["own"]:
            name = words("you")
        faces, captures = summary["tally"][colour]
        numbers = [int((faces + captures)[index]) for index in range(8)]
        yield name or words(f"setting-colour-{colour}"), numbers


def _result(rival: str, title: Title, outcomes: Counter[bool], words: Words) -> list[str]:
    who = words("stats-online" if rival == "online" else f"level-{rival}")
    return [who, title.text(words), str(outcomes.total()), str(outcomes[True])]


def _player(name: str, numbers: list[int], words: Words) -> PlayerStatistics:
    *faces, made, suffered = numbers
    dice = sum(faces)
    if dice < _ENOUGH:
        verdict = words("stats-few")
    elif (chance := unevenness(faces)) < 0.005:
        verdict = words("stats-rare")
    else:
        verdict = words(
            "stats-ordinary" if chance >= 0.05 else "stats-unusual", n=round(100 * chance)
        )
    return {
        "name": name,
        "captures": words("stats-captures", made=made, suffered=suffered),
        "faces": faces,
        "expected": dice / 6,
        "caption": words("stats-dice", n=dice, each=words.decimal(dice / 6)),
        "verdict": verdict,
    }
