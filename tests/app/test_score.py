import json
from itertools import count

import pytest

from parchis.app.saved.summary import only_person, summarise
from parchis.match import record
from tests.app.page import Page
from tests.support import match_at

HOUR = 3_600_000
WIN = ("roll 1", "move 71 1")
_ids = count()


def game(winner, *actions, **seats):
    """Each colour has a person's name, or a computer's level. The winner needs a 1."""
    levels = {c: who if who in ("easy", "hard") else None for c, who in seats.items()}
    names = {c: who for c, who in seats.items() if not levels[c]}
    pieces = " ".join(f"{c}={'71,72,72,72' if c == winner else '0,0,0,0'}" for c in seats)
    match = match_at(f"one-die {pieces} turn={winner}", *actions, levels=levels, names=names)
    match.id = f"{next(_ids):024x}"
    return match


def won(winner, hour=0, **seats):
    match = game(winner, *WIN, **seats)
    summary = json.loads(json.dumps(summarise(match, only_person(match.table))))
    text = record.write(match)
    return {
        "key": match.id,
        "text": text,
        "summary": summary,
        "finished": True,
        "updated": hour * HOUR,
    }


def tables(*games):
    groups = Page().send("statistics", games=games[::-1])[-1]["groups"]
    return [{each["name"]: each["wins"] for each in group["players"]} for group in groups]


def test_a_name_is_the_same_however_it_is_typed_and_in_any_colour():
    games = won("red", yellow="Ana", red="jose  luis"), won("blue", blue="JoséLuis", green="ANA ")
    assert tables(*games) == [{"JoséLuis": 2, "ANA": 0}]


def test_another_person_makes_another_group_and_a_computer_does_not():
    assert tables(
        won("red", yellow="Ana", red="Bea"),
        won("blue", yellow="Ana", red="Bea", blue="hard"),
        won("yellow", yellow="Ana", red="Bea", green="easy"),
        won("blue", yellow="Ana", red="Bea", blue="Cruz"),
    ) == [{"Ana": 1, "Bea": 1, "Blueberry": 1, "Lime": 0}, {"Cruz": 1, "Ana": 0, "Bea": 0}]


def test_alone_the_computers_players_make_the_group_whatever_ones_name():
    assert tables(
        won("yellow", yellow="", red="easy"),
        won("blue", blue="Ana", red="easy"),
        won("red", yellow="", red="hard"),
    ) == [{"Ana": 2, "Strawberry": 0}, {"Strawberry": 1, "You": 0}]


def test_people_with_no_name_go_by_colour_and_namesakes_stay_apart():
    assert tables(won("red", yellow="", red=""), won("red", yellow="", red="")) == [
        {"Red": 2, "Yellow": 0}
    ]
    assert tables(won("red", yellow="Ana", red="ana")) == [{"ana": 1, "Ana": 0}]


def test_online_a_key_tells_strangers_apart_and_follows_someone_who_takes_a_name():
    def online(winner, own, keys, **seats):
        saved = won(winner, **seats)
        saved["summary"] |= {
            "online": True,
            "own": own,
            "keys": dict(zip(seats, keys, strict=True)),
        }
        return saved

    assert tables(
        online("red", "yellow", "ab", yellow="Ana", red=""),
        online("blue", "yellow", "ab", yellow="Ana", blue="Bea"),
        online("red", "yellow", "cd", yellow="Ana", red=""),
        online("red", None, "ef", yellow="Ana", red="Bea"),
    ) == [{"Bea": 2, "Ana": 0}, {"Red": 1, "Ana": 0}]


def test_a_game_that_went_two_ways_counts_once_by_its_last_ending():
    first, again = won("red", yellow="Ana", red="Bea"), won("yellow", yellow="Ana", red="Bea")
    assert tables(first, again | {"key": f"{first['key']}-0a1b2c3d"}) == [{"Ana": 1, "Bea": 0}]


@pytest.mark.parametrize(
    "damage",
    [{"seats": [["red", 5, None]] * 2}, {"started": "?"}, {"keys": 1}, {"own": "mauve"}],
    ids=str,
)
def test_a_damaged_summary_hides_no_other_game(damage):
    good, bad = (won("red", yellow="Ana", red="Bea") for _ in range(2))
    bad["summary"] |= damage
    page = Page()
    page.send("resume", game=good)
    assert page.send("ask_score", games=[bad, good])[-1]["rows"][0]["wins"] == [1, 0]


def score(page):
    games = [*page.saved.values()][::-1]
    shown = page.send("ask_score", games=games)[-1]
    return {
        row["label"]: dict(zip(shown["colours"], row["wins"], strict=True)) for row in shown["rows"]
    }


def test_the_run_is_shown_beside_all_time_only_after_a_long_break():
    page = Page()
    for winner, hour, expected in (
        ("red", 0, {"Wins": {"red": 1, "yellow": 0}}),
        ("red", 3, {"Wins": {"red": 2, "yellow": 0}}),
        ("yellow", 6, {"Wins": {"red": 2, "yellow": 1}}),
        ("yellow", 30, {"This run": {"yellow": 1, "red": 0}, "All time": {"yellow": 2, "red": 2}}),
    ):
        saved = won(winner, hour, yellow="Ana", red="Bea")
        page.saved[saved["key"]] = saved
        page.send("resume", game=saved)
        assert score(page) == expected


def test_a_game_counts_once_through_reloads_imports_and_backups():
    page = Page(speed="instant").resume(game("red", yellow="Ana", red="Bea", blue="easy"))
    page.roll(2)
    while "results" not in page.last:
        page.reload().dice.append(1)
        page.step()
    [saved] = page.saved.values()
    once = {"Wins": {"red": 1, "yellow": 0, "blue": 0}}
    assert score(page.reload()) == once
    preferences = {"settings": {}, "house": {}, "rules": []}
    backup = page.send("back_up", preferences=preferences, games=[saved | {"updated": 1}])[0][
        "text"
    ]
    for file in (saved["text"], backup):
        page.import_file(file)
    assert score(page.reload()) == once

    other = Page()
    other.import_file(saved["text"])
    assert score(other.reload()) == {}
    other.import_file(backup)
    assert score(other.reload()) == once


def test_an_import_counts_only_once_somebody_plays_in_it():
    page = Page(speed="instant")
    page.import_file(record.write(game("blue", yellow="Ana", red="Bea", blue="easy")))
    page.reload().dice.append(1)
    while "results" not in page.last:
        page.step()
    assert score(page) == {}


def test_games_from_before_summaries_had_versions_count():
    old = won("red", yellow="Ana", red="Bea")
    for newer in ("version", "teams", "first"):
        del old["summary"][newer]
    assert tables(old) == [{"Bea": 1, "Ana": 0}]


def test_the_picture_names_whoever_the_screen_calls_you():
    shown = Page().resume(game("yellow", *WIN, yellow="Ana", red="easy")).last["results"]
    assert (shown["verdict"]["headline"], shown["caption"]["headline"]) == ("You win!", "Ana wins!")
    assert [place["mood"] for place in shown["places"]] == ["cheer", "sulk"]
