"""Who plays Pass and play, and the faces that they keep."""

import pytest

from parchis.app.saved.settings import Settings

FAMILY = "cat Ana\nhard\npirate Tía Bea\nbear "


def seats(table):
    return [(str(seat.colour), seat.name, seat.level) for seat in table.seats]


def faces(settings, table):
    return {str(colour): face for colour, face in settings.faces(table).items()}


def test_the_party_plays_pass_and_play_and_no_other_game():
    settings = Settings({"party": FAMILY, "players": 2, "name": "Eva", "teams": True})
    table = settings.table(pass_and_play=True)
    assert table.rules.teams
    assert seats(table) == [
        ("yellow", "Ana", None),
        ("blue", "", "hard"),
        ("red", "Tía Bea", None),
        ("green", "", None),
    ]
    assert seats(settings.table()) == [("yellow", "Eva", None), ("red", "", "medium")]


def test_the_board_and_the_levels_follow_a_large_party():
    table = Settings({"party": "expert\n" + "cat A\n" * 20}).table(pass_and_play=True)
    assert (table.rules.board, len(table.seats), table.seats[0].level) == (8, 8, "expert")


@pytest.mark.parametrize("party", ["", "\n\n", "cat Ana", "cat Ana\neasy", "easy\nhard"])
def test_without_two_people_the_seats_of_earlier_releases_play(party):
    earlier = {"players": 3, "seat2": "person", "name2": "Bea", "seat3": "easy"}
    table = Settings({**earlier, "party": party}).table(pass_and_play=True)
    assert seats(table) == [("yellow", "", None), ("blue", "Bea", None), ("red", "", "easy")]


def test_people_keep_their_faces_in_a_rematch_and_after_others_have_played():
    settings = Settings({"party": FAMILY, "regulars": FAMILY, "face": "crown"})
    table = settings.table(pass_and_play=True)
    worn = {"yellow": "cat", "red": "pirate", "green": "bear"}
    assert faces(settings, table) == faces(settings, settings.under_rules(table)) == worn
    assert faces(settings.changed(party="cap Eva\nbow Gala"), table) == worn | {"green": ""}
    assert faces(settings, settings.table()) == {"yellow": "crown"}


def test_namesakes_have_a_face_each():
    settings = Settings({"party": "cat Ana\nbear Ana", "name": "Ana", "face": "crown"})
    assert faces(settings, settings.table(pass_and_play=True)) == {"yellow": "cat", "red": "bear"}
    assert faces(settings, settings.table()) == {"yellow": "crown"}
