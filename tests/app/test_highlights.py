from collections import defaultdict
from dataclasses import replace
from itertools import groupby, product

import pytest

from parchis.app.text import Words
from parchis.app.text.sources import LANGUAGES
from parchis.app.view.narration import Narrator
from parchis.app.view.results import sentence
from parchis.engine import Colour, Reason
from parchis.engine.board import COLOURS
from parchis.engine.events import CountsLost
from parchis.engine.moves import refusal
from parchis.match.highlights import highlight, highlights
from parchis.match.log import Change, Play, Roll, SeatChange
from parchis.match.match import Match
from tests.support import entry, match_at, played

WIN = ("roll 1", "move 71 1")
YELLOW, BLUE, RED, GREEN = COLOURS[:4]


def said(match, kind):
    claims = [each for each in (highlight(match), *highlights(match)) if each.kind == kind]
    best = max(claims, key=lambda each: each.weight)
    return sentence(best, Narrator(match.seated, Words("en"), [YELLOW]))


KNOWN = {
    "photo_finish": (
        "one-die yellow=71,72,72,72 red=71,72,72,72 turn=yellow",
        WIN,
        "Strawberry was only one square from winning.",
    ),
    "shutout": (
        "one-die yellow=71,72,72,72 red=0,0,0,9 turn=yellow",
        WIN,
        "No rival got a single piece home.",
    ),
    "from_last": (
        "one-die yellow=66,72,72,72 blue=70,72,72,72 red=71,72,72,72 turn=yellow",
        ("roll 5", "move 66 5", "roll 3", "roll 3", *WIN),
        "You were last, 5 squares behind the leader, and still won.",
    ),
    "comeback": (
        "one-die,teams=true yellow=67,72,72,72 blue=71,72,72,72 red=72,72,72,72 "
        "green=72,72,72,72 turn=yellow",
        ("roll 5", "move 67 5"),
        "Your team was 4 squares behind, and still won.",
    ),
    "wait": (
        "one-die yellow=71,72,72,72 red=0,0,0,72 turn=red",
        (*["roll 2"] * 6, "roll 5", "move 0 5", *WIN),
        "Strawberry needed 4 rolls to get a piece out of the nest.",
    ),
    "sixes": (
        "one-die yellow=71,72,72,72 red=0,0,40,72 turn=red",
        ("roll 6", "move 40 6", "roll 6", "move 46 6", "roll 6", *WIN),
        "They cost Strawberry a piece that was 20 squares from the goal.",
    ),
}


@pytest.mark.parametrize("kind", KNOWN)
def test_a_game_whose_facts_are_known(kind):
    position, actions, expected = KNOWN[kind]
    assert said(match_at(position, *actions), kind) == expected


def test_a_barrier_is_credited_to_its_owner():
    stuck = ("roll 3", "roll 1", "move 69 1", "roll 4", "roll 2", "move 70 2")
    match = match_at("one-die,pieces_to_win=2 yellow=10,10,69,72 red=0,0,0,43 turn=red", *stuck)
    assert said(match, "barrier") == "You left a rival stuck behind a barrier 2 times."


def test_a_dull_game_has_its_length():
    match = match_at("one-die yellow=71,72,72,72 red=0,0,0,72 turn=yellow", *WIN)
    assert said(match, "length") == "One roll settled it."


def test_no_race_is_told_if_it_was_won_before_the_game_began():
    position = "yellow=71,72,72,72 blue=72,72,72,72 red=70,72,72,72 turn=yellow"
    assert highlights(match_at(f"one-die,play_for_places=true {position}", *WIN)) == []


@pytest.mark.parametrize(
    ("level", "change"),
    [("medium", SeatChange(Change.JOIN, RED, name="Bea")), (None, SeatChange(Change.QUIT, RED))],
)
def test_nobody_is_named_for_what_another_did_in_their_seat(level, change):
    position, actions, _ = KNOWN["wait"]
    match = match_at(position, *actions[:-2], levels={"red": level})
    for each in (change, *map(entry, WIN)):
        match.append(each)
    assert all(RED not in each.about for each in highlights(match))


def test_what_was_undone_did_not_happen():
    match = match_at("one-die,pieces_to_win=1 yellow=0,0,6,65 red=0,0,0,44 turn=yellow", "roll 4")
    match.append(Play(6, 4))
    match.undo()
    for action in ("move 65 4", "roll 1", "move 44 1", "roll 3", "move 69 3"):
        match.append(entry(action))
    straight = Match(match.table, match.id, match.started)
    for each in match.log:
        straight.append(each)
    assert highlights(match) == highlights(straight)
    assert said(match, "long_turn") == "You moved 4 squares in a single turn."


