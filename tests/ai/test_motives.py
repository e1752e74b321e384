"""Every reason that a hint gives, checked by playing its moves and the next rolls in the engine."""

from collections import Counter
from itertools import combinations_with_replacement, islice

import pytest

from parchis.ai import threats
from parchis.ai.expert.board import BOARD
from parchis.ai.expert.hint import hint
from parchis.ai.expert.lookahead import finish
from parchis.ai.expert.motives import Motive
from parchis.ai.levels import best_move
from parchis.engine import Colour, events, move, opening, roll
from parchis.engine.board import NEST
from parchis.engine.notation import parse_rules
from parchis.engine.state import Piece, State
from tests.support import after, random_game

AWKWARD = (
    "two-dice yellow=13,18,39,68 red=47,63,69,72 turn=yellow counts=4,6",
    "one-die yellow=1,1,24,34 red=0,0,1,36 turn=red counts=1",
    "two-dice yellow=25,37,42,47 red=1,13,33,57 turn=yellow counts=3 repeats=1 moved=37",
)
GAMES = (
    ("one-die", 2),
    ("traditional", 4),
    ("two-dice", 2),
    ("fast,teams=true", 4),
    ("one-die,safe_starts=false,mixed_pairs_block=true,play_for_places=true", 3),
)


def victims(state):
    for made in state.legal:
        yield from made.captures
        yield from victims(move(state, made.step, made.spent).state)


def shots(state, attacker):
    """For each piece, how many of 36 rolls capture it."""
    fresh = State(state.rules, state.pieces, attacker, latecomers=state.latecomers)
    counted = Counter()
    for dice in combinations_with_replacement(range(1, 7), state.rules.dice):
        often = 6 if len(dice) == 1 else len(set(dice))
        counted.update(dict.fromkeys(victims(roll(fresh, dice).state), often))
    return counted


def dangers(state, colour):
    """The shots that all its rivals have at each of a colour's pieces, by step."""
    rivals = [c for c in state.colours if not (state.rules.allied(c, colour) or c in state.places)]
    total = sum((shots(state, rival) for rival in rivals), Counter())
    return {step: total[Piece(colour, step)] for step in state.pieces[colour]}


def check(before):
    _, line, _, (motive, number) = finish(hint(before, lambda: 0, 0))
    colour, end, happened = before.mover, before, []
    for made in line:
        end, caused = move(end, made.step, made.spent)
        happened += caused
    assert not end.counts, "the reason is about the whole line"
    was, now = Counter(before.pieces[colour]), Counter(end.pieces[colour])
    targets = [made.target for made in line if made.target in now]
    starts = [made.step for made in line if made.step in was]
    barriers = [{step for step, n in steps.items() if n == 2} for steps in (was, now)]

    def safe(steps):
        return [step for step in steps if not dangers(end, colour)[step]]

    match motive:
        case Motive.ONLY_MOVE:
            assert len(before.legal) == 1
        case Motive.FINISHES:
            assert len(end.places) > len(before.places)
        case Motive.CAPTURES:
            assert sum(isinstance(event, events.Captured) for event in happened) == number
        case Motive.ESCAPES:
            assert sum(dangers(before, colour)[step] > 0 for step in starts) >= number
            assert len(safe(targets)) >= number
        case Motive.REACHES_GOAL:
            assert sum(made.target == BOARD.goal for made in line) == number
        case Motive.ENTERS_COLUMN:
            assert (
                sum(BOARD.in_column(m.target) and not BOARD.in_column(m.step) for m in line)
                >= number
            )
        case Motive.LEAVES_NEST:
            assert sum(made.step == NEST for made in line) == number
        case Motive.BUILDS_BARRIER | Motive.KEEPS_BARRIER if not end.rules.teams:
            kept = motive is Motive.KEEPS_BARRIER
            assert end.rules.barriers
            assert barriers[1] & barriers[0] if kept else barriers[1] - barriers[0]
        case Motive.REACHES_SAFETY:
            assert (
                sum(BOARD.square[colour][step] in end.rules.safe for step in safe(targets))
                >= number
            )
        case Motive.AVOIDS_ATTACKERS:
            assert not any(dangers(end, colour).values())
            assert not any(threats.capture_risks(end, colour).values())
        case Motive.THREATENS:
            assert len(shots(end, colour).keys() - shots(before, colour).keys()) == number
        case Motive.LOWERS_RISK:
            assert sum(dangers(end, colour).values()) < sum(dangers(before, colour).values())
        case Motive.STAYS_SAFE:
            assert len(safe((was & now).elements())) >= number
        case Motive.ADVANCES:
            assert sum(now.elements()) - sum(was.elements()) == number
    return motive


@pytest.mark.parametrize("position", AWKWARD)
def test_the_reason_is_true_in_awkward_positions(position):
    check(after(position))


def test_every_reason_is_true_over_seeded_games():
    def medium(state, rng):
        return best_move("medium", state, rng)

    seen = set()
    for seed, (rules, players) in enumerate(GAMES):
        colours = [Colour.YELLOW, Colour.RED, Colour.BLUE, Colour.GREEN][:players]
        game = random_game(opening(parse_rules(rules), colours, colours[0]), seed, medium)
        seen |= {check(state) for state, _ in islice(game, 900) if state.legal}
    assert seen >= set(Motive) - {Motive.FINISHES}
