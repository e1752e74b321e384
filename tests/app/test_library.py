from base64 import b64encode

import pytest

from parchis.app.text import LANGUAGES
from parchis.match import record
from tests.app.page import Page
from tests.support import played

GAME = played("fast")
TEXT = record.write(GAME)


def test_a_replay_shows_the_same_however_a_step_is_reached():
    stepping, seeking = Page(), Page()
    stepping.send("replay", text=TEXT)
    seeking.send("replay", text=TEXT)
    for step in range(1, len(GAME.log) + 1):
        stepping.send("skip", by=1)
        seeking.send("seek", to=step * 37 % len(GAME.log))
        seeking.send("seek", to=step)
        assert (seeking.log, seeking.frame) == (stepping.log, stepping.frame)
    assert stepping.log[-1].endswith(" wins!")
    assert not stepping.saved


def test_a_replay_runs_to_its_end_and_stops():
    page = Page()
    page.send("replay", text=TEXT)
    page.send("seek", to=len(GAME.log) - 3)
    page.send("run")
    for _ in range(3):
        page.wake()
    assert "wake" not in page.last
    assert (page.frame["replay"]["step"], page.frame["replay"]["running"]) == (len(GAME.log), False)


def test_export_import_and_link_carry_the_same_game():
    page = Page()
    [download] = page.send("export", text=TEXT)
    page.send("import", file=b64encode(download["text"].encode("utf-16")).decode())
    assert page.saved[GAME.id]["text"] == TEXT

    [share] = page.send("share")
    other = Page()
    other.send("replay", link=share["fragment"].removeprefix("game="))
    assert other.send("export")[0]["text"] == TEXT


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("text", "named"),
    [
        (TEXT[:2000], ("cut off", "se corta")),
        (TEXT.replace('"version": 1', '"version": 7'), ("newer", "más nueva")),
        (TEXT.replace('{"move": [1,', '{"move": [44,', 1), ("no such piece", "no hay ficha")),
        (TEXT.replace('"timer": 0', '"timer": 1'), ("“table”", "«table»")),
        (" " * 1_000_001, ("1 MB", "1 MB")),
        ("hello", ("not a Parchís", "no es una partida")),
    ],
    ids=["cut", "newer", "illegal", "damaged", "big", "other"],
)
def test_a_bad_import_names_the_cause_and_stores_nothing(text, named, language):
    page = Page(language=language)
    page.send("import", file=b64encode(text.encode()).decode())
    assert named[LANGUAGES.index(language)] in page.last["notice"]["text"]
    assert not page.saved


def test_a_bad_link_leaves_the_game_in_play_alone():
    page = Page().resume(played(entries=20))
    assert [effect["do"] for effect in page.send("replay", link="abc")] == ["notice"]


def test_one_damaged_row_does_not_hide_the_others():
    page = Page()
    page.send("import", file=b64encode(TEXT.encode()).decode())
    [listing] = page.send("games", games=[{"key": "x", "summary": None}, *page.saved.values()])
    winner = str(GAME.state.places[0]).title()
    assert [row["title"] for row in listing["rows"]] == ["A damaged game", f"Won by {winner}"]
