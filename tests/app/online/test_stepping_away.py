import pytest

from parchis.match.log import Change, SeatChange


def changes(page):
    return [entry.change for entry in page.game.log if isinstance(entry, SeatChange)]


def test_friends_have_no_turn_timer(internet):
    ana, _ = internet.start("Ana", "Bea", starter="yellow")
    assert (ana.game.table.timer, "set_timer" in ana.last) == (0, False)


@pytest.mark.parametrize("is_frozen", [True, False], ids=["a phone", "a tab behind another"])
def test_a_seat_is_held_for_a_minute_and_is_then_the_computers_until_the_return(
    internet, is_frozen
):
    ana, bea, _ = internet.start("Ana", "Bea", "Cruz", starter="yellow")
    ana.step_away()
    ana.asleep = is_frozen
    internet.run(55)
    assert bea.banner == "Ana stepped away. The computer stands in after 10 s."
    assert (bea.room["marks"]["yellow"]["label"], bea.buttons) == ("Stepped away · 0:05", {})
    assert changes(bea) == []
    internet.run(20)
    assert (changes(bea), bea.banner) == ([Change.AWAY], None)
    ana.come_back()
    internet.run()
    assert (changes(bea), bea.room["marks"]) == ([Change.AWAY, Change.BACK], {})


def test_someone_who_is_back_within_the_minute_misses_nothing(internet):
    ana, bea, cruz = internet.start("Ana", "Bea", "Cruz", starter="yellow")
    bea.step_away()
    ana.roll()
    internet.run(50)
    bea.come_back()
    internet.play(lambda: len(cruz.log) > 10)
    assert changes(cruz) == []


def test_the_timer_stops_for_both_while_a_player_has_stepped_away(internet):
    ana, bea = internet.start("Ana", "Bea", starter="yellow", online_timer=15)
    late = ana.last["set_timer"]["message"]
    ana.step_away()
    internet.run(300)
    assert ("set_timer" in ana.last, "set_timer" in bea.last) == (False, False)
    assert bea.banner == "Paused: Ana stepped away. The game resumes by itself."
    ana.exchange(late)
    ana.come_back()
    internet.run(30)
    assert (changes(bea), bea.banner, ana.frame["toRoll"]) == ([], None, 1)
    assert ana.last["set_timer"]["message"] == late


def test_a_game_of_two_pauses_for_a_page_left_in_the_background(internet):
    ana, bea = internet.start("Ana", "Bea", starter="yellow")
    ana.hidden = True
    internet.run(55)
    assert (bea.banner, bea.buttons) == ("Ana stepped away.", {})
    internet.run(10)
    assert list(bea.buttons) == ["Continue with the computer"]
    ana.hidden = False
    internet.run()
    assert bea.banner is None


def test_going_on_alone_is_the_only_button_of_a_pause_and_asks_first(internet):
    ana, bea = internet.start("Ana", "Bea", starter="yellow")
    bea.close()
    internet.run(5)
    assert ana.banner == "Paused: no connection to Bea. The game resumes by itself."
    [button] = ana.buttons.values()
    assert button["question"]["title"] == "End the shared game?"


@pytest.mark.parametrize(
    ("how", "told"), [("alone", "Ana went on in a separate game"), ("leave", "Ana left")]
)
def test_a_player_who_returns_to_an_empty_room_is_told_and_plays_on(internet, how, told):
    ana, bea = internet.start("Ana", "Bea")
    internet.play(lambda: len(ana.log) > 10)
    link = bea.close()
    internet.run(5)
    ana.press("Continue with the computer") if how == "alone" else ana.send("leave")
    internet.run(0.5)
    ana.close()
    bea.send("link", text=link)
    internet.run(5)
    assert any(line.startswith(told) for line in bea.log)
    internet.play(lambda: len(bea.log) > 30)


