"""Why an action is not allowed."""

from enum import Enum
from typing import NamedTuple

from .errors import InputError


class Reason(Enum):
    GAME_OVER = "the game is over"
    MUST_ROLL = "there is no count to play: roll first"
    MUST_MOVE = "there are counts to play before the next roll"
    NO_SUCH_COUNT = "that count is not in hand"
    NO_SUCH_PIECE = "no piece of the colour to move is on that step"
    AT_GOAL = "that piece is already at the goal"
    NEEDS_FIVE = "only a 5 brings a piece out of the nest"
    NEEDS_DOUBLES = "only doubles bring a piece out of the nest"
    CROWN_IN_NEST = "a piece in the nest cannot be crowned"
    START_FULL = "the start square is full"
    OVERSHOOT = "the goal takes an exact count"
    BARRIER = "a barrier is in the way"
    BRIDGE = "a bridge is in the way"
    SQUARE_FULL = "the target square already holds two pieces"
    REFORMS_BARRIER = "the barrier just opened may not form again in this roll"
    MUST_OPEN = "a repeat roll must open a barrier"
    MUST_EXIT = "a piece must leave the nest"
    MUST_CAPTURE = "a capture must be taken"


DUTIES = (Reason.MUST_OPEN, Reason.MUST_EXIT, Reason.MUST_CAPTURE)


class Refusal(NamedTuple):
    reason: Reason
    step: int = 0
    """Where on the mover's route the cause is: the obstacle, or else the piece itself."""


class IllegalActionError(InputError):
    """A roll or move that the position does not allow. `reason` says why."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.value)
        self.reason = reason
