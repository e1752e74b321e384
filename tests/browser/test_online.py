import json
import shutil

import pytest
from playwright.sync_api import expect

from parchis.engine.errors import InputError
from parchis.engine.rules import PRESETS
from parchis.match import record
from parchis.net.consensus.ledger import audit
from parchis.tools.commands import verify
from tests import relays, servers
from tests.browser.friends import (
    NO_WEBRTC,
    SPY,
    begin,
    first_to_play,
    gather,
    paste,
    play_on,
    relayed_seats,
    rematch,
    replies,
    settings,
)
from tests.browser.visitor import PHONE
from tests.relays import Relay, most_within

FIVE_MINUTES_OFF = """
  const Real = Date;
  Date = class extends Real {
    constructor(...given) { super(...(given.length ? given : [Date.now()])); }
    static now() { return Real.now() + %d * 300_000; }
  };"""


@pytest.mark.service_worker
def test_a_whole_game_with_wrong_clocks_and_a_reload_is_verified(visit, online, tmp_path):
    scripts = {0: FIVE_MINUTES_OFF % 1, 1: FIVE_MINUTES_OFF % -1}
    ana, bea = begin(gather(visit, 2, scripts=scripts, options=PHONE, preset="sprint"))
    play_on(ana, bea, lines=20)
    bea.say("<img src=x> 1 2 3")
    expect(ana.chat).to_have_text("Bea: <img src=x> 1 2 3")
    bubble = ana.page.locator(".bubble")
    expect(bubble).to_have_text("<img src=x> 1 2 3")
    before = bea.lines()
    bea.page.reload()
    expect(bea.log).to_contain_text(before[-1])
    assert bea.lines()[: len(before)] == before
    expect(bea.chat).to_contain_text("1 2 3")
    assert bea.page.locator(".bubble").count() == 0
    play_on(ana, bea, lines=20)
    expect(bubble).to_have_count(0)
    play_on(ana, bea, drawn=False)

    ana.press("Close", "Fair dice")
    ana.sees("Nobody was left out of any.")
    ana.press("Close")
    game = ana.exported()
    path = tmp_path / "game.json"
    path.write_text(record.write(game))
    assert "Rolls that left someone out: none" in verify.report(path)
    forged = json.loads(path.read_text())
    first, second, *_ = (e for e in forged["log"] if "move" in e)
    first["proof"] = second["proof"]
    path.write_text(json.dumps(forged))
    with pytest.raises(InputError, match="signature"):
        verify.report(path)

    bea.press("Rematch")
    ana.press("Results")
    ana.sees("Ready for a rematch: Bea")
    rematch(ana, bea)
    play_on(ana, bea, lines=10)
    assert ana.exported().id != game.id


def test_expert_is_fetched_in_mid_game_and_both_devices_check_its_moves(visit, online):
    ana, bea = begin(gather(visit, 2, players=3, seat2="expert", seat3="expert"))
    play_on(ana, bea, lines=80)
    game = bea.exported()
    assert [seat.level for seat in game.table.seats].count("expert") == 1
    assert len(audit(game, lambda note: True, checks_computer=True).match.log) > 40


def test_a_game_outlives_its_relay_and_its_host(visit, host, tmp_path):
    with servers.relay(tmp_path) as relay:
        host.set_network([relay])
        ana, bea, cruz = begin(gather(visit, 3, options={"expect_errors": True}, preset="sprint"))
    play_on(ana, bea, cruz, lines=20)
    ana.context.close()
    play_on(bea, cruz, drawn=False)
    assert "Ana is silent, and is left out of the dice until back." in bea.lines()
    places = [friend.results.get_by_role("listitem").all_inner_texts() for friend in (bea, cruz)]
    assert places[0] == places[1]


@pytest.mark.skipif(not shutil.which("turnserver"), reason="coturn is not installed")
def test_a_game_through_turn_alone(visit, host, relay, tmp_path):
    with servers.turn(tmp_path) as turn:
        host.set_network([relay], [turn], iceTransportPolicy="relay")
        play_on(*begin(gather(visit, 2, preset="sprint", pieces_to_win=1)), drawn=False)


