"""Helpers that tests of several layers share."""

from itertools import count
from random import Random

from hypothesis import strategies as st

from parchis.ai.levels import best_move
from parchis.engine import Colour, Rules, opening, parse_position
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
def openings(draw):
    rules = draw(any_rules)
    fewest = 4 if rules.teams else 2
    colours = draw(st.lists(st.sampled_from(Colour), min_size=fewest, max_size=4, unique=True))
    return opening(rules, colours, colours[0])


def after(position, *actions):
    state = parse_position(position)
    for action in actions:
        state = act(state, action).state
    return state


def random_game(state, seed, choose=None):
    """Each position of a game, with the outcome of the action taken in it."""
    rng = Random(seed)
    for _ in range(50_000):
        if state.turn is None:
            return
        if state.counts:
            made = choose(state, rng) if choose else rng.choice(state.legal)
            action = f"move {made.step} {made.spent}"
        else:
            action = "roll " + " ".join(str(rng.randint(1, 6)) for _ in range(state.rules.dice))
        outcome = act(state, action)
        yield state, outcome
        state = outcome.state
    raise AssertionError("the game does not end")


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
            match.append(Roll(dice.roll(table.rules.dice)))
    return match
