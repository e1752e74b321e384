"""What eight devices ask of the protocol that four do not."""

from dataclasses import replace

from parchis.match.log import Change, SeatChange
from parchis.net.consensus import shares
from parchis.net.wire.packets import CHAT_LENGTH, CHAT_LINES, Options
from tests.net.network import Network
from tests.net.node import sign
from tests.net.test_game import goes_on


def test_the_longest_lines_of_chat_reach_seven_readers():
    network = Network()
    ana, *others = network.open_lobby(8)
    for _ in range(CHAT_LINES):
        assert ana.room.say("🎲" * CHAT_LENGTH)
    assert network.run(5, lambda: all(len(node.room.chat.lines) == CHAT_LINES for node in others))


def test_a_watcher_catches_up_on_entries_that_have_more_signatures_than_a_packet_holds():
    network = Network()
    ana, *others = network.start(8, "sprint", options=Options(watchers=True))
    for node in (ana, *others):
        for _ in range(16):
            for change in (Change.AWAY, Change.BACK):
                node.ledger.append(signed(node.ledger, change, others[-1]))
    eva = network.add("eva")
    assert network.run(8, lambda: eva.game and len(eva.match.log) == len(ana.match.log))
    assert goes_on(network, eva, entries=4)


def signed(ledger, change, node):
    colour = node.game.me
    fresh = shares.chain(node.game.secret, ledger.chains[colour].generation + 1)[0]
    entry = SeatChange(change, colour, fresh if change is Change.BACK else "")
    notes = (sign(ledger.keys[signer], ledger.claim(entry)) for signer in ledger.signers(entry))
    return replace(entry, proof=tuple(note.split()[1] for note in notes))
