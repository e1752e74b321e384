import json

import pytest

from parchis.app.text import catalogues
from parchis.match import record
from parchis.match.record import limits
from parchis.match.record.limits import MAX_BYTES
from tests.app.page import Page, saved
from tests.match.test_record import FIXTURES
from tests.support import played, stuck_in_the_nest, ticking

GAME = played("fast")
TEXT = record.write(GAME)


def test_a_replay_shows_the_same_however_a_step_is_reached():
    stepping, seeking = Page(), Page()
    stepping.send("replay", game=saved(GAME.id, TEXT))
    seeking.send("replay", game=saved(GAME.id, TEXT))
    for step in range(1, len(GAME.log) + 1):
        stepping.send("skip", by=1)
        seeking.send("seek", to=step * 37 % len(GAME.log))
        seeking.send("seek", to=step)
        assert (seeking.log, seeking.frame) == (stepping.log, stepping.frame)
    assert stepping.log[-1].endswith(" wins!")
    assert not stepping.saved


def test_a_replay_runs_to_its_end_and_stops():
    page = Page()
    page.send("replay", game=saved(GAME.id, TEXT))
    page.send("seek", to=len(GAME.log) - 3)
    page.send("run")
    for _ in range(3):
        page.wake()
    assert "set_timer" not in page.last
    assert (page.frame["replay"]["step"], page.frame["replay"]["running"]) == (len(GAME.log), False)


def test_export_import_and_link_carry_the_same_game():
    page = Page()
    [download] = page.send("export", game=saved(GAME.id, TEXT))
    page.import_file(download["text"].encode("utf-16"))
    assert page.saved[GAME.id]["text"] == TEXT

    [share] = page.send("share")
    other = Page()
    other.send("link", text=share["fragment"])
    assert other.send("export")[0]["text"] == TEXT


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    ("text", "named"),
    [
        (TEXT[:2000], ("cut off", "se corta")),
        (TEXT.replace('"version": 1', '"version": 7'), ("newer", "más nueva")),
        (TEXT.replace('{"move": [1,', '{"move": [44,', 1), ("no such piece", "no hay ficha")),
        (TEXT.replace('"timer": 0', '"timer": 1'), ("“table”", "«table»")),
        (
            TEXT.replace('"name": ""', '"name": "O\u2019Hara €"').encode("cp1252"),
            ("UTF-8", "UTF-8"),
        ),
        ("hello", ("not a Parchís", "no es una partida")),
    ],
    ids=["cut", "newer", "illegal", "damaged", "encoding", "other"],
)
def test_a_bad_import_names_the_cause_and_stores_nothing(text, named, language):
    page = Page(language=language)
    page.import_file(text)
    assert named[language == "es"] in page.last["notice"]["text"]
    assert not page.saved


def test_a_bad_link_leaves_the_game_in_play_alone():
    page = Page().resume(played(entries=20))
    assert [effect["do"] for effect in page.send("link", text="#game=abc")] == ["address", "notice"]


def test_one_damaged_row_does_not_hide_the_others():
    page = Page()
    page.import_file(TEXT)
    [listing] = page.send("list_games", games=[{"key": "x", "summary": None}, *page.saved.values()])
    assert [row["title"] for row in listing["rows"]] == ["A damaged game", "Won by Strawberry"]


def test_a_row_that_the_browser_has_no_words_for_is_only_a_damaged_row(monkeypatch):
    english = catalogues.catalogue("en")

    def in_javascript(message):
        try:
            return english(*json.loads(message))
        except LookupError:
            raise RuntimeError("No message") from None

    monkeypatch.setattr(catalogues, "opened", {})
    catalogues.add("en", in_javascript)
    page = Page()
    page.import_file(TEXT)
    [game] = page.saved.values()
    odd = game | {"key": "x", "summary": game["summary"] | {"preset": "unheard-of"}}
    [listing] = page.send("list_games", games=[odd, game])
    assert [row["title"] for row in listing["rows"]] == ["A damaged game", "Won by Strawberry"]


def test_a_huge_file_is_refused_by_its_size():
    assert "limit is 64 MB" in Page().send("import", file="", size=MAX_BYTES + 1)[-1]["text"]


def test_a_long_game_opens_in_slices_with_progress_and_can_be_cancelled():
    game = {"key": "long", "text": stuck_in_the_nest(2000)}
    page, shares = Page(clock=ticking(0.1)), []
    page.send("resume", game=game)
    while page.effects[-1]["do"] == "progress":
        shares.append(page.effects[-1]["share"])
        page.send("load")
    assert len(shares) > 3
    assert shares == sorted(shares)
    assert page.log.count("You rolled 1.") == 1000

    frame = page.frame
    page.send("replay", game=game)
    page.send("cancel")
    assert (page.send("load"), page.frame) == ([], frame)


def test_a_saved_game_past_the_limit_opens_and_exports_but_makes_no_link(monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROLLS", 100)
    page, game = Page(), {"key": "long", "text": stuck_in_the_nest(102)}
    assert "limit for a file or a link is 100 rolls" in page.import_file(game["text"])[-1]["text"]
    assert "too long" in page.send("share", game=game)[-1]["text"]
    page.send("resume", game=game)
    assert page.send("export")[0]["text"] == game["text"]


def test_a_reload_returns_to_the_step_in_a_replay_and_to_the_game_behind_it():
    page = Page().resume(GAME)
    page.send("watch_again")
    page.send("seek", to=40)
    place = page.last["bookmark"]["place"]

    reloaded = Page().resume(GAME)
    reloaded.send("return", place=place, game=saved(place["key"], TEXT))
    assert (reloaded.log, reloaded.frame) == (page.log, page.frame)
    assert reloaded.send("back")[-1]["do"] == "results"


def test_an_online_game_with_the_first_expert_is_replayed_and_goes_on_as_a_copy():
    game = json.loads((FIXTURES / "version-2-online.json").read_text("ascii"))
    page = Page(speed="instant")
    page.import_file(json.dumps(game))
    assert page.frame["replay"]["total"] == len(game["log"])

    page, unfinished = Page(speed="instant"), json.dumps(game | {"log": game["log"][:30]})
    page.send("resume", game=saved(game["id"], unfinished), room="any")
    assert page.last["notice"]["text"].startswith("The computer plays differently")
    [key] = page.saved
    while len(page.world.installed) < 2:
        page.step()
    copy = record.read(page.saved[key]["text"])
    assert ("expert" in {seat.level for seat in copy.table.seats}, key != game["id"]) == (
        True,
        True,
    )
