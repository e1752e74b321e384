"""How well people played: in words, in the saved games, and over time."""

import json
from itertools import pairwise

import pytest

from parchis.app.activities.judging import not_chosen_alone
from parchis.app.saved import saved_games
from parchis.app.view import grades
from parchis.app.view.measured_accuracy import MEDIANS
from parchis.engine import Colour
from parchis.match.log import Change, Play, SeatChange
from tests.app.page import Page
from tests.support import CAPTURE, blundered, entry, match_at, played, ticking


def stored(match, own=Colour.YELLOW):
    game = saved_games.of(match, match.id, own) | {"updated": 1}
    return json.loads(json.dumps(game))


def rated(number, seats=(("yellow", "", None), ("red", "", "medium")), **accuracies):
    """A finished game's row, with ratings that are made up."""
    people = [colour for colour, _, level in seats if not level]
    ratings = {c: {"choices": 20, "accuracy": a, "puzzles": []} for c, a in accuracies.items()}
    own = people[0] if len(people) == 1 else None
    summary = stored(blundered())["summary"] | {"seats": seats, "own": own, "ratings": ratings}
    return {"key": f"{number:024x}", "summary": summary}


def trends(page, games=None, **more):
    """Ask as an open dialog does, rating each game that the answer names."""
    while True:
        listed = games or [{"key": k, "summary": g["summary"]} for k, g in page.saved.items()]
        shown = page.send("ask_trends", games=listed, **more)[-1]
        if not shown["unrated"]:
            return shown
        answer = page.send("rate", game=page.saved[shown["unrated"]])
        while answer == [{"do": "rate_on"}]:
            answer = page.send("rate")


def holding(*games):
    page = Page(clock=ticking(0.001))
    page.saved = {game["key"]: game for game in games}
    return page


def test_each_levels_typical_game_earns_its_own_grade_and_the_border_is_halfway():
    marks = [*MEDIANS.values(), 1]
    assert [grades.grade(mark) for mark in marks] == list(grades.GRADES)
    assert [grades.height((a + b) / 2) for a, b in pairwise(marks)] == pytest.approx(
        [0.5, 1.5, 2.5, 3.5]
    )
    assert grades.grade(-3) == "random"


def test_a_review_is_in_words_and_is_kept_with_the_game():
    game = stored(played(seed=2))
    page = holding(game)
    page.send("replay", game=game)
    page.send("review")
    assert page.finish() > 1
    review = page.last["review"]
    [you] = review["learners"]
    assert you["verdict"].startswith("You ")
    assert not any(character.isdigit() for character in json.dumps(review["players"]))
    winner = game["summary"]["winners"][0]
    assert {line["colour"]: line["chances"][-1] for line in review["lines"]}[winner] == 1
    [yours] = trends(page, key=review["key"])["people"]
    assert review["players"][0]["skill"].lower() in yours["verdict"]
    assert "rate_on" not in page.last

    kept = game["summary"].pop("ratings")
    trends(page)
    assert game["summary"]["ratings"] == kept, "a game that was never reviewed is rated alike"


def test_a_short_game_is_not_graded_but_gives_puzzles_until_it_is_deleted():
    page = holding(stored(blundered()))
    assert trends(page)["people"] == []
    games, solved = list(page.saved.values()), []
    page.send("own_puzzles", games=games, solved=solved)
    assert page.frame["headline"] == "Mistake 1 of 2"
    solved.append(page.last["bookmark"]["place"]["exercises"][0]["id"])
    assert page.send("list_puzzles", day="", games=games, solved=solved)[0]["own"] == "1 to solve"
    page.send("own_puzzles", games=games, solved=solved)
    assert page.last["bookmark"]["place"]["exercises"][0]["id"] not in solved
    assert "none yet" in page.send("own_puzzles", games=[], solved=solved)[-1]["text"]

    [backup] = page.send(
        "back_up", preferences={"settings": {}, "house": {}, "rules": []}, games=games
    )
    other = Page()
    other.import_file(backup["text"])
    assert [game["summary"] for game in other.saved.values()] == [games[0]["summary"]]


@pytest.mark.parametrize(
    ("before", "lately", "said"),
    [(0.1, 0.9, "better than before"), (0.9, 0.1, "not as good"), (0.5, 0.55, "about the same")],
)
def test_a_change_is_called_one_only_when_it_is_clear(before, lately, said):
    games = [rated(n, yellow=lately if n < 5 else before) for n in range(12)]
    [you] = trends(Page(), games)["people"]
    assert said in you["verdict"]
    assert (you["heights"][-1] > you["heights"][0]) == (lately > before)
    assert "takes six games" in trends(Page(), games[:5])["people"][0]["verdict"]


def test_people_are_followed_by_name_whatever_their_colour():
    games = [
        rated(1, (("yellow", "Inés", None), ("red", "Ana", None)), yellow=0.9, red=0.1),
        rated(2, (("yellow", "Bea", None), ("red", "ines", None)), yellow=0.5, red=0.9),
        rated(3, yellow=0.1),
    ]
    people = trends(Page(name="Ana"), games)["people"]
    assert {each["name"]: len(each["heights"]) for each in people} == {
        "You": 2,
        "Inés": 2,
        "Bea": 1,
    }
    assert len(trends(Page(name="Ana"), games, key=games[2]["key"])["people"]) == 1


def test_old_damaged_imported_and_played_on_games_hold_nothing_up():
    old, cut, copied = (stored(blundered()) | {"key": key * 24} for key in "abc")
    old["summary"] = {"started": "2026-01-06T17:30:00Z"}
    cut["text"] = cut["text"][:200]
    copied["summary"]["copied"] = 3
    odd = rated(1, yellow="high") | {"text": ""}
    page = holding(old, cut, copied, odd, stored(blundered(), own=None))
    old["summary"] = page.send("ask_trends", games=[old])[0]["games"][0]["summary"]
    assert trends(page)["note"].startswith("One game is left out")
    assert [key for key, game in page.saved.items() if "ratings" in game["summary"]] == [
        old["key"],
        odd["key"],
    ]


def test_offline_a_game_stays_unrated_and_says_why():
    page = holding(stored(blundered()))
    page.send("guide")
    page.is_offline = True
    assert "needs a connection" in trends(page)["note"]
    assert "notice" not in page.last
    refusal = page.send("own_puzzles", games=list(page.saved.values()), solved=[])[-1]
    assert "needs a connection" in refusal["text"]


@pytest.mark.parametrize("help", ["hint", "undo"])
def test_a_move_made_with_help_does_not_count_even_after_a_reload(help):
    page = Page().resume(match_at(CAPTURE, "roll 4"))
    if help == "undo":
        page.act("move", step=30, count=4)
    page.act("hint") if help == "hint" else page.send("undo")
    page.act("move", step=6, count=4)
    page.reload().act("move", step=10, count=20)
    assert list(not_chosen_alone(page.app.context.activities.shown)) == [2]


def test_nor_does_one_that_the_computer_made_for_a_person():
    match = match_at("one-die yellow=0,0,6,30 red=0,0,0,0 turn=yellow", "roll 1")
    match.append(Play(6, 1, timed_out=True))
    away, back = (SeatChange(change, Colour.YELLOW) for change in (Change.AWAY, Change.BACK))
    for each in ("roll 1", away, "roll 1", "move 7 1", back, "roll 1", "roll 1", "move 8 1"):
        match.append(entry(each) if isinstance(each, str) else each)
    assert list(not_chosen_alone(match)) == [2, 6]
