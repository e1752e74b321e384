"""Exactly which pieces the counts in hand can capture."""

from collections.abc import Iterator
from itertools import combinations

from parchis.engine.board import NEST, START
from parchis.engine.rules import CAPTURE_BONUS, GOAL_BONUS
from parchis.engine.state import Move, Piece, State
from parchis.engine.turn import after_move


def victims(state: State) -> set[Piece]:
    """Every piece that some legal way to play the counts captures."""
    found: set[Piece] = set()
    seen = set()

    def search(state: State) -> None:
        for move in state.legal:
            found.update(move.captures)
        for move in _worth_trying(state, found):
            after = after_move(state, move)
            if (key := (after.pieces, after.counts, after.barred, after.latecomers)) not in seen:
                seen.add(key)
                search(after)

    search(state)
    return found


def _worth_trying(state: State, found: set[Piece]) -> Iterator[Move]:
    """The moves that may lead to a piece that is not yet `found`, which grows in the meantime."""
    moves = [move for move in state.legal if len(state.counts) > 1 or move.bonuses]
    if state.counts.count(CAPTURE_BONUS) < 2:
        yield from moves
        return
    # A captured stack earns many bonuses, which can be spent in too many ways to try them all.
    runs = _within_reach(state)
    while moves and (wanted := {step for v in runs.keys() - found for step in runs[v]}):
        move = max(moves, key=lambda m: (len(m.bonuses), m.step in wanted, m.spent))
        moves.remove(move)
        yield move


def _within_reach(state: State) -> dict[Piece, set[int]]:
    """The pieces that the counts in hand might capture, each with the steps that it might be from.

    It never misses one: it lets every runner have every count, and heeds no duty or barrier.
    """
    rules, board, ours = state.rules, state.board, state.side(state.mover)
    dice = [count for count in state.counts if count not in (CAPTURE_BONUS, GOAL_BONUS)]
    by_dice = {sum(some) for n in range(len(dice) + 1) for some in combinations(dice, n)}
    runners = [
        Piece(c, s) for c in ours for s in state.pieces[c] if s != board.goal and (s or dice)
    ]
    runs = [
        (Piece(colour, step), origin, target - max(origin, START))
        for colour in state.colours
        if colour not in ours
        for step in state.pieces[colour]
        for runner, origin in runners
        if (target := board.step[runner].get(board.square[colour][step], NEST)) > origin
        and (board.square[colour][step] not in rules.safe or target == START)
    ]

    def fits(distance: int) -> bool:
        return any(
            0 <= (rest := distance - first - ten * GOAL_BONUS) <= twenties * CAPTURE_BONUS
            and rest % CAPTURE_BONUS == 0
            for first in by_dice
            for ten in range(tens + 1)
        )

    # Each capture and each piece at the goal pays for longer runs.
    twenties, tens = state.counts.count(CAPTURE_BONUS), state.counts.count(GOAL_BONUS)
    while True:
        reached = [(victim, origin) for victim, origin, distance in runs if fits(distance)]
        distinct = {victim for victim, _ in reached}
        captures = sum(state.pieces[colour].count(step) for colour, step in distinct)
        goals = sum(fits(board.goal - max(step, START)) for _, step in runners) * rules.goal_bonus
        earned = (
            state.counts.count(CAPTURE_BONUS) + captures,
            state.counts.count(GOAL_BONUS) + goals,
        )
        if earned == (twenties, tens):
            return {v: {origin for victim, origin in reached if victim == v} for v in distinct}
        twenties, tens = earned
