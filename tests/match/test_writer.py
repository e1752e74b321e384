import json
from random import Random

from hypothesis import given, settings

from parchis.engine import Colour
from parchis.match import record
from parchis.match.dice import Dice
from parchis.match.log import Change, Play, Roll, SeatChange
from parchis.match.tally import RunningTally, tally
from tests.support import CAPTURE, any_rules, match_at, played, seeds


@settings(max_examples=15, deadline=None)
@given(any_rules, seeds)
def test_edits_and_running_tallies_keep_up_with_actions_and_undos(rules, seed):
    match, rng = played(rules, rules.colours, seed, entries=60), Random(seed)
    writer, tallies, body = record.Writer(match), RunningTally(match), ""
    for _ in range(60):
        if match.last_choice() is not None and rng.random() < 0.1:
            match.undo()
        elif match.state.legal:
            move = rng.choice(match.state.legal)
            match.append(Play(move.step, move.spent))
        elif not match.is_over:
            match.append(Roll(match.next_roll(Dice(rng.randbytes))))
        head, keep, tail = writer.edit()
        assert not body or len(tail) < 50
        body = body[:keep] + tail
        assert (head + body, tallies.update()) == (record.write(match), tally(match))
    again = record.read(head + body)
    assert (again.log, again.ahead) == (match.log, match.ahead)
    assert again.last_choice() == match.last_choice()


def test_the_version_follows_what_the_log_holds():
    match = match_at(CAPTURE, "roll 2", "move 6 2")
    writer = record.Writer(match)

    def version():
        return json.loads(writer.edit().head + "]}")["version"]

    assert version() == 1
    match.append(SeatChange(Change.RENAME, Colour.YELLOW, name="Ana"))
    assert version() == 4
    match.undo()
    assert version() == 1
