"""Helpers that tests of several layers share."""

from itertools import count
from random import Random

from hypothesis import strategies as st

from parchis.ai.levels import best_move
from parchis.engine import Colour, Rules, move, opening, parse_position, roll
from parchis.engine.notation import act, parse_rules
from parchis.engine.rules import SWITCHES
from parchis.match import record
from parchis.match.dice import Dice
from parchis.match.log import Play, Roll, Start
from parchis.match.match import Match
from parchis.match.table import Seat, Table

CAPTURE = "one-die yellow=0,0,6,30 red=0,0,0,44 turn=yellow"
"""With a 4, yellow can capture on 14 or move another piece."""

any_rules = st.builds(Rules, **{s.name: st.sampled_from(s.options) for s in SWITCHES.values()})
seeds = st.integers(0, 2**32)


@st.composite
def openings(draw, rules=any_rules):
    rules = draw(rules)
    board = rules.gameboard
    choices = board.colours[: board.arms // 2] if rules.teams else board.colours
    colours = draw(st.lists(st.sampled_from(choices), min_size=2, unique=True))
    if rules.teams:
        colours += map(board.opposite, list(colours))
    return opening(rules, colours, colours[0])


def after(position, *actions):
    state = parse_position(position)
    for action in actions:
        state = act(state, action).state
    return state


def random_game(state, seed, choose=None):
    """Each position of a game, with the outcome of the action taken in it.

    Some rules would take 70,000 random rolls, so after a while the luck is pressed.
    """
    rng = Random(seed)

    def any_outcome():
        if state.counts:
            made = choose(state, rng) if choose else rng.choice(state.legal)
            return move(state, made.step, made.spent)
        return roll(state, [rng.randint(1, 6) for _ in range(state.dice)])

    for actions in range(20_000):
        if state.turn is None:
            return
        outcome = max((any_outcome() for _ in range(1 if actions < 1000 else 4)), key=_progress)
        yield state, outcome
        state = outcome.state
    raise AssertionError("the game does not end")


def _progress(outcome):
    """The steps that all have made, with the best move in hand, less those that are lost."""
    state = outcome.state
    gains = [m.target - m.step - sum(victim.step for victim in m.captures) for m in state.legal]
    return sum(map(sum, state.pieces)) + max(gains, default=0) + 1000 * len(state.places)


def chi_square(counts, cells):
    expected = counts.total() / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def entry(action):
    kind, *numbers = action.split()
    numbers = tuple(map(int, numbers))
    return Roll(numbers) if kind == "roll" else Play(*numbers)


def match_at(position, *actions, levels=None, names=None, **table):
    """A match from a position. Yellow is a person and the rest are Medium, unless told."""
    state = parse_position(position)
    levels = {"yellow": None} | (levels or {})
    seats = tuple(
        Seat(colour, (names or {}).get(str(colour), ""), levels.get(str(colour), "medium"))
        for colour in state.colours
    )
    laid = Table(state.rules, seats, str(state.turn), pieces=state.pieces, **table)
    match = Match(laid, Random(position + str(actions)).randbytes(12).hex(), "2026-01-06T17:30:00Z")
    for each in (Start(state.turn), *map(entry, actions)):
        match.append(each)
    return match


def blundered(**table):
    """A match in which yellow twice passes up red's last piece, which then walks home."""
    start = "one-die yellow=3,24,72,72 red=61,72,72,72 turn=yellow"
    actions = ("roll 3", "move 3 3", "roll 1", "move 61 1", "roll 4", "move 6 4")
    ending = ("roll 5", "move 62 5", "roll 1", "move 10 1", "roll 5", "move 67 5")
    return match_at(start, *actions, *ending, **table)


def stuck_in_the_nest(rolls):
    """The record of a game in which nobody ever rolls a 5."""
    start = record.write(match_at("one-die yellow=0,0,0,0 red=0,0,0,0 turn=yellow"))
    return start.replace('"yellow"}\n  ]', '"yellow"}' + ',\n    {"roll": [1]}' * rolls + "\n  ]")


def ticking(seconds):
    ticks = count()
    return lambda: 1_800_000_000 + next(ticks) * seconds


def played(rules="one-die", colours=(Colour.YELLOW, Colour.RED), seed=1, entries=None):
    """A match from the opening, to the end or for a number of entries."""
    rng = Random(seed)
    dice = Dice(rng.randbytes)
    seats = (Seat(colours[0]), *(Seat(colour, level="medium") for colour in colours[1:]))
    table = Table(parse_rules(rules) if isinstance(rules, str) else rules, seats)
    match = Match(table, rng.randbytes(12).hex(), "2026-01-06T17:30:00Z")
    while not match.is_over and len(match.log) != entries:
        if match.contenders:
            match.append(match.draw_start(dice))
        elif match.state.counts:
            made = best_move("medium", match.state, rng)
            match.append(Play(made.step, made.spent))
        else:
            match.append(Roll(dice.roll(match.state.dice)))
    return match
