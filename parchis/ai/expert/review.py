"""A game gone over again: how the chances swung, and how much of that was dice or choices."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from parchis.ai.sequences import Line
from parchis.engine.board import Colour
from parchis.engine.state import Move, State

from .evaluator import Chances
from .lookahead import Work, lookahead
from .search import Search

Action = tuple[int, ...]
"""The dice of a roll, or the step and count of a move. The position before it says which."""

_COSTLIEST = 3
_DEPTH = 2
_NEGLIGIBLE = 0.001
"""A cost that the network cannot tell from none."""


class Point(NamedTuple):
    action: int
    """The index of the roll that comes next, or the number of actions for the last point."""
    chances: Chances


class Mistake(NamedTuple):
    action: int
    played: Move
    better: Move
    line: Line
    """The better move and those that should have followed it."""
    chance: float
    """The winning chance that the better move kept."""
    cost: float
    """How much of that the played move gave away."""


class Report(NamedTuple):
    luck: float
    """The winning chance that all the dice, the rivals' too, gave this player or took away."""
    given_away: float
    """The winning chance that this player's choices cost. Less is more skilful."""
    choices: int
    """The moves at which there was more than one."""
    best_choices: int
    """Those that cost nothing that can be measured."""
    costliest: tuple[Mistake, ...]


class Review(NamedTuple):
    chart: tuple[Point, ...]
    players: dict[Colour, Report]


def review(states: Sequence[State], actions: Sequence[Action]) -> Generator[float, None, Review]:
    """Review a game up to its first winner. It yields the share done every few milliseconds.

    `states[i]` is the position before `actions[i]`, and one more state follows the last action.
    """
    if len(states) != len(actions) + 1:
        raise ValueError("a review takes one more state than it does actions")
    first = states[0]
    length = next(
        (i for i, state in enumerate(states) if state.places != first.places), len(actions)
    )
    reviewer = _Reviewer(first)
    for index in range(length):
        for _ in reviewer.consider(index, states[index], actions[index]):
            yield index / length
    return reviewer.conclude(length, states[length])


def luck_of(state: State, dice: Action) -> Work[Chances]:
    """What a roll did to each colour's chance, beside the average of all the rolls."""
    ahead = lookahead(state)
    expected = yield from ahead.before_roll(state, 1)
    got = yield from ahead.after_roll(state, tuple(sorted(dice)), 0)
    return tuple(after - before for after, before in zip(got, expected, strict=True))


class _Reviewer:
    def __init__(self, first: State) -> None:
        self._ahead = lookahead(first)
        self._chart: list[Point] = []
        self._luck = dict.fromkeys(first.colours, 0.0)
        self._choices = dict.fromkeys(first.colours, 0)
        self._mistakes: dict[Colour, list[Mistake]] = {colour: [] for colour in first.colours}

    def consider(self, index: int, state: State, action: Action) -> Work[None]:
        if not state.counts:
            self._chart.append(Point(index, self._ahead.evaluate(state)))
            luck = yield from luck_of(state, action)
            for colour in self._luck:
                self._luck[colour] += luck[colour]
        elif len(state.legal) > 1:
            yield from self._judge(index, state, action)

    def conclude(self, length: int, last: State) -> Review:
        if not last.counts:
            self._chart.append(Point(length, self._ahead.evaluate(last)))
        return Review(tuple(self._chart), {colour: self._report(colour) for colour in self._luck})

    def _judge(self, index: int, state: State, action: Action) -> Work[None]:
        assert state.turn is not None
        self._choices[state.turn] += 1
        played = next(move for move in state.legal if (move.step, move.spent) == action)
        search = Search(state, compared=[played])
        # Only a move that looks wrong at first sight is worth the time of a second look.
        for depth in range(1, _DEPTH + 1):
            yield from search.deepen(depth)
            best, line = search.best_candidate(search.best)
            cost = best.chance - search.best_candidate(played)[0].chance
            if cost < _NEGLIGIBLE:
                return
        self._mistakes[state.turn].append(Mistake(index, played, line[0], line, best.chance, cost))

    def _report(self, colour: Colour) -> Report:
        mistakes = sorted(self._mistakes[colour], key=lambda mistake: -mistake.cost)
        return Report(
            luck=self._luck[colour],
            given_away=sum((mistake.cost for mistake in mistakes), 0.0),
            choices=self._choices[colour],
            best_choices=self._choices[colour] - len(mistakes),
            costliest=tuple(mistakes[:_COSTLIEST]),
        )
