from parchis.match import record
from tests.app.page import Page, saved
from tests.support import CAPTURE, match_at, played


def to_keep(page):
    return [file for effect in page.send("name_downloads") for file in effect["files"]]


def test_the_first_screen_keeps_the_network_of_the_next_game():
    assert to_keep(Page()) == ["one-die-table.bin"]
    assert to_keep(Page(dice=2, teams=True)) == ["two-dice-teams.bin"]


def test_a_game_or_a_replay_keeps_its_own_and_a_lesson_none():
    page = Page().resume(match_at(CAPTURE))
    assert to_keep(page) == ["one-die-duel.bin"]
    page.import_file(record.write(played("two-dice", entries=5)))
    assert to_keep(page) == ["two-dice-duel.bin"]
    page.send("tutorial")
    assert to_keep(page) == []


def test_offline_nothing_is_said_until_a_review_needs_its_network():
    page, match = Page(), played()
    page.is_offline = True
    page.send("replay", game=saved(match.id, record.write(match)))
    assert to_keep(page) == []
    assert page.send("review")[-1]["text"].startswith("A review needs a connection")
