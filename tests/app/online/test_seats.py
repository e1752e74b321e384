import json

import pytest

from parchis.match import record
from parchis.match.record.limits import unpack
from parchis.net.consensus.ledger import audit
from tests.net.node import is_genuine, key_of


def audited(page):
    return audit(page.game, lambda note: is_genuine(str(note)), checks_computer=True)


def names(page):
    return [seat["name"] for seat in page.frame["seats"]]


def with_computer(internet, *people, **settings):
    pages = internet.gather(*people, **settings)
    pages[0].send("set_level", colour="green", value="easy")
    pages[0].send("begin")
    internet.run()
    internet.play(lambda: len(pages[0].log) > 20)
    return pages


def test_two_people_on_one_device_each_play_their_own_turn(internet):
    ana, bea = internet.gather("Ana", "Bea")
    bea.send("set_companions", names=["Eva"])
    internet.run()
    bea.send("link", text=bea.close())
    internet.run()
    assert bea.room["lobby"]["companions"]["names"] == ["Eva"]
    ana.send("begin")
    internet.run()
    asked = set()
    internet.play(
        lambda: (bea.frame.get("toRoll") and asked.add(bea.frame["headline"])) or len(asked) == 2
    )
    assert asked == {"Bea's turn", "Eva's turn"}
    assert bea.last["table"]["facing"] == "red"
    assert {len(drawn.contributors) for drawn in audited(ana).rolls} == {2}
    assert json.loads(record.write(ana.game))["version"] == 4

    bea.send("leave")
    internet.run()
    assert [line.split()[0] for line in ana.log if "left" in line] == ["Bea", "Eva"]
    ana.send("say", text="adiós")
    internet.run(5)
    assert ana.chat == [("adiós", "")]

    bea.send("link", text=ana.code)
    internet.run()
    bea.press("Play as Red")
    internet.run()
    ana.press("Let them in")
    length = len(ana.log)
    internet.play(lambda: len(ana.log) > length + 10)
    assert {seat["name"]: seat["level"] for seat in ana.frame["seats"]} == {
        "Ana": "",
        "Bea": "",
        "Eva": "Away",
    }


def test_going_on_alone_keeps_everyone_on_the_device(internet):
    ana, bea = internet.gather("Ana", "Bea")
    ana.send("set_companions", names=["Eva"])
    internet.run()
    ana.send("begin")
    internet.run()
    bea.close()
    internet.run(5)
    ana.press("Continue with the computer")
    assert [seat.name for seat in ana.game.table.people] == ["Ana", "Eva"]


def test_a_companion_with_no_seat_is_told(internet):
    ana, bea, _ = internet.gather("Ana", "Bea", "Cruz")
    bea.send("set_companions", names=[*"UVWXYZ"])
    internet.run()
    assert sorted(ana.seats) == ["Ana", "Bea", "Cruz", *"UVWXY"]
    assert "not enough seats" in bea.room["lobby"]["companions"]["note"]


@pytest.mark.parametrize("watchers", [False, True])
def test_a_latecomer_takes_the_computers_seat_if_the_host_agrees(internet, watchers):
    ana, bea = with_computer(internet, "Ana", "Bea", watchers=watchers)
    cruz = internet.join(ana.code, "Cruz")
    cruz.press("Play as Green")
    internet.run()
    assert ana.banner == "Cruz asks to play as Green, in place of the computer."
    assert (bea.banner, cruz.banner) == (None, "Waiting for the host to agree…")
    bea.send("answer_latecomer", key=key_of("Cruz"), agrees=True)
    ana.press("Not now")
    internet.run()
    assert cruz.banner.startswith("The answer was no.")

    cruz.press("Play as Green")
    internet.run()
    ana.press("Let them in")
    internet.play(lambda: cruz.screen == "game" and cruz.frame.get("toRoll"))
    assert "Cruz takes the seat of Lime." in bea.log
    assert (names(bea), cruz.last["table"]["facing"]) == (["Ana", "Bea", "Cruz"], "green")
    cruz.roll()
    internet.run()
    assert len(audited(bea).rolls[-1].contributors) == 3
    [saved] = cruz.saved.values()
    assert (saved["summary"]["own"], saved["summary"]["seats"][2]) == (
        "green",
        ["green", "Cruz", None],
    )
    told = bea.log
    bea.send("link", text=bea.close())
    cruz.send("say", text="hola")
    internet.run()
    assert (bea.log[: len(told)], bea.chat) == (told, [("hola", "")])
    shared = record.read(unpack(cruz.send("share")[0]["fragment"].removeprefix("game=")))
    assert [seat.name for seat in shared.seated.people] == ["Ana", "Bea", "Cruz"]


def test_a_locked_room_offers_no_seat_and_a_removed_guest_is_offered_none(internet):
    ana, bea = internet.gather("Ana", "Bea")
    ana.send("remove_player", key=key_of("Bea"))
    internet.run()
    ana.send("begin")
    internet.run()
    assert list(internet.join(ana.code, "Cruz").buttons) == ["Play as Red"]
    bea.send("ask_for_seat", colour="red")
    internet.run()
    assert (bea.buttons, ana.banner) == ({}, None)

    dani, _ = internet.gather("Dani", "Eva")
    dani.send("set_level", colour="green", value="easy")
    dani.send("lock", locked=True)
    dani.send("begin")
    assert internet.join(dani.code, "Fina").buttons == {}


