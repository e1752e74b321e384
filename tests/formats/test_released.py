"""All that a release stored opens whole. `test_growth` runs these in later releases too."""

import json

import pytest

from parchis.app.saved.settings import Settings
from parchis.engine import Rules, write_position
from parchis.match import record
from parchis.match.record.limits import unpack
from parchis.net import saved_room
from parchis.net.consensus.ledger import audit
from parchis.net.wire import invitation, packets, room_code
from parchis.tools.commands import verify
from parchis.tools.commands.signatures import is_genuine
from tests.app.page import Page
from tests.formats.released import (
    ANA,
    BEA,
    FIXTURES,
    GAMES,
    LINKS,
    body_of,
    key_in,
    room_of,
    saved_games,
    text_of,
)
from tests.net.network import Network
from tests.net.network import is_genuine as is_simulated

EARLIER = FIXTURES.parents[2] / "match" / "fixtures"
ONLINE = [name for name in GAMES if "head" in GAMES[name]]


@pytest.mark.parametrize("game", GAMES)
def test_a_record_opens_whole_and_is_written_back_byte_for_byte(game):
    match = record.read(text_of(game))
    assert len(match.log) == GAMES[game]["entries"]
    assert write_position(match.state) == GAMES[game]["position"]
    assert record.write(match) == text_of(game)


def test_the_records_are_of_both_versions():
    versions = {game: json.loads(text_of(game))["version"] for game in GAMES}
    assert (versions["local finished"], versions["local undone"]) == (1, 2)


@pytest.mark.parametrize("game", ONLINE)
def test_an_online_game_has_the_same_dice_and_heads(game):
    ledger = audit(record.read(text_of(game)), is_genuine, checks_computer=True)
    assert ledger.head == GAMES[game]["head"]


@pytest.mark.parametrize("file", sorted(EARLIER.glob("*.json")), ids=lambda file: file.name)
def test_an_exported_file_verifies(file):
    assert verify.report(file).startswith("OK")


@pytest.mark.parametrize(
    ("link", "game"), [("game", "local finished"), ("online game", "online finished")]
)
def test_a_game_link_holds_its_game(link, game):
    shared = record.without_proofs(record.read(text_of(game)))
    assert record.write(record.read(unpack(body_of(link)))) == record.write(shared)


def test_an_invitation_and_its_reply_open_and_are_written_back():
    offer, reply = (invitation.unpack(body_of(link)) for link in ("invite", "reply"))
    assert (offer.code, offer.id, offer.made) == (reply.code, reply.id, reply.made)
    assert offer.fingerprint != reply.fingerprint
    assert unpack(invitation.pack(offer)) == unpack(body_of("invite"))


def test_a_room_link_holds_a_code():
    assert room_code.parse(body_of("room")) == body_of("room")


@pytest.mark.parametrize("device", [ANA, BEA], ids=["host", "guest"])
def test_each_saved_room_is_written_back_byte_for_byte(device):
    rooms = [json.loads(text) for key, text in device["local"].items() if key.startswith("room:")]
    assert len(rooms) == 3
    for room in rooms:
        assert saved_room.write(saved_room.read(room["memory"])) == room["memory"]


def test_a_rules_link_offers_the_rules_that_were_shared():
    [shared] = json.loads(ANA["local"]["rules"])["sets"]
    offered = Page().send("link", text="#" + LINKS["rules"])[-1]
    assert offered["name"] == shared["name"]
    assert offered["values"] == Rules().values() | shared["values"]
    assert Page().send("share_rules", **shared)[0]["fragment"] == LINKS["rules"]


def test_the_settings_are_all_still_valid():
    saved = json.loads(ANA["local"]["settings"])
    del saved["version"]
    assert {name: Settings(saved)[name] for name in saved} == saved


def test_a_backup_is_restored_beside_the_same_games_without_doubling_them():
    preferences = {name: json.loads(ANA["local"][name]) for name in ("settings", "house")}
    preferences["rules"] = json.loads(ANA["local"]["rules"])["sets"]
    [backup] = Page().send("back_up", preferences=preferences, games=[*saved_games(ANA).values()])
    page = Page()
    page.saved = saved_games(BEA)
    page.import_file(backup["text"])
    page.import_file(json.dumps(json.loads(text_of("local finished"))))
    assert page.last["restore"]["preferences"] == preferences
    assert {key: game["text"] for key, game in page.saved.items()} == ANA["records"]


def test_an_earlier_backup_opens():
    page = Page()
    page.import_file((EARLIER.parents[1] / "app" / "fixtures" / "backup-1.json").read_bytes())
    assert [len(record.read(game["text"]).log) for game in page.saved.values()] == [60]


def test_every_game_is_listed_and_a_local_one_is_played_on():
    page, games = Page(speed="instant"), saved_games(ANA)
    rows = page.send("list_games", games=[*games.values()])[-1]["rows"]
    assert [row["finished"] for row in rows] == [game["finished"] for game in games.values()]
    assert all(row["seats"] for row in rows)
    page.send("resume", game=games[GAMES["local unfinished"]["id"]])
    page.step()
    [game] = page.saved.values()
    assert len(record.read(game["text"]).log) == GAMES["local unfinished"]["entries"] + 1


def back_in(link, network):
    """Ana and Bea return to a room, with their own keys and all that they had saved."""
    nodes = []
    for name, device in (("Ana", ANA), ("Bea", BEA)):
        room, node = room_of(link, device), network.add(name)
        node.key = key_in(room)
        node.saved_room = saved_room.read(room["memory"])
        if room["game"]:
            match = record.read(device["records"][room["game"]])
            node.saved_game = match, len(match.log)
        node.load()
        nodes.append(node)
    return nodes


def test_a_saved_lobby_starts_its_game():
    network = Network()
    ana, bea = back_in("lobby", network)
    network.run(3)
    assert [seat.name for seat in bea.room.lobby.table.people] == ["Ana", "Bea"]
    ana.room.start("0" * 24, "2026-01-06T17:30:00Z")
    assert network.play(60, lambda: bea.game and len(bea.match.log) > 20)


def test_an_unfinished_game_is_finished_online(monkeypatch):
    # The network signs with a stand-in, and what was saved has the browser's own signatures.
    monkeypatch.setattr(
        "tests.net.network.is_genuine",
        lambda line: is_simulated(line) or is_genuine(packets.read_note(line)),
    )
    network = Network()
    ana, bea = back_in("room", network)
    assert ana.ledger.head == GAMES["online unfinished"]["head"]
    assert [line.message.text for line in ana.room.chat.lines] == ["¡Hasta mañana!"]
    unheard = ana.game.replica.accepted.entry
    assert network.play(2000, lambda: ana.match.is_over and bea.match.is_over)
    assert bea.match.log[GAMES["online unfinished"]["entries"]] == unheard
    assert (ana.ledger.head, bea.game.replica.refusals) == (bea.ledger.head, [])
