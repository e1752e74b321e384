"""Hard in the games that the first release could play.

Online peers check its moves, so it stays as that release made it. With one die it scores each move
once. With two it weighs the position after each whole way to spend the counts.
"""

from functools import cache
from random import Random

from parchis.ai import heuristic
from parchis.ai.threats import estimated_shots
from parchis.engine.board import NEST, Board, Colour
from parchis.engine.layout import Layout
from parchis.engine.rules import Rules
from parchis.engine.state import Move, Piece, State
from parchis.engine.turn import after_move

# Worth is counted in squares.
OUT_OF_NEST = 22.0
LEAD = 0.004
IN_COLUMN = 12.0
AT_GOAL = 22.0
ON_SAFE = 2.0
CAPTOR_GAIN = 15.0
DANGER = 1.0
BLOCK = 3.0
RIVALS = 1.0
NOISE = 0.05
WON = 1e6


_USUAL = Rules()
_LATER_SWITCHES = (
    "board",
    "pieces_to_win",
    "three_tries",
    "stacking",
    "exit_roll",
    "one_die_finish",
)
_LATER_PENALTIES = ("most-advanced", "crown")


def covers(rules: Rules) -> bool:
    changed = [name for name in _LATER_SWITCHES if getattr(rules, name) != getattr(_USUAL, name)]
    if rules.penalty in _LATER_PENALTIES:
        changed.append("penalty")
    return not any(map(rules.applies, changed))


def choose(state: State, rng: Random) -> Move:
    if state.rules.dice == 1:
        return heuristic.choose(heuristic.HARD, state, rng)
    player = state.turn
    assert player is not None
    seen: dict[object, float] = {}

    def best_after(before: State, made: Move) -> float:
        after = after_move(before, made)
        key = (after.pieces, after.counts, after.barred)
        if key not in seen:
            scores = [best_after(after, following) for following in after.legal]
            seen[key] = max(scores) if scores else evaluate(after, player)
        return seen[key]

    return max(state.legal, key=lambda made: best_after(state, made) + NOISE * rng.random())


def evaluate(state: State, player: Colour) -> float:
    """How far the player's side stands ahead of the others, once its roll is spent."""
    if player in state.places:
        return WON
    board = state.board
    layout = Layout(state.rules, state.pieces, state.latecomers)
    ours = [colour for colour in state.colours if state.rules.allied(player, colour)]
    rivals = [c for c in state.colours if c not in ours and c not in state.places]

    total = 0.0
    for colour in ours:
        for step in state.pieces[colour]:
            worth = _worth(board, step)
            risk = estimated_shots(state, layout, Piece(colour, step)) / 36
            total += worth - DANGER * risk * (worth + CAPTOR_GAIN)
            if board.square[colour][step] in state.rules.safe:
                total += ON_SAFE
            if layout.in_barrier(colour, step):
                total += BLOCK * _held_up(state, rivals, board.square[colour][step])
    theirs = sum(_worth(board, step) for colour in rivals for step in state.pieces[colour])
    return total - RIVALS * theirs * len(ours) / len(rivals)


@cache
def _worth(board: Board, step: int) -> float:
    if board.on_circuit(step):
        return OUT_OF_NEST + step + LEAD * step * step
    # Steps up the column are worth nothing: they use a count, and make the exact one no likelier.
    if board.in_column(step):
        return _worth(board, board.last_on_circuit) + IN_COLUMN
    return _worth(board, board.last_on_circuit) + AT_GOAL if step == board.goal else 0.0


def _held_up(state: State, rivals: list[Colour], square: int) -> int:
    """How many opposing pieces are close enough behind a barrier to be stopped by it."""
    return sum(
        step != NEST and 0 < state.board.step[colour].get(square, NEST) - step <= 8
        for colour in rivals
        for step in state.pieces[colour]
    )
