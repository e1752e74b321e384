"""How well a player chose. A choice is the whole way in which one roll was played."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import add
from typing import NamedTuple

from parchis.ai.puzzle import MOST_ANSWERS, Puzzle
from parchis.ai.sequences import Line, player_to_move
from parchis.engine.state import State

from .lookahead import Work, lookahead
from .search import Candidate, Search

Action = tuple[int, ...]
"""The dice of a roll, or the step and count of a move. The position before it says which."""

MOST_MISTAKES = 5
_NEGLIGIBLE = 0.001
"""A cost that the network cannot tell from none."""
_MISTAKE = 0.03
"""The least that one costs, as a part of an even share of the chances."""
_RIVALS_OF_THE_BEST = 2
_MOST_WAYS = 80
"""With so many, the search may have left some out, and could not judge every try."""


class Choice(NamedTuple):
    action: int
    """The index of the roll."""
    position: State
    dice: Action
    rolled: State
    line: Line
    end: State


class Mistake(NamedTuple):
    action: int
    puzzle: Puzzle
    chance: float
    """The chance that the best way kept."""
    cost: float
    """How much of that the played way gave away."""


class Skill(NamedTuple):
    choices: int = 0
    """The rolls at which it mattered how they were played."""
    best_choices: int = 0
    """Those that cost nothing that can be measured."""
    given_away: float = 0
    at_stake: float = 0
    """What taking any way at random would have given away."""
    mistakes: int = 0
    """The costly choices, whether or not they would make good puzzles."""

    @property
    def accuracy(self) -> float:
        """1 for the best play and 0 for random, however long the game and however many played."""
        return 1 - self.given_away / self.at_stake if self.choices else 1


def choices(states: Sequence[State], actions: Sequence[Action]) -> Iterator[Choice]:
    """Each roll that was played to its end, and that offered more than one move on the way."""
    rolls = [index for index, state in enumerate(states) if not state.counts]
    for start, end in pairwise(rolls):
        played = range(start + 1, end)
        if any(len(states[index].legal) > 1 for index in played):
            line = tuple(
                move
                for index in played
                for move in states[index].legal
                if (move.step, move.spent) == actions[index]
            )
            yield Choice(start, states[start], actions[start], states[start + 1], line, states[end])


class Judge:
    """Adds up one player's choices."""

    def __init__(self) -> None:
        self.skill = Skill()
        self._costly: list[tuple[float, Choice]] = []

    def consider(self, choice: Choice) -> Work[None]:
        ways = yield from ways_to_play(choice.rolled)
        best, player = ways[0].chance, player_to_move(choice.rolled)
        at_stake = best - sum(way.chance for way in ways) / len(ways)
        if at_stake < _NEGLIGIBLE:
            return
        cost = best - lookahead(choice.rolled).evaluate(choice.end)[player]
        # Only a way that looks wrong at first sight is worth the time of a second look.
        if cost >= _NEGLIGIBLE:
            better = [way.end for way in ways[:_RIVALS_OF_THE_BEST] if way.chance > best - cost]
            played, *others = yield from second_look(choice.rolled, [choice.end, *better])
            cost = max(others) - played
        cost = cost if cost >= _NEGLIGIBLE else 0
        is_mistake = cost >= least_mistake(choice.rolled)
        added = Skill(1, not cost, cost, at_stake, is_mistake)
        self.skill = Skill(*map(add, self.skill, added))
        if is_mistake:
            self._costly.append((cost, choice))

    def mistakes(self) -> Work[tuple[Mistake, ...]]:
        """The costliest, in the order in which they were made."""
        found: list[Mistake] = []
        for _, choice in sorted(self._costly, key=lambda each: -each[0]):
            if len(found) < MOST_MISTAKES and (mistake := (yield from _as_puzzle(choice))):
                found.append(mistake)
        return tuple(sorted(found, key=lambda mistake: mistake.action))


def least_mistake(state: State) -> float:
    """A smaller cost is not worth trying again. Half of it makes a way as good as the best."""
    return _MISTAKE * len(state.side(state.colours[0])) / len(state.colours)


def ways_to_play(rolled: State) -> Work[list[Candidate]]:
    """The best first, as they look at first sight."""
    search = Search(rolled)
    yield from search.deepen(1)
    return search.candidates


def second_look(rolled: State, ends: Sequence[State]) -> Work[list[float]]:
    """The player's chance where each way ends, looking one roll ahead."""
    chances, player = [], player_to_move(rolled)
    for end in ends:
        chances.append((yield from lookahead(rolled).before_roll(end, 1))[player])
    return chances


def _as_puzzle(choice: Choice) -> Work[Mistake | None]:
    """None if it would make a poor one: there are too many ways, or too many are right."""
    rolled, least = choice.rolled, least_mistake(choice.rolled)
    ways = yield from ways_to_play(rolled)
    near = ways[:_RIVALS_OF_THE_BEST]
    near += [way for way in ways[len(near) :] if ways[0].chance - way.chance < least]
    if len(ways) >= _MOST_WAYS or len(near) > MOST_ANSWERS:
        return None
    played, *chances = yield from second_look(rolled, [choice.end, *(way.end for way in near)])
    ranked = sorted(zip(chances, near, strict=True), key=lambda each: -each[0])
    best = ranked[0][0]
    answers = tuple(min(way.lines, key=len) for chance, way in ranked if best - chance < least / 2)
    puzzle = Puzzle(choice.position, choice.dice, choice.line, answers)
    if puzzle.is_answer(choice.line):
        return None
    return Mistake(choice.action, puzzle, best, best - played)
