import pytest
from hypothesis import given, settings

from parchis.engine import Colour, InputError, Rules
from parchis.engine.moves import duty
from parchis.match.log import Play, Roll, RollOff, Start
from parchis.match.match import Match, Obliged, Started, TimedOut
from parchis.match.table import Seat, Table, tidy_name
from tests.support import any_rules, match_at, played, seeds


def new_match(starter):
    return Match(Table(Rules(), tuple(map(Seat, Colour)), starter), "0" * 24, "")


def test_a_tied_roll_off_is_rolled_again_by_those_who_tied():
    match = new_match("roll-off")
    match.append(RollOff((2, 6, 1, 6)))
    assert match.contenders == (Colour.BLUE, Colour.GREEN)
    assert match.append(RollOff((1, 2)))[-1] == Started(Colour.GREEN)
    assert match.state.turn == Colour.GREEN


@pytest.mark.parametrize(
    ("starter", "entry"),
    [
        ("roll-off", Roll((5,))),
        ("roll-off", Start(Colour.RED)),
        ("roll-off", RollOff((1, 2))),
        ("roll-off", RollOff((1, 2, 3, 7))),
        ("random", RollOff((1, 2, 3, 4))),
        ("blue", Start(Colour.RED)),
    ],
)
def test_a_refused_entry_changes_nothing(starter, entry):
    match = new_match(starter)
    with pytest.raises(InputError):
        match.append(entry)
    assert (match.log, match.contenders) == ([], tuple(Colour))


def test_a_timeout_is_announced_once_and_ends_with_the_turn():
    match = match_at("one-die yellow=0,0,0,9 red=0,0,0,0 turn=yellow")
    assert match.append(Roll((3,), timed_out=True))[0] == TimedOut(Colour.YELLOW)
    assert match.timed_out
    assert TimedOut(Colour.YELLOW) not in match.append(Play(9, 3, timed_out=True))
    assert not match.timed_out


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("<b>{name}</b> & 'Ñ'", "<b>{name}</b> & 'Ñ'"),
        ("  two\n lines\t", "two lines"),
        ("\u202eright\x00", "right"),
        ("half \ud83d", "half"),
        ("x" * 500, "x" * 40),
    ],
    ids=range(5),
)
def test_names_are_one_line_of_text(typed, kept):
    assert tidy_name(typed) == kept == tidy_name(kept)


@settings(max_examples=15, deadline=None)
@given(any_rules, seeds)
def test_every_duty_is_announced_when_it_begins(rules, seed):
    match = played(rules, rules.colours, seed, entries=400)
    duties = list(map(duty, [*match.states, match.state]))
    for events, before, now in zip(match.events, duties, duties[1:], strict=False):
        announced = [event.duty for event in events if isinstance(event, Obliged)]
        assert announced == ([now] if now and now != before else [])
