"""The people at the table, and the words on a move's button."""

import pytest

from parchis.match.faces import FACES
from tests.app.page import Page
from tests.support import CAPTURE, match_at

PEOPLE = {"levels": {"red": None}}


def at(position, *actions, table=PEOPLE, **chosen):
    return Page(forced_moves=False, **chosen).resume(match_at(position, *actions, **table))


def seats(page, field):
    return {seat["colour"]: seat[field] for seat in page.frame["seats"]}


def test_the_computer_has_a_name_and_a_face_and_a_person_their_own():
    page = at(CAPTURE, table={}, face="pirate", language="es")
    assert seats(page, "name") == {"yellow": "Tú", "red": "Fresa"}
    assert seats(page, "face") == {"yellow": "pirate", "red": "strawberry"}
    assert seats(page, "isHere") == {"yellow": True, "red": False}


def test_a_replay_has_the_faces_that_were_worn_and_anothers_game_has_not():
    page = at(CAPTURE, table={}, face="pirate")
    page.roll(4)
    page.send("watch_again")
    assert "replay" in page.frame
    assert seats(page, "face")["yellow"] == "pirate"

    [game] = page.saved.values()
    for changes, face in [
        ({}, "pirate"),
        ({"faces": {"yellow": "cap", "mauve": "cat"}}, "cap"),
        ({"imported": True}, FACES[0]),
        ({"imported": True, "faces": 7}, FACES[0]),
    ]:
        page.send("replay", game=game | {"summary": game["summary"] | changes})
        assert seats(page, "face")["yellow"] == face


def test_a_capture_is_a_gloat_and_a_wince_then_a_sulk_until_the_next_roll():
    capture = ("roll 4", "move 6 4")
    assert seats(at(CAPTURE, *capture), "mood") == {"yellow": "gloat", "red": "wince"}
    counted = (*capture, "move 30 20")
    assert seats(at(CAPTURE, *counted), "mood") == {"yellow": "gloat", "red": "sulk"}
    assert seats(at(CAPTURE, *counted, "roll 1"), "mood") == {"yellow": "gloat", "red": "calm"}


def test_a_long_wait_in_the_nest_is_a_sulk_and_coming_out_a_cheer():
    nests = "one-die yellow=0,0,0,0 red=0,0,0,0 turn=yellow"
    assert seats(at(nests, *["roll 1"] * 5), "mood") == {"yellow": "sulk", "red": "calm"}
    assert seats(at(nests, *["roll 1"] * 6, "roll 5", "move 0 5"), "mood")["yellow"] == "cheer"


def test_each_seat_keeps_its_last_dice_and_an_undo_takes_its_mood_back():
    page = at(CAPTURE, "roll 4", "move 6 4")
    page.send("undo")
    assert seats(page, "dice") == {"yellow": [4], "red": []}
    assert set(seats(page, "mood").values()) == {"calm"}


def test_a_seat_counts_the_pieces_home_out_of_those_needed():
    page = at("one-die,pieces_to_win=2 yellow=0,0,6,72 red=0,0,0,44 turn=yellow")
    assert seats(page, "progress")["yellow"] == {"home": 1, "needed": 2, "label": "1 of 2 home"}


@pytest.mark.parametrize(
    ("pieces", "die", "actions"),
    [
        ("0,0,6,30", 4, ["Comer a Rojo", "Avanzar"]),
        ("0,0,5,62", 3, ["Ir a seguro", "Entrar al pasillo"]),
        ("20,22,66,70", 2, ["Hacer barrera", "Avanzar", "Subir", "Llegar a la meta"]),
        ("0,0,0,0", 5, ["Sacar ficha"]),
    ],
)
def test_a_moves_button_says_what_it_does(pieces, die, actions):
    page = at(f"one-die yellow={pieces} red=0,0,0,44 turn=yellow", f"roll {die}", language="es")
    assert [choice["action"] for choice in page.frame["choices"]] == actions
    assert page.frame["headline"] == f"Amarillo: cuenta {die}"


def test_a_long_name_is_shortened_on_a_button_and_whole_at_its_seat():
    table = PEOPLE | {"names": {"red": "Abuela María de la Concepción"}}
    page = at(CAPTURE, "roll 4", table=table)
    assert page.frame["choices"][0]["action"] == "Capture Abuela María…"
    assert seats(page, "name")["red"] == "Abuela María de la Concepción"


def test_a_destination_has_a_number_only_on_the_circuit():
    page = at("one-die yellow=0,0,5,62 red=0,0,0,44 turn=yellow", "roll 3")
    assert [each["number"] and each["number"]["text"] for each in page.frame["choices"]] == [
        "12",
        None,
    ]


def test_only_what_the_headline_leaves_out_needs_room_on_a_phone():
    page = at(CAPTURE, "roll 4", speed="normal")
    assert not page.frame["explains"]
    page.act("tap", piece=0, previewed=False)
    assert page.frame["explains"]
    assert page.frame["detail"] == "Only a 5 leaves the nest."
