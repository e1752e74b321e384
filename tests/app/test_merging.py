import json
from pathlib import Path

import pytest

from parchis.app.saved import saved_games
from parchis.engine import Colour
from parchis.match import record
from parchis.match.log import Roll
from tests.app.page import Page
from tests.support import played

EARLY, LATE = (record.write(played(entries=entries)) for entries in (20, 60))
ONLINE = (Path(__file__).parents[1] / "match/fixtures/version-2-online.json").read_text("ascii")
HELD = {
    "settings": {"language": "es", "name": "Tía \u2019 €"},
    "house": {"fast": {"barriers": False}},
    "rules": [{"name": "Abuela", "values": {"dice": 2}}],
}


def texts(page):
    return [game["text"] for game in page.saved.values()]


@pytest.mark.parametrize("files", [(EARLY, LATE), (LATE, EARLY), (LATE, LATE.replace("\n", ""))])
def test_two_points_in_one_game_are_one_game(files):
    page = Page()
    for file in files:
        page.import_file(file)
    assert texts(page) == [LATE]


def test_a_game_that_went_two_ways_is_kept_both_ways_and_no_more():
    other = played(entries=20)
    while other.state.counts:
        other = played(entries=len(other.log) - 1)
    taken = record.read(LATE).log[len(other.log)].dice[0]
    other.append(Roll((taken % 6 + 1,)))
    page = Page()
    for file in (LATE, record.write(other)) * 2:
        page.import_file(file)
    assert texts(page) == [LATE, record.write(other)]
    assert page.last["bookmark"]["place"]["key"] == list(page.saved)[1]


def test_a_game_played_on_elsewhere_is_still_this_players_own():
    page, early = Page(), record.read(EARLY)
    page.saved[early.id] = saved_games.of(early, early.id, Colour.YELLOW)
    page.import_file(LATE)
    assert (texts(page), page.saved[early.id]["summary"]["own"]) == ([LATE], "yellow")


def test_a_link_never_takes_the_place_of_a_record_with_proofs():
    page = Page()
    page.import_file(ONLINE)
    page.send("link", text=page.send("share")[0]["fragment"])
    page.send("save_shown")
    assert (texts(page), page.last["save_games"]["done"]) == (
        [ONLINE],
        "This game is already in My games.",
    )


def test_a_record_that_cannot_be_read_is_never_replaced_and_can_be_exported():
    page = Page()
    key = record.read(LATE).id
    page.saved[key] = {"key": key, "text": EARLY[:-40], "summary": None}
    page.import_file(LATE)
    assert texts(page) == [EARLY[:-40], LATE]
    assert page.send("export", game=page.saved[key])[0]["text"] == EARLY[:-40]


def backup_of(*files):
    page = Page()
    for file in files:
        page.import_file(file)
    games = [game | {"updated": 7} for game in page.saved.values()]
    [download] = page.send("back_up", preferences=HELD, games=games)
    return download["text"], games


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_backup_restores_everything_once(encoding):
    text, games = backup_of(LATE, ONLINE)
    page = Page()
    page.import_file(text.replace("\n", "\r\n").encode(encoding))
    assert page.last["restore"]["preferences"] == HELD
    assert [*page.saved.values()] == games
    page.import_file(text)
    assert [*page.saved.values()] == games
    assert "Games added: 0. Already here: 2." in page.last["restore"]["done"]


def test_the_first_backup_format_opens_whole():
    page = Page()
    page.import_file(Path(__file__).with_name("fixtures").joinpath("backup-1.json").read_bytes())
    assert [rules["name"] for rules in page.last["restore"]["preferences"]["rules"]] == ["Abuela"]
    assert [len(record.read(text).log) for text in texts(page)] == [60]


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"version": 2}, "newer version"),
        ({"games": [{"key": "x"}]}, "damaged"),
        ({"rules": [None]}, "damaged"),
        ({"settings": None}, "damaged"),
    ],
)
def test_a_bad_backup_names_the_cause_and_changes_nothing(change, named):
    page = Page()
    page.import_file(json.dumps(json.loads(backup_of(LATE)[0]) | change))
    assert named in page.last["notice"]["text"]
    assert (page.saved, "restore" in page.last) == ({}, False)
