"""A roll to be played, with its answer. It is written as one line, and needs no network."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import NamedTuple

from parchis.engine.errors import InputError
from parchis.engine.notation import number, parse_position, write_position
from parchis.engine.state import Move, State
from parchis.engine.turn import after_move, move, roll

from .sequences import Line, identity

MOST_ANSWERS = 12


class Puzzle(NamedTuple):
    position: State
    """Before the roll."""
    dice: tuple[int, ...]
    mistake: Line
    """The worse way that somebody played."""
    answers: tuple[Line, ...]
    """The best way, and then any that are as good. Each ends somewhere else."""

    @property
    def rolled(self) -> State:
        return roll(self.position, self.dice).state

    def line(self, moves: Iterable[Sequence[int]]) -> Line:
        """The moves that have these steps and counts."""
        return _play(self.rolled, moves)[0]

    def end_of(self, line: Line) -> object:
        """The same for two lines that differ only in the order of their moves."""
        return identity(reduce(after_move, line, self.rolled))

    def is_answer(self, line: Line) -> bool:
        return self.end_of(line) in map(self.end_of, self.answers)

    def write(self) -> str:
        """`POSITION|DICE|MISTAKE|BEST|…`, where a way is each move's `STEP+COUNT`."""
        lines = (self.mistake, *self.answers)
        ways = [",".join(f"{made.step}+{made.spent}" for made in line) for line in lines]
        return "|".join([write_position(self.position), ",".join(map(str, self.dice)), *ways])

    @staticmethod
    def parse(text: str) -> "Puzzle":
        """Read what `write` wrote, and refuse a puzzle that the rules do not allow."""
        fields = text.split("|")
        if not 4 <= len(fields) <= 3 + MOST_ANSWERS:
            raise InputError(
                f"a puzzle is a position, dice, a mistake and 1 to {MOST_ANSWERS} answers"
            )
        position, dice = parse_position(fields[0]), tuple(map(number, fields[1].split(",")))
        rolled = roll(position, dice).state
        mistake, *answers = (_parse_line(rolled, way) for way in fields[2:])
        puzzle = Puzzle(position, dice, mistake, tuple(answers))
        if puzzle.is_answer(mistake):
            raise InputError("the mistake is also an answer")
        return puzzle


def _parse_line(state: State, text: str) -> Line:
    written = (each.partition("+") for each in text.split(","))
    line, end = _play(state, [(number(step), number(count)) for step, _, count in written])
    if end.counts:
        raise InputError("a way to play has to spend all the counts")
    return line


def _play(state: State, moves: Iterable[Sequence[int]]) -> tuple[Line, State]:
    line: list[Move] = []
    for step, count in moves:
        line += [made for made in state.legal if (made.step, made.spent) == (step, count)]
        state = move(state, step, count).state
    return tuple(line), state
