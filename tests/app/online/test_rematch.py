import pytest

from parchis.match import record

pytestmark = pytest.mark.usefixtures("short_games")


def test_a_rematch_survives_the_player_who_opened_it_and_keeps_the_rules(internet):
    ana, bea, cruz = internet.start("Ana", "Bea", "Cruz", dice=2, pieces_out=2)
    internet.finish(ana, bea, cruz)
    for page, kind in ((ana, "rematch"), (bea, "rematch"), (ana, "leave")):
        page.send(kind)
        internet.run()
        assert bea.room["chat"]["others"]
    bea.settings["goal_bonus"] = False
    bea.send("apply_settings")
    cruz.send("rematch")
    internet.run(5)
    table = record.read(cruz.send("export")[0]["text"]).table
    assert ([seat.name for seat in table.people], cruz.screen) == (["Bea", "Cruz"], "game")
    assert (table.rules.dice, table.rules.goal_bonus) == (2, True)


def test_playing_on_from_the_replay_leaves_the_room_and_keeps_ones_own_seat(internet):
    ana, bea, cruz = internet.start("Ana", "Bea", "Cruz", dice=2, pieces_out=2)
    internet.finish(ana, bea, cruz)
    bea.send("watch_again")
    bea.send("seek", to=3)
    *_, question = bea.send("offer_play_on")
    assert question["about"].endswith("You will leave the room.")
    players = {seat["colour"]: seat["player"] for seat in question["seats"]}
    copy = record.read(bea.send("play_on", step=3, players=players)[0]["game"]["text"])
    assert ([seat.name for seat in copy.table.people], copy.table.protocol) == (["Bea"], 0)
    for page in (ana, cruz):
        page.send("rematch")
        internet.run(5)
    table = record.read(cruz.send("export")[0]["text"]).table
    assert ([seat.name for seat in table.people], bea.screen) == (["Ana", "Cruz"], "game")


def rematch_without_the_third(internet, ana, bea):
    internet.finish(ana, bea)
    for page in (ana, bea):
        page.send("rematch")
        internet.run()
    ana.send("begin", without_awaited=True)
    internet.run()


def test_someone_who_missed_a_game_watches_the_next_and_plays_only_by_asking(internet):
    ana, bea, dani = internet.start("Ana", "Bea", "Dani", dice=2, pieces_out=2, watchers=True)
    link = dani.close()
    rematch_without_the_third(internet, ana, bea)
    dani.send("link", text=link)
    internet.run(10)
    dani.send("rematch")
    internet.run(5)
    assert dani.banner == "You are watching."
    internet.finish(ana, bea)
    ana.send("rematch")
    internet.run()
    bea.send("rematch")
    internet.run(5)
    assert ana.screen == "game"
    assert "Dani" not in [seat["name"] for seat in ana.frame["seats"]]
    assert dani.banner == "You are watching."
    internet.finish(ana, bea)
    ana.send("rematch")
    internet.run()
    dani.press("Ask for a seat")
    internet.run()
    bea.send("rematch")
    internet.run(5)
    assert {"Ana", "Bea", "Dani"} <= set(ana.seats)
    assert ana.screen == "lobby"


def test_a_rematch_keeps_the_table_and_says_whom_it_waits_for(internet):
    ana, bea, cruz = internet.start("Ana", "Bea", "Cruz")
    internet.finish(ana, bea, cruz)
    table = [(seat.colour, seat.name) for seat in ana.game.table.seats]
    for page in (ana, bea):
        page.send("rematch")
        internet.run(70)
    for page in (ana, bea):
        assert page.banner.startswith("Waiting for Cruz…")
        notes = {seat["name"]: seat["note"] for seat in page.room["lobby"]["seats"]}
        assert notes["Cruz"] == "Still deciding"
    assert ana.room["lobby"]["beforeStart"]["title"] == "Start without Cruz?"
    ana.send("begin")
    ana.send("link", text=ana.close())
    internet.run()
    assert (ana.screen, cruz.room["rematch"]) == ("lobby", "Ready for a rematch: Ana and Bea")
    cruz.send("rematch")
    internet.run()
    assert [(seat.colour, seat.name) for seat in cruz.game.table.seats] == table
    assert not cruz.game.is_over


