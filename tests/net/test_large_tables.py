"""What eight devices ask of the protocol that four do not."""

from dataclasses import replace

import pytest

from parchis.match import record
from parchis.match.log import Change, SeatChange
from parchis.net.consensus import shares
from parchis.net.consensus.ledger import UNSIGNED, BreachError, audit
from parchis.net.wire.packets import CHAT_LENGTH, CHAT_LINES, Options
from tests.net.network import Network
from tests.net.node import is_genuine, sign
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


def test_eight_play_on_without_three_and_pause_without_four():
    network = Network()
    *silent, dani, elena, _, _, _ = network.start(8, "sprint")
    for node in silent:
        node.close()
    assert goes_on(network, elena, seconds=30, entries=10)
    assert len(elena.ledger.away) == len(silent)
    dani.close()
    assert not goes_on(network, elena, seconds=15, entries=3)
    assert elena.game.waits.is_paused
    silent[0].load()
    assert goes_on(network, elena, entries=6)
    exported = record.read(record.write(elena.match))
    audit(exported, lambda note: is_genuine(str(note)), checks_computer=True)


@pytest.mark.parametrize(("people", "needed"), [(3, 2), (4, 3), (5, 3), (6, 4)])
def test_it_takes_a_majority_to_leave_someone_out(people, needed):
    ana, *_, last = Network().start(people)
    entry = signed(ana.ledger, Change.AWAY, last)

    def check(signatures):
        proof = (*entry.proof[:signatures], *[UNSIGNED] * (people - 1 - signatures))
        ana.ledger.check(replace(entry, proof=proof), lambda note: is_genuine(str(note)))

    check(needed)
    with pytest.raises(BreachError, match="signature"):
        check(needed - 1)


def test_a_seat_moves_to_another_device_while_a_second_player_is_missing():
    network = Network()
    *present, dani, elena = network.start(5)
    colour = elena.game.me
    dani.close()
    elena.close()
    spare = network.add("spare")
    assert network.run(10, lambda: colour in spare.room.request.vacancies)
    spare.room.request.ask(colour)
    network.run(2)
    for node in present:
        node.room.latecomers.answer(spare.key, agrees=True)
    assert network.run(10, lambda: spare.game and spare.game.me == colour)
