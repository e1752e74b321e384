"""A game gone over again: how the chances swung, and how much of that was dice or choices."""

from collections.abc import Collection, Generator, Sequence
from math import sqrt
from typing import NamedTuple, TypeVar

from parchis.ai.sequences import ROLLS
from parchis.engine.board import Colour
from parchis.engine.state import State

from .choices import Action, Judge, Mistake, Skill, choices
from .evaluator import Chances
from .lookahead import Work, lookahead

Result = TypeVar("Result")
Progress = Generator[float, None, Result]
"""Work that yields the share done every few milliseconds."""


class Point(NamedTuple):
    action: int
    """The index of the roll that comes next, or the number of actions for the last point."""
    chances: Chances


class Report(NamedTuple):
    skill: Skill
    mistakes: tuple[Mistake, ...]
    luck: float
    """The chance that all the dice, the rivals' too, gave this player or took away."""
    usual_luck: float
    """The standard deviation of that, over all that these rolls could have been."""


class Review(NamedTuple):
    chart: tuple[Point, ...]
    players: dict[Colour, Report]


def review(
    states: Sequence[State],
    actions: Sequence[Action],
    left_out: Collection[int] = (),
    learners: Collection[Colour] = (),
    judged: Collection[Colour] | None = None,
) -> Progress[Review]:
    """`states[i]` is the position before `actions[i]`, and one more state follows the last action.

    A roll is not judged if the index of one of its moves is `left_out`. Only the `learners` have
    their mistakes listed. Given the colours to be `judged`, it leaves out the others, the chart
    and the luck, which is far quicker.
    """
    if len(states) != len(actions) + 1:
        raise ValueError("a review takes one more state than it does actions")
    colours, ahead = states[0].colours, lookahead(states[0])
    judges = {colour: Judge() for colour in (colours if judged is None else judged)}
    chosen = {
        choice.action: choice
        for choice in choices(states, actions)
        if not any(choice.action + n + 1 in left_out for n in range(len(choice.line)))
    }
    chart, luck, variance = [], dict.fromkeys(colours, 0.0), dict.fromkeys(colours, 0.0)
    for index, state in enumerate(states):
        done = index / len(states)
        if judged is None and not state.counts:
            chart.append(Point(index, ahead.evaluate(state)))
            if index < len(actions):
                rolls = yield from _at(done, luck_of_rolls(state))
                for colour in colours:
                    luck[colour] += rolls[tuple(sorted(actions[index]))][colour]
                    variance[colour] += sum(n * rolls[d][colour] ** 2 for d, n in ROLLS[state.dice])
        if index in chosen and state.turn in judges:
            yield from _at(done, judges[state.turn].consider(chosen[index]))
    players = {}
    for colour, judge in judges.items():
        mistakes = (yield from _at(done, judge.mistakes())) if colour in learners else ()
        players[colour] = Report(judge.skill, mistakes, luck[colour], sqrt(variance[colour] / 36))
    return Review(tuple(chart), players)


def luck_of_rolls(state: State) -> Work[dict[Action, Chances]]:
    """What each roll would do to each colour's chance, beside the average of them all."""
    ahead, got, rolls = lookahead(state), {}, ROLLS[state.dice]
    for dice, _ in rolls:
        got[dice] = yield from ahead.after_roll(state, dice, 0)
    colours = state.board.colours
    usual = [sum(often * got[dice][colour] for dice, often in rolls) / 36 for colour in colours]
    return {dice: tuple(after[c] - usual[c] for c in colours) for dice, after in got.items()}


def _at(done: float, work: Work[Result]) -> Progress[Result]:
    """The same work, whose pauses say how much is done."""
    results: list[Result] = []

    def keeping_the_result() -> Work[None]:
        results.append((yield from work))

    for _ in keeping_the_result():
        yield done
    return results[0]
