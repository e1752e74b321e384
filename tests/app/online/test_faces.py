from parchis.net import saved_room


def faces(page):
    narrator = page.app.context.activities.online.turns.view.narrator
    return {seat.name: narrator.face(seat.colour) for seat in narrator.table.people}


def wear(page, face):
    page.settings["face"] = face
    page.send("apply_settings")
    page.internet.run()


def test_faces_reach_players_watchers_and_latecomers_and_stay_out_of_the_record(internet):
    ana, bea = internet.gather("Ana", "Bea", players=4, watchers=True, face="pirate")
    bea.send("set_companions", names=["Abuela"], faces=["flower"])
    wear(bea, "martian")
    ana.send("begin")
    internet.run()
    cruz = internet.join(ana.code, "Cruz", face="crown")
    worn = {"Ana": "pirate", "Bea": "martian", "Abuela": "flower"}
    assert [faces(page) for page in (ana, bea, cruz)] == [worn] * 3

    cruz.press("Play as Green")
    internet.run()
    ana.press("Let them in")
    wear(bea, "cap")
    internet.run(4)
    worn |= {"Bea": "cap", "Cruz": "crown"}
    assert [faces(page) for page in (ana, bea, cruz)] == [worn] * 3
    assert "pirate" not in ana.send("export")[0]["text"]


def test_faces_outlast_a_reload_while_their_owners_are_away(internet):
    ana, bea = internet.start("Ana", "Bea", face="pirate")
    wear(bea, "cap")
    bea.close()
    ana.send("link", text=ana.close())
    internet.run()
    assert faces(ana) == {"Ana": "pirate", "Bea": "cap"}
    assert len(saved_room.read(ana.rooms[ana.code][0]).faces) == 2


def test_a_face_from_a_later_release_gives_way_to_the_colours_own(internet):
    ana, bea = internet.start("Ana", "Bea")
    bea.app.context.activities.online.session.room.faces.own = ("dragon",)
    internet.run()
    assert faces(ana)["Bea"] == "bear"


def test_the_lobby_seats_each_face_on_the_side_of_its_nest(internet):
    ana, bea = internet.gather("Ana", "Bea", players=3, face="crown")

    def places(page):
        lobby = page.room["lobby"]
        return {
            (place["side"], place["row"]): (place.get("face"), place.get("own"))
            for place in (*lobby["seats"], *lobby["empty"])
        }

    assert places(bea) == {
        ("right", 2): ("smile", 0),
        ("right", 1): (None, None),
        ("left", 1): ("crown", None),
        ("left", 2): ("blueberry", None),
    }
    ana.settings["direction"] = "clockwise"
    ana.send("apply_settings")
    internet.run()
    assert places(ana)["left", 2] == ("crown", 0)


def test_the_line_for_quick_match_fills_the_seats(internet):
    ana, bea = internet.page("Ana", face="cat"), internet.page("Bea")
    for page in (ana, bea):
        page.send("quick_match")
    internet.run(6)
    table = ana.room["queue"]
    assert [seat["name"] for seat in table["seats"]] == ["Ana", "Someone"]
    assert (table["seats"][0]["face"], len(table["empty"])) == ("cat", 2)


def test_an_emoji_is_its_authors_face_with_words_in_the_readers_language(internet):
    ana, bea = internet.start("Ana", "Bea", face="crown")
    bea.settings["language"] = "es"
    bea.send("apply_settings")
    ana.send("say_phrase", phrase="cheer")
    ana.send("say", text="cheer")
    internet.run()
    lines = [(line["face"], line["emoji"], line["text"]) for line in bea.room["chat"]["lines"]]
    assert lines == [("crown", "cheer", "Risa"), ("crown", None, "cheer")]
