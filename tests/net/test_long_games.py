"""Eight people online: their ledger, `parchis verify`, and the limits."""

import json

import pytest

from parchis.app.saved import backup, saved_games
from parchis.app.text import Words
from parchis.engine.board import BOARDS
from parchis.engine.rules import PRESETS
from parchis.match import record
from parchis.match.log import Change, Roll, SeatChange
from parchis.match.record import limits
from parchis.match.record.encoding import pack
from parchis.match.record.faults import RecordError
from parchis.net import saved_match
from parchis.net.consensus import shares
from parchis.net.earlier_games import trusted
from parchis.tools.commands import verify
from tests.long_games import OnlineTable, SimulatedDevice
from tests.match.test_record import FIXTURES
from tests.support import stuck_in_the_nest

LONGEST_ADDRESS = 1_000_000
"""Firefox's limit is 1 MiB, and Chromium's 2 MiB."""


@pytest.fixture
def short_chains(monkeypatch):
    monkeypatch.setattr(shares, "CHAIN", 8)
    shares.chain.cache_clear()
    yield
    shares.chain.cache_clear()


def verified(match, folder):
    (folder / "game.json").write_text(record.write(match))
    return verify.report(folder / "game.json")


def state_of(ledger):
    return {name: it for name, it in vars(ledger).items() if name not in ("match", "_decision")}


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("preset", PRESETS)
def test_verify_follows_a_full_table_through_its_renewals(preset, board, short_chains, tmp_path):
    table = OnlineTable(f"{preset},board={board}").play(30)
    report = verified(table.match, tmp_path)
    assert "OK: all 30 rolls" in report
    assert "left someone out: none" in report
    assert {len(drawn.entry.proof) for drawn in table.ledger.rolls} == {board}
    renewals = (len(table.ledger.rolls) - 1) // shares.CHAIN
    assert {chain.generation for chain in table.ledger.chains.values()} == {renewals}


def test_the_shares_make_as_many_dice_as_each_roll_takes(tmp_path):
    match = OnlineTable("parques,pieces_out=2").play(10_000).match
    assert {len(entry.dice) for entry in match.log if isinstance(entry, Roll)} == {1, 2}
    assert "Finished: " in verified(match, tmp_path)


def test_someone_who_is_away_over_a_renewal_comes_back_with_a_fresh_chain(short_chains, tmp_path):
    table = OnlineTable().play(3)
    *others, last = table.ledger.members
    table.agree(SeatChange(Change.AWAY, last))
    table.play(20).commit_afresh(Change.BACK, last)
    rolls = table.play(20).ledger.rolls
    assert {drawn.omitted for drawn in rolls[-40:-20]} == {(last,)}
    assert {drawn.contributors for drawn in rolls[-19:]} == {(*others, last)}
    assert verified(table.match, tmp_path).startswith("OK")
    restored = record.at_once(saved_match.read(record.write(table.match)))
    assert state_of(restored.ledger) == state_of(table.ledger)


@pytest.mark.parametrize("name", ["version-2-online", "version-4-family"])
def test_a_saved_game_is_restored_as_an_audit_leaves_it(name):
    text = (FIXTURES / f"{name}.json").read_text("ascii")
    restored = record.at_once(saved_match.read(text))
    assert state_of(restored.ledger) == state_of(trusted(record.read(text)))


@pytest.mark.parametrize(
    ("kind", "edit"),
    [
        ("roll", lambda entry: entry.update(roll=[entry["roll"][0] % 6 + 1])),
        ("roll", lambda entry: entry["proof"].reverse()),
        ("roll", lambda entry: entry.update(timed_out=True)),
        ("move", lambda entry: entry.pop("proof")),
        ("move", lambda entry: entry.update(move=[99, 1])),
    ],
    ids=["die", "share", "timer", "unsigned", "illegal"],
)
def test_a_damaged_entry_is_found_when_a_saved_game_is_restored(kind, edit):
    game = json.loads(record.write(OnlineTable(device=SimulatedDevice).play(20).match))
    number, entry = next((n, entry) for n, entry in enumerate(game["log"], 1) if kind in entry)
    edit(entry)
    with pytest.raises(RecordError, match=f"entry {number} "):
        record.at_once(saved_match.read(json.dumps(game)))


def test_the_limit_on_rolls_does_not_count_the_roll_off():
    limits.check_length(stuck_in_the_nest(limits.MAX_ROLLS) + '{"roll_off": [1, 2]}')


@pytest.mark.parametrize("rules", ["one-die", "fast", "parques"])
def test_the_most_rolls_of_eight_people_online_fit_every_other_limit(rules):
    """Scaled up from a part of a game. The benchmark `limits` plays all of it."""
    rolls = 500
    match = OnlineTable(f"{rules},board=8").play(rolls).match
    times, text = limits.MAX_ROLLS / rolls, record.write(match)
    assert times * len(match.log) < limits._MAX_ENTRIES
    assert times * len(json.dumps(json.loads(text), indent=4)) < limits.MAX_BYTES

    game = saved_games.of(match, match.id, None)
    [download] = backup.write({}, [game], match.started, Words("en"))
    assert times * len(download.text) < limits.MAX_BYTES

    link = pack(record.write(record.without_proofs(match)))
    assert times * len(link) < LONGEST_ADDRESS
    assert times * len(limits.unpack(link)) < limits._MAX_LINK_BYTES
