import pytest

from parchis.app.activities.online import room_session
from parchis.app.text import Words
from parchis.match import record
from parchis.match.record.limits import unpack
from tests.app.page import saved


def test_a_game_is_played_to_the_end_and_then_again(internet):
    ana, bea = internet.start("Ana", "Bea", dice=2, pieces_out=2)
    assert (ana.last["table"]["facing"], bea.last["table"]["facing"]) == ("yellow", "red")
    internet.play(lambda: "results" in ana.last and "results" in bea.last)
    assert [game["text"] for game in ana.saved.values()] == [g["text"] for g in bea.saved.values()]
    shared = record.read(unpack(ana.send("share")[0]["fragment"].removeprefix("game=")))
    assert shared.is_over

    bea.send("rematch")
    internet.run()
    assert "Bea" in ana.room["rematch"]
    ana.send("rematch")
    internet.run()
    assert (ana.screen, bea.screen, len(ana.saved)) == ("game", "game", 2)
    assert bea.last["table"]["facing"] == "red"


def test_a_reload_returns_to_the_same_seat_with_a_bonus_in_hand(internet):
    ana, bea = internet.start("Ana", "Bea", dice=2, pieces_out=2)
    internet.play(
        lambda: bea.frame.get("tappable") and any(not t["face"] for t in bea.frame["tray"])
    )
    before = bea.frame, bea.log
    bea.send("link", text=bea.close())
    internet.run()
    assert (bea.frame, bea.log) == before
    assert ana.banner is None


@pytest.mark.parametrize(
    ("harm", "is_readable"),
    [
        (lambda text: text + " " * 2_000_000, True),
        (lambda text: text[:-20], False),
        (lambda text: text.replace('"version": 2', '"version": 99'), False),
        (lambda text: text.replace('"proof": ["', '"proof": ["A'), False),
    ],
    ids=["big", "cut off", "newer", "false proofs"],
)
def test_rejoining_never_overwrites_a_record_that_cannot_be_read(internet, harm, is_readable):
    ana, bea = internet.start("Ana", "Bea")
    internet.play(lambda: len(bea.log) > 10)
    code, [(key, game)] = bea.close(), bea.saved.items()
    whole = game["text"]
    harmed = game["text"] = harm(whole)
    for _ in range(2):
        bea.send("link", text=code)
        internet.run(10)
        assert len(bea.log) == len(ana.log)
        bea.close()
    kept = [game["text"] for game in bea.saved.values()]
    assert kept == [*([] if is_readable else [harmed]), ana.saved[key]["text"]]


def test_a_timeout_hands_the_turn_to_the_computer(internet):
    ana, bea = internet.start("Ana", "Bea", starter="yellow", online_timer=30)
    assert ana.last["set_timer"]["after"] == 30_000
    ana.wake()
    internet.run()
    assert "Ana ran out of time, so the computer finishes the turn." in bea.log
    assert bea.frame["toRoll"]


def test_the_others_see_the_end_of_a_countdown_but_cannot_end_the_turn(internet):
    ana, bea = internet.start("Ana", "Bea", starter="yellow", online_timer=30)
    timers = [
        (page.last["set_timer"]["after"], page.last["set_timer"]["countdown"])
        for page in (ana, bea)
    ]
    assert timers == [(30_000, 30), (30_000, 10)]
    told = bea.log
    bea.wake()
    internet.run()
    assert bea.log == told
    assert ana.frame["toRoll"]


def test_no_countdown_runs_in_a_paused_game(internet):
    ana, bea = internet.start("Ana", "Bea", starter="yellow", online_timer=30)
    link = ana.close()
    internet.run(5)
    assert "set_timer" not in bea.last
    ana.send("link", text=link)
    internet.run()
    assert bea.last["set_timer"]["countdown"] == 10


def test_a_player_is_told_whose_roll_is_awaited(internet):
    ana, bea = internet.start("Ana", "Bea", starter="yellow")
    internet.play(lambda: bea.frame.get("toRoll"))
    internet.run()
    assert (ana.frame["detail"], ana.frame["tray"]) == ("Waiting for Bea to roll…", [])
    assert "Waiting" not in bea.frame["detail"]


