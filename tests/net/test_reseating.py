"""What a player who has a say in the seats cannot do with it."""

from parchis.engine import Colour
from parchis.match.log import Change, SeatChange
from parchis.net.consensus import shares
from parchis.net.wire.packets import Options
from tests.net.network import Network
from tests.net.node import key_of
from tests.net.test_game import goes_on


def seating(change, colour, name):
    return SeatChange(change, colour, shares.chain(name, 0)[0], key_of(name))


def test_a_seat_cannot_be_handed_back_with_shares_that_are_known():
    network = Network()
    ana, bea = network.start(2)
    goes_on(network, ana)
    seat = ana.match.table.seat(bea.game.me)
    ana.ledger.append(seating(Change.TRANSFER, seat.colour, "spare"))
    assert not ana.ledger.allows(
        SeatChange(Change.TRANSFER, seat.colour, seat.commitment, seat.key)
    )
    assert ana.ledger.allows(seating(Change.TRANSFER, seat.colour, "bea"))


def test_among_strangers_no_seat_changes_hands():
    ana, bea = Network().start(2, computers=1, options=Options(strangers=True))
    assert not bea.ledger.allows(seating(Change.TRANSFER, bea.game.me, "spare"))
    assert not bea.ledger.allows(seating(Change.JOIN, Colour.BLUE, "spare"))
    assert bea.ledger.allows(SeatChange(Change.RENAME, ana.game.me, name="Anita"))


def test_a_roll_that_an_accomplice_throws_away_is_marked():
    network = Network()
    nodes = network.start(2, computers=1)
    network.run(1)
    for node in nodes:
        node.game.replica.commit(seating(Change.JOIN, Colour.BLUE, "spare"))
        node.game.replica.commit(SeatChange(Change.QUIT, Colour.BLUE))
    before = len(nodes[1].ledger.rolls)
    assert goes_on(network, nodes[1], entries=4)
    assert [drawn.is_redrawn for drawn in nodes[1].ledger.rolls[before:]][:2] == [True, False]