def facts(match):
    """Each kind's true numbers, from the positions before and after each entry."""
    end, true = match.state, defaultdict(set)
    goal, winner = end.board.goal, end.side(end.places[0])
    steps = list(zip(match.states, match.log, [*match.states[1:], end], strict=True))
    rivals = {end.side(colour) for colour in end.colours} - {winner}

    def left(state, side):
        distances = sorted(goal - step for colour in side for step in state.pieces[colour])
        return sum(distances[: end.rules.pieces_to_win * len(side)])

    race = [before for before, made, _ in steps if isinstance(made, Roll) and not before.places]
    gaps = [[left(state, winner) - left(state, side) for side in rivals] for state in race]
    true["comeback", winner] = {max(map(max, gaps))}
    true["from_last", winner] = {max(gap) for gap in gaps if min(gap) > 0}
    true["lead", winner] = {len("".join(" x"[max(gap) < 0] for gap in gaps).split(" ")[-1])}
    won = next(after for _, _, after in steps if after.places)
    for side in rivals:
        true["photo_finish", side] = {left(won, side)}
    if not any(goal in end.pieces[colour] for side in rivals for colour in side):
        true["shutout", ()] = {0}

    captures = [
        (before.turn, colour)
        for before, made, after in steps
        for colour in end.colours
        if isinstance(made, Play) and colour != before.mover
        for _ in range(after.pieces[colour].count(0) - before.pieces[colour].count(0))
    ]
    for colour in end.colours:
        true["feast", (colour,)] = {sum(by == colour for by, _ in captures)}
        true["victim", (colour,)] = {sum(of == colour for _, of in captures)}
        if true["victim", (colour,)] == {0}:
            true["unscathed", (colour,)] = {len(captures)}
        own = [({*s.pieces[colour]} <= {0, goal}, made) for s, made, _ in steps if s.turn == colour]
        for is_in, wait in groupby(own, lambda each: each[0]):
            if is_in:
                true["wait", (colour,)].add(sum(isinstance(made, Roll) for _, made in wait))
    for before, made, after in steps:
        if isinstance(made, Roll):
            lost = sum(before.pieces[before.mover]) - sum(after.pieces[before.mover])
            true["sixes" if made.dice == (6,) else "doubles", (before.turn,)].add(goal - lost)
    for colour, turn in groupby(steps, lambda step: step[0].turn):
        moves = [(state, made) for state, made, _ in turn if isinstance(made, Play) and made.step]
        true["long_turn", (colour,)].add(sum(made.count or goal - made.step for _, made in moves))
    lost = [e.stuck for caused in match.events for e in caused if isinstance(e, CountsLost)]
    for colour in end.colours:
        true["barrier", (colour,)] = {sum(is_blocked_by(colour, state) for state in lost)}
    return true


def is_blocked_by(colour, state):
    squares, mover = state.board.square, state.mover
    walls = {squares[colour][s] for s in state.pieces[colour] if state.pieces[colour].count(s) == 2}
    refused = [refusal(state, step, n) for step in state.pieces[mover] for n in state.counts]
    return colour not in state.side(mover) and any(
        why.reason is Reason.BARRIER and squares[mover][why.step] in walls for why in refused
    )


GAMES = [
    ("one-die", (YELLOW, RED)),
    ("one-die,pieces_to_win=2,play_for_places=true", (YELLOW, BLUE, RED)),
    ("sprint", (YELLOW, BLUE, RED, GREEN)),
    ("sprint,teams=true", (YELLOW, BLUE, RED, GREEN)),
    ("parques,pieces_to_win=2,board=6", (YELLOW, RED, Colour.PURPLE)),
]


def test_every_claim_agrees_with_another_count_and_games_differ():
    checked, chosen = set(), set()
    for rules, colours in GAMES:
        for seed in range(5):
            match = played(rules, colours, seed)
            true = facts(match)
            chosen.add(highlight(match).kind)
            for each in highlights(match):
                assert each.n in true[each.kind, each.about], (rules, seed, each)
                checked.add(each.kind)
                for language, here in product(LANGUAGES, ([], [RED])):
                    table = match.table.with_seats(replace(match.table.seat(RED), level=None))
                    assert sentence(each, Narrator(table, Words(language), here))
    assert len(checked) == 13
    assert len(chosen) >= 8
