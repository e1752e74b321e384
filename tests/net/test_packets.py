import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parchis.engine.errors import InputError
from parchis.net import mesh
from parchis.net.lobby.join_status import JoinStatus
from parchis.net.wire import packets
from tests.net.network import Network
from tests.net.node import sign

junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=30),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=8), inner),
    max_leaves=6,
)


def places(value, path=()):
    yield path
    inside = (
        value if isinstance(value, dict) else dict(enumerate(value)) if type(value) is list else {}
    )
    for key, item in inside.items():
        yield from places(item, (*path, key))


def next_status(node):
    node.room.outbox.hurry()
    return node.room.flush()[0].unsigned[0]


@settings(max_examples=150)
@given(data=st.data(), started=st.booleans())
def test_a_status_with_any_one_part_replaced_stops_nobody(data, started):
    network = Network()
    ana, bea, cruz = (network.start if started else network.open_lobby)(3)
    network.play(0.11)
    status = json.loads(next_status(ana))
    # Not the serial: with a higher one, its author would only have silenced itself.
    *path, last = data.draw(st.sampled_from([p for p in places(status) if p and p != (1,)]))
    holder = status
    for key in path:
        holder = holder[key]
    holder[last] = data.draw(junk)
    bea.pump(ana.address, sign(ana.key, json.dumps(status)))

    if not started:
        ana.room.start("0" * 24, "2026-01-06T17:30:00Z")
    assert network.play(60, lambda: cruz.game and len(cruz.match.log) > 8) or (
        bea.game.replica.diverged
    )


@pytest.mark.parametrize(
    "packet",
    [
        "",
        "a b",
        "a b c",
        "a b " + "[" * 40_000,
        "a b " + "9" * 40_000,
        "a b [1]",
        "a b é",
        "\n" * 200,
    ],
    ids=range(8),
)
def test_a_malformed_packet_is_refused(packet):
    with pytest.raises(InputError):
        packets.read_packet(packet)


def test_a_repeated_or_oversized_packet_changes_nothing():
    network = Network()
    ana, bea = network.open_lobby(2)
    old = sign(bea.key, next_status(bea))
    bea.room.name = "Beatriz"
    network.run(2)
    bea.room.name = "Too long"
    padded = sign(bea.key, next_status(bea) + " " * packets.MAX_PACKET)
    for packet in (old, padded):
        ana.pump(bea.address, packet)
        assert ana.room.lobby.table.people[1].name == "Beatriz"


def test_a_flood_is_cut_off_and_the_others_play_on():
    network = Network()
    ana, _ = network.start(2)
    eva = network.add("eva")
    ana.pump()
    read = [
        ana.room.mesh.receive(eva.address, sign(eva.key, next_status(eva)), (), ana.room.now)
        for _ in range(2 * mesh.BURST)
    ]
    assert 0 < sum(map(bool, read)) <= mesh.BURST
    assert network.play(10, lambda: len(ana.match.log) > 20)


@pytest.mark.parametrize(("protocol", "told"), [(0, JoinStatus.OLDER), (99, JoinStatus.NEWER)])
def test_another_protocol_is_recognised_whatever_follows_it(protocol, told):
    network = Network()
    ana, bea = network.add("ana"), network.add("bea")
    bea.pump(ana.address, sign(ana.key, json.dumps([protocol, {"anything": "at all"}])))
    assert bea.room.join_status is told


def test_a_peer_with_a_bad_address_cannot_spoil_anothers_status():
    network = Network()
    ana, _ = network.start(2)
    network.add("eva").address = "not a token"
    assert network.play(20, lambda: network.now > 5 and len(ana.match.log) > 100)