def test_a_code_a_watcher_a_second_tab_and_a_pause(visit, online):
    ana = visit(script=settings(players=2, watchers=True) + SPY)
    link = ana.invite()
    bea = visit(script=settings())
    bea.join(link[-14:-1])
    bea.sees("not a whole room code")
    bea.join(link[-14:].lower().replace("-", " "))
    expect(bea.players).to_contain_text("Ana")
    bea.page.get_by_role("textbox", name="Your name").fill("Bea")
    expect(ana.players).to_contain_text("Bea")
    play_on(*begin([ana, bea]), lines=20)

    eva = visit(url=link)
    eva.sees("You are watching.")
    expect(eva.log).to_contain_text("Bea rolled")
    eva.context.close()

    again = bea.new_tab(link)
    bea.sees("now open in another tab")
    play_on(ana, again, lines=20)
    again.context.close()
    ana.sees("The game resumes by itself.")
    ana.press("Turn voice on")
    ana.page.wait_for_function("() => microphones.length")
    ana.press("Continue with the computer", "Go on alone")
    ana.page.wait_for_function("() => microphones[0].readyState === 'ended'")
    expect(ana.button("Fair dice")).to_be_hidden()
    play_on(ana, lines=20)


def test_dead_relays_are_named_and_a_direct_invitation_is_offered(visit, host):
    host.set_network([f"ws://127.0.0.1:{servers.free_port()}"])
    ana = visit(expect_errors=True)
    ana.invite()
    ana.sees("relays that introduce players cannot be reached")
    expect(ana.button("Invite directly")).to_be_visible()

    ana.page.go_back()
    ana.page.get_by_role("dialog", name="Leave your room?").get_by_role(
        "button", name="Leave"
    ).click()
    expect(ana.button("Invite friends")).to_be_visible()


def test_a_player_with_no_webrtc_plays_through_faulty_relays_within_the_budget(visit, host):
    limiting, dropping = Relay(a_minute=2), Relay(socket_life=6)
    stand_ins = limiting, dropping, Relay(), Relay(), Relay()
    with relays.running(*stand_ins) as urls:
        host.set_network(urls)
        ana, bea = begin(gather(visit, 2, scripts={1: NO_WEBRTC}))
        play_on(ana, bea, lines=15)
        for friend in (ana, bea):
            expect(friend.log).to_contain_text("You moved")
            expect(relayed_seats(friend)).to_have_count(1)
        for friend in (ana, bea):
            friend.context.close()  # Or they would knock at relays that have stopped.
    assert limiting.refused
    assert dropping.dropped
    for relay in stand_ins:
        assert len(relay.received) == 2
        # A refusal brings a rest of 10 s, and then a slower pace.
        most = 15 if relay is limiting else 60
        assert all(most_within(times, 60) <= most for times in relay.received.values())


def test_a_whole_game_with_no_relay_at_all(visit):
    ana = visit(script=settings(players=3, preset="sprint", **PRESETS["sprint"].values()))
    ana.invite()
    ana.press("Invite directly")
    bea, reply = replies(visit, ana, script=settings(name="Bea"))
    paste(ana, reply[:-9])
    ana.sees("cut off")
    paste(ana, reply)
    expect(ana.players).to_contain_text("Bea")

    ana.press("Invite directly")
    cruz, reply = replies(visit, ana, script=settings(name="Cruz"))
    tab = ana.new_tab(reply)
    tab.sees("went to the tab with your room")
    tab.page.close()
    expect(cruz.players).to_contain_text("Bea")
    play_on(*begin([ana, bea, cruz]), lines=20)

    ana.page.goto("about:blank")
    bea.press("Invite back")
    paste(bea, replies(visit, bea, ana)[1])
    play_on(ana, bea, cruz, lines=20)
    cruz.press("Menu", "Leave")
    cruz.page.locator("#quit").click()
    expect(ana.log).to_contain_text("Cruz left.")
    cruz.context.close()
    play_on(ana, bea, drawn=False)


def test_five_strangers_make_a_table_of_four_and_one_is_offered_the_computer(visit, online):
    five = [visit(script=settings(name=f"Player {n}")).ready() for n in range(5)]
    for player in five:
        player.press("Quick match")
        player.sees("can see your IP address")
        player.press("Find players")
    # Arrivals are dated to the second, so the last to press may not be the last in line.
    four = first_to_play(five, 4)
    [last] = (player for player in five if player not in four)
    play_on(*four, lines=20)
    assert len({player.lines()[0] for player in four}) == 1
    expect(four[0].page.get_by_role("textbox", name="Message")).to_be_disabled()
    last.sees("Waiting now, with you: 1.")
    last.press("Start with the computer")
    play_on(last, lines=10)