def test_a_farewell_does_not_restart_a_game_whose_record_is_lost(internet):
    ana, bea = internet.start("Ana", "Bea")
    internet.play(lambda: len(ana.log) > 10)
    link, [game] = bea.close(), bea.saved.values()
    game["text"] = ""
    ana.send("leave")
    internet.run(5)
    ana.close()
    bea.send("link", text=link)
    internet.run(10)
    assert (bea.game.log, bea.banner.startswith("Ana left this game")) == ([], True)


def test_someone_who_left_a_paused_game_and_opens_it_again_is_told_so(internet):
    ana, bea = internet.start("Ana", "Bea")
    link = bea.close()
    ana.send("leave")
    internet.run(20)
    ana.send("link", text=link)
    internet.run(5)
    assert ana.banner.startswith("You have left this game.")


def test_a_farewell_that_no_relay_took_is_said_again_after_a_reload(internet):
    ana, bea = internet.start("Ana", "Bea")
    link = bea.close()
    internet.relays = [3, 0]
    internet.run(5)
    ana.press("Continue with the computer")
    internet.run(5)
    assert ana.last["save_room"]["farewell"]
    ana.close()
    internet.relays = [3, 3]
    assert ana.send("say_farewell", code=link) == [{"do": "start_bridge"}]
    bea.send("link", text=link)
    internet.run(5)
    assert any("Ana went on in a separate game" in line for line in bea.log)
    assert (ana.last["save_room"]["farewell"], ana.is_online, ana.screen) == (False, False, "")


def test_chat_waits_for_someone_who_is_away_and_outlasts_its_authors_reload(internet):
    ana, bea = internet.start("Ana", "Bea")
    bea.step_away()
    lines = [f"¿Vienes? {n} 🎲" for n in range(8)]
    for line in lines:
        ana.send("say", text=line)
        internet.run(10)
    ana.send("link", text=ana.close())
    internet.run(5)
    assert ana.chat == [(line, "Not delivered yet to Bea") for line in lines]
    bea.come_back()
    internet.run(6)
    assert ana.chat == bea.chat == [(line, "") for line in lines]


def test_a_guest_who_stepped_away_in_the_lobby_has_their_seat_in_the_game(internet):
    ana, bea = internet.gather("Ana", "Bea")
    bea.step_away()
    internet.run(120)
    assert "Stepped away" in [seat["note"] for seat in ana.room["lobby"]["seats"]]
    ana.send("begin")
    internet.run(40)
    bea.come_back()
    internet.play(lambda: len(bea.log) > 10)
    assert [seat.name for seat in bea.game.table.people] == ["Ana", "Bea"]


@pytest.mark.parametrize("reloads", [False, True])
def test_a_guest_who_slept_past_their_seat_is_told_and_can_ask_for_it(internet, reloads):
    ana, bea = internet.gather("Ana", "Bea")
    bea.asleep = True
    internet.run(70)
    ana.send("begin")
    internet.run()
    bea.come_back()
    if reloads:
        bea.send("link", text=bea.close())
    internet.run(5)
    assert (bea.room["lobby"], list(bea.buttons)) == (None, ["Play as Red"])
    assert "already begun" in bea.banner


def test_after_a_reload_in_a_direct_game_both_are_told_who_sends_the_invitation(internet):
    ana, bea = internet.start("Ana", "Bea")
    internet.relays = [0, 0]
    for page in (ana, bea):
        page.send("connected", id="any")
    internet.run()
    bea.blocked = True
    bea.send("link", text=bea.close())
    internet.run(6)
    assert ana.banner.endswith("needs a new direct invitation: send one to whoever is missing.")
    assert bea.banner.endswith("needs a new direct invitation: ask Ana to send one.")
    assert "Invite back" in ana.buttons


def test_a_seat_tells_of_its_voice_until_it_has_no_connection(internet):
    ana, bea = internet.start("Ana", "Bea")
    bea.voice = True
    internet.run()
    assert ana.room["marks"] == {"red": {"state": "voice", "label": "Voice on"}}
    bea.close()
    internet.run(62)
    assert ana.room["marks"]["red"]["label"] in ("No connection · 1:02", "No connection · 1:03")
    assert (ana.frame["headline"], ana.room["banner"]["brief"]) == ("Paused", "The game is paused")