@pytest.mark.parametrize("others_reload", [False, True])
def test_a_player_who_sleeps_through_the_end_and_the_rematch_gets_the_result(
    internet, others_reload
):
    ana, bea, cruz = internet.start("Ana", "Bea", "Cruz")
    [key] = cruz.saved
    cruz.asleep = True
    rematch_without_the_third(internet, ana, bea)
    for page in (ana, bea) if others_reload else ():
        page.send("link", text=page.close())
        internet.run()
    cruz.come_back()
    internet.run(60)
    assert (cruz.saved[key]["text"], cruz.saved[key]["finished"]) == (ana.saved[key]["text"], True)
    assert (cruz.screen, "results" in cruz.last) == ("game", True)
    assert "have begun another game" in cruz.room["rematch"]
    cruz.send("rematch")
    internet.run()
    assert list(cruz.buttons) == [f"Play as {cruz.last['table']['facing'].title()}"]


def test_a_rematch_seats_a_shared_device_and_a_latecomer_again(internet):
    ana, bea = internet.gather("Ana", "Bea")
    bea.send("set_companions", names=["Eva"])
    internet.run()
    ana.send("set_level", colour="green", value="easy")
    ana.send("begin")
    internet.run()
    cruz = internet.join(ana.code, "Cruz")
    cruz.press("Play as Green")
    internet.run()
    ana.press("Let them in")
    internet.finish(ana, bea, cruz)
    seated = {seat.name: seat.colour for seat in ana.game.seated.people}
    for page in (cruz, bea, ana):
        page.send("rematch")
        internet.run()
    assert {seat.name: seat.colour for seat in ana.game.table.people} == seated
    assert (len(seated), ana.game.is_over) == (4, False)


def test_a_rematch_whose_host_closes_the_tab_is_taken_over(internet):
    ana, bea, cruz = internet.start("Ana", "Bea", "Cruz")
    internet.finish(ana, bea, cruz)
    ana.send("rematch")
    internet.run()
    ana.close()
    for page in (bea, cruz):
        page.send("rematch")
    internet.run(65)
    assert [page.banner.startswith("Waiting for Ana…") for page in (bea, cruz)] == [True, True]
    assert sum(page.room["lobby"]["hosting"] for page in (bea, cruz)) == 1


def test_a_guest_who_slept_through_a_whole_game_sees_its_end_and_plays_the_next(internet):
    ana, bea, cruz = internet.gather("Ana", "Bea", "Cruz")
    cruz.step_away()
    ana.send("begin")
    internet.finish(ana, bea)
    for page in (bea, ana):
        page.send("rematch")
        internet.run()
    cruz.come_back()
    internet.run(5)
    assert ("results" in cruz.last, ana.screen) == (True, "lobby")
    cruz.send("rematch")
    internet.run()
    assert (cruz.game.id, cruz.game.is_over) == (ana.game.id, False)


@pytest.mark.parametrize("how", ["leaves", "closes the tab", "asks, and closes the tab"])
def test_after_a_stranger_has_gone_a_rematch_offers_another_rival(internet, how):
    ana, bea = pages = [internet.page(name, players=2) for name in ("Ana", "Bea")]
    for page in pages:
        page.send("quick_match")
    internet.run(6)
    internet.finish(ana, bea)
    if how.startswith("asks"):
        bea.send("rematch")
        internet.run()
    bea.send("leave") if how == "leaves" else bea.close()
    ana.send("rematch")
    internet.run(12)
    assert ana.banner == "The others have left."
    ana.press("Find another rival")
    internet.run()
    assert ana.banner.startswith("Looking for players")
