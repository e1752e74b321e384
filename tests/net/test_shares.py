from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from parchis.match import record
from parchis.match.log import Change, Play, Roll, SeatChange
from parchis.match.record.faults import RecordError
from parchis.net.consensus import shares
from parchis.net.consensus.ledger import audit
from tests.net.network import Network
from tests.net.node import is_genuine
from tests.support import chi_square


def test_one_honest_share_makes_the_dice_uniform_and_independent():
    honest = [share for n in range(18) for share in shares.chain("honest", n)[1:]]
    rolls = [shares.dice("game", 0, ["fixed", share, "fixed"]).roll(2) for share in honest]
    pairs = list(product(range(1, 7), repeat=2))
    following = Counter(
        (one[0], other[0]) for one, other in zip(rolls[::2], rolls[1::2], strict=True)
    )
    # The 0.1% points, for 35 degrees of freedom and for 5.
    assert chi_square(Counter(rolls), pairs) < 66.6
    assert chi_square(following, pairs) < 66.6
    assert chi_square(Counter(die for roll in rolls for die in roll), range(1, 7)) < 20.5


def test_no_share_is_shown_before_the_player_asks_to_roll():
    network = Network()
    nodes = network.start(3)
    network.run(5)
    assert [node.game.message().progress.share for node in nodes] == ["", "", ""]


@pytest.mark.parametrize(("people", "roller"), [(2, 0), (2, 1), (4, 0), (4, 2), (8, 1)])
def test_a_roll_reaches_its_player_within_two_round_trips(people, roller):
    network = Network(delay=(0.1, 0.1))
    nodes = network.start(people)
    node = nodes[roller]
    network.play(600, lambda: node.ledger.person == node.game.me and not node.match.state.counts)
    network.run(2)
    rolls, asked = len(node.ledger.rolls), network.now
    network.act(node)
    assert network.run(5, lambda: len(node.ledger.rolls) > rolls)
    assert network.now - asked < 0.401


@pytest.mark.parametrize(("people", "chain"), [(2, 8), (6, 2)])
def test_a_long_game_renews_its_commitments(monkeypatch, people, chain):
    monkeypatch.setattr(shares, "CHAIN", chain)
    shares.chain.cache_clear()
    network = Network()
    ana, *_ = network.start(people)
    try:
        assert network.play(300, lambda: len(ana.ledger.rolls) > 4 * chain - 2)
    finally:
        shares.chain.cache_clear()
    changes = {entry.change for entry in ana.match.log if isinstance(entry, SeatChange)}
    assert changes == {Change.RENEW}
    assert not any(drawn.omitted for drawn in ana.ledger.rolls[:8])


@pytest.fixture(scope="module")
def exported():
    network = Network(3)
    ana, _ = network.start(2, "fast", computers=1)
    network.play(600, lambda: len(ana.match.log) > 60)
    return record.write(ana.match)


def audited(exported, index, entry):
    match = record.read(exported)
    match.log[index:] = [entry]
    with pytest.raises(RecordError) as caught:
        audit(match, lambda note: is_genuine(str(note)), checks_computer=True)
    assert caught.value.where == str(index + 1)
    return str(caught.value)


def test_an_edited_roll_or_share_is_caught(exported):
    log = record.read(exported).log
    index, roll = next((i, e) for i, e in enumerate(log) if isinstance(e, Roll))
    other = replace(roll, dice=(roll.dice[0] % 6 + 1, roll.dice[1]))
    assert "dice are not the ones" in audited(exported, index, other)
    assert "never committed" in audited(exported, index, replace(roll, proof=roll.proof[::-1]))
    assert "share is missing" in audited(exported, index, replace(roll, proof=roll.proof[:1]))


@pytest.mark.parametrize(("signed", "named"), [(True, "signature"), (False, "computer makes")])
def test_another_legal_move_in_place_of_the_one_made_is_caught(exported, signed, named):
    whole = record.read(exported)
    match = record.unplayed(whole.table, whole.id, whole.started)
    for index, entry in enumerate(whole.log):
        others = {Play(move.step, move.spent) for move in match.state.legal} - {entry}
        if others and bool(entry.proof) == signed:
            assert named in audited(exported, index, replace(others.pop(), proof=entry.proof))
            return
        match.append(entry)
    raise AssertionError("the game has no such move")
