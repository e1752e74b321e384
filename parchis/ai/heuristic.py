"""Choosing a move by scoring each legal one once, with no search."""

from random import Random
from typing import NamedTuple

from parchis.engine.board import NEST
from parchis.engine.layout import Layout
from parchis.engine.moves import followers
from parchis.engine.rules import CROWN
from parchis.engine.state import Move, Piece, State
from parchis.engine.turn import pieces_after

from .threats import direct_attackers


class Weights(NamedTuple):
    """What each thing that a move does is worth, roughly in squares."""

    noise: float
    goal: float
    capture: float
    exit: float
    progress: float
    """Per step of the piece's route, so that the leading piece is favoured."""
    enter_column: float = 0
    climb_column: float = 0
    safe: float = 0
    leave_safe: float = 0
    pair: float = 0
    exposed: float = 0
    """Paid once for landing where a die could capture the piece."""
    per_attacker: float = 0
    """Paid for each piece that could capture it, times what the piece has to lose."""
    rescue: float = 0
    """Earned in the same way for each attacker left behind."""
    leading: float = 15
    """For moving a piece that counts, when not all are needed to win."""
    only_shelter: float = 8
    """More for a safe square with stacking, where a pair shelters nobody."""


EASY = Weights(noise=40, goal=30, capture=30, exit=25, progress=0.05)
MEDIUM = Weights(
    noise=8,
    goal=30,
    capture=40,
    exit=25,
    progress=0.1,
    enter_column=15,
    climb_column=1,
    safe=8,
    pair=5,
    exposed=15,
)
HARD = MEDIUM._replace(
    noise=0.1, capture=60, exit=40, exposed=0, per_attacker=0.4, rescue=0.4, leave_safe=6
)

# A captured piece loses its steps, and then the wait for a 5.
_COST_OF_RETURNING = 20


def choose(weights: Weights, state: State, rng: Random) -> Move:
    layout = Layout(state.rules, state.pieces, state.latecomers)
    return max(
        state.legal,
        key=lambda move: score(weights, state, layout, move) + weights.noise * rng.random(),
    )


def score(weights: Weights, state: State, layout: Layout, move: Move) -> float:
    rules = state.rules
    route, safe = state.board.square[state.mover], rules.safe
    if move.spent == CROWN:
        return move.target - move.step
    total = weights.capture * len(move.captures)
    if move.step == NEST:
        # A double comes half as often as a 5.
        total += weights.exit * (1 + rules.exits_on_doubles) * (1 + followers(state, move))
    if _leads(state, move):
        total += weights.leading
    if move.target == state.board.goal:
        total += weights.goal
    if state.board.in_column(move.step):
        return total + weights.climb_column

    total += weights.progress * move.target + weights.pair * (move.pairs and not rules.stacking)
    if not state.board.on_circuit(move.target):
        total += weights.enter_column
    if route[move.target] in safe:
        total += weights.safe + weights.only_shelter * rules.stacking
    if route[move.step] in safe:
        total -= weights.leave_safe + weights.only_shelter * rules.stacking
    if weights.exposed or weights.per_attacker:
        total -= _added_danger(weights, state, layout, move)
    return total


def _leads(state: State, move: Move) -> bool:
    """Whether the piece is one of those in front that will win, when there are pieces to spare."""
    side = state.side(state.mover)
    steps = sorted(step for colour in side for step in state.pieces[colour])
    spare = len(steps) - state.rules.pieces_to_win * len(side)
    return spare > 0 and move.step >= steps[spare]


def _added_danger(weights: Weights, state: State, layout: Layout, move: Move) -> float:
    colour = state.mover
    after = state._replace(pieces=pieces_after(state.pieces, colour, move))
    facing = direct_attackers(after, Layout(after.rules, after.pieces), Piece(colour, move.target))
    fleeing = direct_attackers(state, layout, Piece(colour, move.step)) if weights.rescue else 0
    return (
        weights.exposed * (facing > 0)
        + weights.per_attacker * facing * (move.target + _COST_OF_RETURNING)
        - weights.rescue * fleeing * (move.step + _COST_OF_RETURNING)
    )