@pytest.mark.parametrize("people", [("Ana", "Bea"), ("Ana", "Bea", "Cruz")])
def test_a_seat_moves_to_another_device_only_if_all_the_others_agree(internet, people):
    ana, *others = internet.start(*people)
    internet.play(lambda: len(ana.log) > 20)
    tablet = internet.join(ana.code, "Tablet")
    assert tablet.buttons == {}
    link, [key] = ana.close(), ana.saved
    internet.run(5)
    tablet.press("I am Ana")
    for page in others:
        internet.run(5)
        assert tablet.screen == "lobby"
        assert page.banner.startswith("Someone says they are Ana")
        page.press("Let them in")
    internet.play(lambda: tablet.screen == "game" and len(tablet.log) > 50)
    assert (names(tablet)[0], tablet.last["table"]["facing"]) == ("Ana", "yellow")
    assert "Ana now plays from another device." in others[0].log
    assert audited(tablet).rolls[-1].omitted == ()

    ana.send("link", text=link)
    internet.run(5)
    assert ana.banner.startswith("Your seat has moved to another device.")
    assert (ana.saved[key]["finished"], ana.room["chat"]) == (True, None)


def test_two_who_each_give_the_others_seat_away_are_told_of_the_split(internet):
    ana, bea = internet.start("Ana", "Bea")
    sides = []
    for stays, name in ((ana, "Bea"), (bea, "Ana")):
        for page in internet.pages:
            page.asleep = page is not stays
        spare = internet.join(ana.code, f"Spare{name}", seconds=6)
        spare.press(f"I am {name}")
        internet.run()
        stays.press("Let them in")
        internet.run()
        sides += [stays, spare]
    for page in sides:
        page.come_back()
    internet.run()
    assert [page.banner.startswith("The game has split") for page in sides] == [True] * 4


def test_someone_who_left_can_ask_for_a_seat_again_with_new_shares(internet):
    ana, bea = internet.start("Ana", "Bea")
    internet.play(lambda: len(ana.log) > 20)
    link = bea.code
    bea.send("leave")
    internet.run()
    bea.send("link", text=link)
    internet.run()
    bea.press("Play as Red")
    internet.run()
    ana.press("Let them in")
    internet.play(lambda: len(ana.log) > 60)
    ledger = audited(ana)
    shares = [share for drawn in ledger.rolls for share in drawn.entry.proof]
    assert (len(ledger.rolls[-1].contributors), len(set(shares))) == (2, len(shares))


def test_a_guest_is_asked_for_a_name_and_can_change_it_in_the_game(internet):
    ana, bea = internet.gather("Ana", "Bea")
    for name, is_asked in (("", True), ("Beatriz", False)):
        bea.settings["name"] = name
        bea.send("apply_settings")
        internet.run()
        assert bea.room["lobby"]["asksName"] == is_asked
    ana.send("begin")
    internet.run()
    for name in ("A", "Abu", 'Abuela \x00 "Ñ"'):
        bea.settings["name"] = name
        bea.send("apply_settings")
        internet.run(0.5)
    internet.run(3)
    assert [line for line in ana.log if "called" in line] == ['Beatriz is now called Abuela "Ñ".']
    assert names(ana)[1] == audited(ana).match.seated.seats[1].name == 'Abuela "Ñ"'


def test_nothing_said_after_a_removal_is_sent_in_a_form_that_the_guest_can_read(internet):
    ana, bea, _ = internet.gather("Ana", "Bea", "Cruz")
    ana.send("remove_player", key=key_of("Cruz"))
    internet.run()
    for page in (ana, bea):
        page.sent.clear()
        page.send("say", text="secreto")
    internet.run()
    sent = "\n".join(packet for page in (ana, bea) for _, packet in page.sent)
    assert ("secreto" in sent, f"sealed {key_of('Cruz')}" in sent) == (False, False)
    assert [text for text, _ in bea.chat] == ["secreto"] * 2


def test_a_seat_stays_as_the_host_set_it(internet):
    def menus():
        internet.run()
        return {s["colour"]: s["menu"]["message"]["value"] for s in ana.room["lobby"]["seats"][1:]}

    [ana] = internet.gather("Ana", players=4)
    for colour, level in (("blue", "nobody"), ("red", "hard"), ("green", "nobody")):
        ana.send("set_level", colour=colour, value=level)
    chosen = menus()
    assert chosen == {"red": "hard"}
    visitors = [internet.join(ana.code, name) for name in ("Bea", "Cruz")]
    ana.send("link", text=ana.close())
    for page in visitors:
        page.send("leave")
    assert menus() == chosen
    ana.send("set_teams", teams=True)
    assert menus() == {"blue": "medium", "red": "hard", "green": "medium"}
    ana.send("set_teams", teams=False)
    assert menus() == chosen
