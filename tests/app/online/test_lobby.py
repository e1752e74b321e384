import pytest

from parchis.net.wire import invitation, room_code


def joins(internet, link, name="Eva", seconds=14):
    page = internet.page(name)
    page.send("link", text=link)
    internet.run(seconds)
    return page


def test_everyone_sees_the_seats_and_the_rules_as_they_change(internet):
    ana, bea = internet.gather("Ana", "Bea")
    bea.settings["name"] = "<i>Bea</i>"
    bea.send("apply_settings")
    ana.settings |= {"capture_bonus": False, "online_timer": 60}
    ana.send("apply_settings")
    ana.send("set_colour", colour="red", value="blue")
    ana.send("set_level", colour="green", value="hard")
    internet.run()
    seats = [(seat["colour"], seat["name"], seat["note"]) for seat in bea.room["lobby"]["seats"]]
    assert seats == [
        ("yellow", "Ana", "Host"),
        ("blue", "<i>Bea</i>", "You"),
        ("green", "Lime", "Hard (computer)"),
    ]
    assert bea.room["lobby"]["rules"][1:] == ["A capture counts 20: no", "Turn timer: 60 seconds"]
    ana.send("set_teams", teams=True)
    bea.send("set_teams", teams=False)
    internet.run()
    assert (len(bea.seats), bea.room["lobby"]["teams"]) == (4, True)


def test_a_guest_waits_for_a_host_who_is_in_another_app(internet):
    ana = internet.page("Ana")
    ana.send("invite")
    internet.run()
    link = ana.close()
    bea = joins(internet, link, "Bea", seconds=60)
    assert bea.banner.startswith("Waiting for the host")
    ana.send("link", text=link)
    internet.run()
    assert {"Ana", "Bea"} <= set(bea.seats)


def test_each_way_of_not_getting_in_has_its_own_message(internet):
    ana, *_, dani = internet.gather("Ana", "Bea", "Cruz", "Dani")
    dani.send("set_companions", names=[*"WXYZ"])
    internet.run()
    eva = joins(internet, ana.code)
    assert "is full" in eva.banner
    ana.send("lock", locked=True)
    remove = ana.room["lobby"]["seats"][ana.seats.index("Dani")]["remove"]
    ana.send("remove_player", key=remove["message"]["key"])
    internet.run()
    assert "is locked" in eva.banner
    assert "removed you" in dani.banner
    ana.send("begin")
    internet.run()
    assert "already begun" in eva.banner
    assert "already begun" in joins(internet, ana.code, "Fina").banner

    eva.send("link", text=ana.code[:-1] + next(c for c in "AB" if c != ana.code[-1]))
    assert "typo" in eva.last["notice"]["text"]
    internet.relays = [3, 0]
    assert "relays" in joins(internet, room_code.draw(lambda n: bytes(n)), "Hugo").banner


def test_guests_are_told_when_the_host_closes_the_room(internet):
    ana, bea = internet.gather("Ana", "Bea")
    ana.send("leave")
    internet.run()
    assert "host has left" in bea.banner
    assert (ana.screen, ana.is_online) == ("home", False)


@pytest.fixture
def inviter(internet):
    internet.relays = [0, 0]
    ana = internet.page("Ana")
    ana.send("invite")
    internet.run()
    ana.press("Invite directly")
    internet.run()
    return ana


def reply_to(internet, inviter):
    bea = internet.page(f"Guest{len(internet.pages)}")
    bea.blocked = True
    bea.send("link", text=f"https://example.org/#{inviter.room['invitation']['fragment']}")
    internet.run()
    return f"My reply: https://example.org/#{bea.room['invitation']['fragment']}"


def test_a_reply_is_taken_once(internet, inviter):
    first, second = reply_to(internet, inviter), reply_to(internet, inviter)
    internet.run(150)
    inviter.send("link", text=first, as_reply=True)
    assert "a=ice-ufrag:abcd\r\n" in inviter.last["accept"]["reply"]["sdp"]
    inviter.send("link", text=second, as_reply=True)
    assert "already been used" in inviter.last["notice"]["text"]


def test_a_reply_that_is_cut_off_or_late_says_so(internet, inviter):
    reply = reply_to(internet, inviter)
    for length in range(reply.index("=") + 1, len(reply)):
        assert "cut off" in inviter.send("link", text=reply[:length], as_reply=True)[-1]["text"]
    assert "not a reply" in inviter.send("link", text="hello", as_reply=True)[-1]["text"]
    internet.now += invitation.LIFE + 1
    assert "expired" in inviter.send("link", text=reply, as_reply=True)[-1]["text"]
    internet.now += 86_400
    late = internet.page("Late")
    assert "expired" in late.send("link", text=inviter.room["invitation"]["fragment"])[-1]["text"]


def test_accepted_rules_bring_their_teams_to_the_lobby_and_its_picture(internet):
    ana, bea = internet.gather("Ana", "Bea")
    ana.settings |= {"teams": True, "players": 4, "pieces_out": 2}
    ana.send("apply_settings")
    internet.run()
    lobby = bea.room["lobby"]
    assert (lobby["teams"], len(lobby["seats"]), lobby["switches"]["pieces_out"]) == (True, 4, 2)


def test_a_host_who_left_returns_to_the_same_room(internet):
    ana, bea = internet.gather("Ana", "Bea")
    link = ana.code
    assert (ana.room["bound"], bea.room["bound"]) == ("room", "")
    ana.send("leave")
    internet.run(100)
    assert (ana.last["save_room"]["hosts"], bea.last["save_room"]["hosts"]) == (True, False)
    ana.send("link", text=link)
    internet.run()
    assert bea.banner.startswith("You are in.")
    ana.send("begin")
    internet.run()
    assert (bea.screen, ana.last["save_room"]["hosts"]) == ("game", False)


def test_a_guest_with_no_direct_link_plays_with_a_mark_and_without_voice(internet):
    [ana] = internet.gather("Ana", players=2)
    bea = internet.page("Bea")
    bea.blocked = ana.voice = True
    bea.send("link", text=ana.code)
    internet.run(7)
    assert bea.banner == "Connecting…"
    internet.run(3)
    assert (ana.last["announce"]["briskly"], bea.last["announce"]["briskly"]) == (False, False)
    ana.send("begin")
    internet.run()
    internet.play(lambda: len(bea.log) > 10)
    assert (ana.banner, ana.room["marks"]["red"]["state"]) == (None, "relayed")
    assert ana.room["chat"]["voiceNote"].startswith("Voice cannot reach Bea")
    assert bea.room["chat"]["voiceNote"] == ""
