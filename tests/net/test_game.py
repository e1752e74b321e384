from dataclasses import replace

import pytest

from parchis.match.log import Change, Play, Roll, SeatChange
from parchis.match.match import Match
from parchis.net.consensus.ledger import Breach, Ledger
from parchis.net.wire.packets import Options
from tests.net.network import Network
from tests.net.simulation import simulate


def changes(node):
    return [(e.change, e.colour) for e in node.match.log if isinstance(e, SeatChange)]


def goes_on(network, node, seconds=60, entries=20):
    length = len(node.match.log)
    return network.play(seconds, lambda: len(node.match.log) >= length + entries)


# Among the first, those that are quick: a game's work grows with the square of its devices.
@pytest.mark.parametrize("seed", [*range(1, 9), 12, 13, 14, 15, 18, 23, 24, 30])
def test_mishaps_never_make_two_devices_disagree(seed):
    assert simulate(seed)["games"] == 1


def rigging(change):
    def tamper(status):
        accepted = status.progress and status.progress.accepted
        if not accepted or not (entry := change(accepted.entry)):
            return status
        accepted = accepted._replace(entry=entry)
        return status._replace(progress=status.progress._replace(accepted=accepted), backlog=None)

    return tamper


@pytest.mark.parametrize(
    ("change", "breach"),
    [
        (lambda e: isinstance(e, Roll) and replace(e, dice=(e.dice[0] % 6 + 1,)), Breach.DICE),
        (lambda e: isinstance(e, Play) and replace(e, step=33), Breach.RULES),
        (lambda e: isinstance(e, Play) and replace(e, proof=("forged" * 4,)), Breach.SIGNATURE),
    ],
    ids=["a tampered roll", "an illegal move", "a forged move"],
)
def test_a_cheating_host_is_refused_and_replaced(change, breach):
    network = Network()
    ana, bea, cruz = network.start(3)
    ana.tamper = rigging(change)
    assert network.play(200, lambda: bea.game.replica.refusals)
    assert (bea.game.replica.refusals[0].culprit, bea.game.replica.refusals[0].breach) == (
        ana.game.me,
        breach,
    )
    assert goes_on(network, bea)
    assert bea.game.replica.leader != ana.game.me
    shared = min(len(node.ledger.heads) for node in (bea, cruz))
    assert bea.ledger.heads[:shared] == cruz.ledger.heads[:shared]


def test_a_new_host_takes_over_within_20_seconds_and_the_old_one_gets_its_seat_back():
    network = Network()
    ana, bea, _ = network.start(3)
    goes_on(network, bea)
    ana.close()
    assert goes_on(network, bea, seconds=20, entries=10)
    assert bea.ledger.rolls[-1].omitted == (bea.match.table.seats[0].colour,)
    ana.load()
    assert goes_on(network, bea, entries=200)
    assert changes(bea) == [(Change.AWAY, ana.game.me), (Change.BACK, ana.game.me)]
    assert bea.ledger.rolls[-1].omitted == ()


def test_nobody_is_left_out_while_one_other_still_hears_them():
    network = Network()
    ana, bea, cruz = network.start(3)
    network.cut(ana, cruz)
    cruz.room.say("hola")
    assert goes_on(network, bea, entries=100)
    assert changes(bea) == []
    assert [line.message.text for line in ana.room.chat.lines] == ["hola"]


def test_two_people_pause_until_both_are_back():
    network = Network()
    ana, bea = network.start(2)
    goes_on(network, ana)
    bea.close()
    assert not goes_on(network, ana, seconds=120, entries=3)
    assert ana.game.waits.is_paused
    bea.load()
    assert goes_on(network, ana)
    assert changes(ana) == []


@pytest.mark.parametrize(("protocol", "is_allowed"), [(1, True), (2, False)])
def test_only_the_first_protocol_let_one_of_two_roll_without_the_other(protocol, is_allowed):
    ana, bea = Network().start(2)
    match = Match(replace(ana.match.table, protocol=protocol), ana.match.id, ana.match.started)
    assert Ledger(match).allows(SeatChange(Change.AWAY, bea.game.me)) == is_allowed


def test_of_two_people_one_who_withholds_a_share_pauses_the_game():
    network = Network()
    ana, bea = network.start(2)
    bea.tamper = lambda s: s._replace(
        progress=s.progress._replace(share="", ballot=0, accepted=None)
    )
    assert not goes_on(network, ana, entries=1)
    assert (ana.game.waits.is_paused, ana.game.waits.awaited) == (True, (bea.game.me,))


def test_someone_who_quits_no_longer_counts():
    network = Network()
    ana, bea = network.start(2)
    ana.room.leave()
    assert network.run(5, lambda: ana.room.is_closed)
    assert network.play(3000, lambda: bea.match.is_over)


def test_a_watcher_follows_the_game_and_has_no_part_in_it():
    network = Network()
    ana, bea = network.start(2, options=Options(watchers=True))
    goes_on(network, ana, entries=100)
    eva = network.add("eva")
    assert network.play(10, lambda: eva.game and eva.ledger.head == ana.ledger.head)
    eva.game.roll()
    eva.room.say("hello")
    assert (eva.game.me, eva.game.message().progress.requests) == (None, ())
    bea.close()
    network.run(30)
    assert ana.game.waits.is_paused
    assert {drawn.contributors for drawn in ana.ledger.rolls} == {ana.ledger.members}
    assert ana.room.chat.lines == []