def test_going_on_with_the_computer_is_a_separate_game_and_the_other_is_told(internet):
    ana, bea = internet.start("Ana", "Bea")
    internet.play(lambda: len(ana.log) > 30)
    [online] = ana.saved
    link = bea.close()
    internet.run(5)
    assert ana.banner.startswith("Paused: no connection to Bea.")
    assert not ana.frame.get("toRoll")
    told = ana.log
    ana.press("Continue with the computer")
    internet.run()
    assert (ana.log, ana.last["mark_playing"]["key"] != online) == (told, True)
    assert ana.saved[online]["finished"]
    assert "clear_room" in ana.last

    bea.send("link", text=link)
    internet.run(5)
    assert any("Ana went on in a separate game" in line for line in bea.log)
    assert not ana.is_online


def test_fair_dice_marks_each_roll_that_left_someone_out(internet):
    ana, _, cruz = internet.start("Ana", "Bea", "Cruz")
    cruz.close()
    internet.play(lambda: len(ana.log) > 20)
    [panel] = ana.send("fair_dice")
    assert panel["rolls"][0]["proof"] == "Checked. Made by Ana and Bea. Left out: Cruz."
    assert [roll["marked"] for roll in (panel["rolls"][0], panel["rolls"][-1])] == [True, False]
    assert "Away" in [seat["level"] for seat in ana.frame["seats"]]


def test_each_player_reads_the_game_and_the_quick_phrases_in_their_own_language(internet):
    pages = ana, bea = internet.gather("Ana", "Bea")
    for page, language in zip(pages, ("ca", "eu"), strict=True):
        page.settings["language"] = language
        page.send("apply_settings")
    ana.send("say_phrase", phrase="thanks")
    ana.send("begin")
    internet.run()
    assert [page.room["chat"]["lines"][0]["text"] for page in pages] == [
        "Gràcies!",
        "Eskerrik asko!",
    ]
    for page in pages:
        opening = Words(page.settings["language"])("roll-off", rolls="|").partition("|")[0]
        assert page.log[0].startswith(opening)
    assert ana.log[0] != bea.log[0]


def test_chat_is_read_in_each_language_and_can_be_muted(internet):
    ana, bea = internet.gather("Ana", "Bea")
    bea.settings["language"] = "es"
    bea.send("apply_settings")
    ana.send("say_phrase", phrase="luck")
    ana.send("say", text="<b>{name}</b>\u202e\n")
    internet.run()
    assert [line["text"] for line in bea.room["chat"]["lines"]] == ["¡Suerte!", "<b>{name}</b>"]
    bea.send("toggle_chat", key=bea.room["chat"]["others"][0]["key"])
    for _ in range(6):
        ana.send("say", text="again")
    internet.run()
    assert bea.room["chat"]["lines"] == []
    assert ana.last["unsent"]["text"] == "again"


def test_a_watcher_sees_the_game_and_stores_none(internet):
    ana, _ = internet.start("Ana", "Bea", watchers=True)
    internet.play(lambda: len(ana.log) > 60)
    eva = internet.page("Eva")
    eva.send("link", text=ana.code)
    internet.run(5)
    assert (eva.banner, eva.frame["pieces"]) == ("You are watching.", ana.frame["pieces"])
    assert (eva.saved, eva.room["chat"]) == ({}, None)


def test_a_game_can_be_put_aside_and_finished_later(internet):
    ana, bea = internet.start("Ana", "Bea")
    internet.play(lambda: len(ana.log) > 10)
    [(key, game)], code = ana.saved.items(), ana.code
    ana.send("step_out")
    internet.run(60)
    assert (ana.is_online, bea.banner.startswith("Paused")) == (False, True)
    ana.send("resume", game=saved(key, game["text"]), room=code)
    internet.run()
    internet.play(lambda: len(bea.log) > 30)


def test_expert_thinks_a_slice_at_a_time_and_asks_for_the_next(internet, monkeypatch):
    monkeypatch.setattr(room_session, "SLICE", 0)
    ana = internet.page("Ana", players=3, seat2="expert", seat3="expert", pieces_out=2)
    ana.send("invite")
    internet.run()
    bea = internet.page("Bea")
    bea.send("link", text=ana.code)
    internet.run()
    ana.send("begin")
    internet.run()
    ledger = ana.app.context.activities.online.game.ledger
    monkeypatch.setattr(internet, "deliver", lambda: None)
    internet.play(lambda: ledger.pending_decision)
    ana.report()
    assert ledger.pending_decision
    assert ana.is_wanted
    length = len(ledger.match.log)
    internet.play(lambda: len(ledger.match.log) > length)


def test_a_game_paused_for_a_friend_with_another_protocol_says_so(internet):
    ana, bea = internet.start("Ana", "Bea")
    send = bea._send
    bea._send = lambda packet, links: send(packet.replace(" [2,", " [1,", 1), links)
    internet.run(6)
    assert "Someone has another version" in ana.banner
