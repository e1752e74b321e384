"""Trying mistakes again, the daily puzzle, and puzzles in links."""

import json
import re
from datetime import timedelta

import pytest

from parchis.ai.puzzle import Puzzle
from parchis.app import downloads
from parchis.app.puzzles import daily, link
from parchis.match import record
from parchis.match.record.encoding import deflate
from tests.app.page import Page, saved
from tests.support import blundered, match_at, ticking

CAPTURE = "one-die yellow=0,2,6,30 red=0,0,0,44 turn=yellow|4|30+4|6+4,10+20|6+4,30+20"


def reviewed(match=None, **settings):
    page = Page(clock=ticking(0.001), **settings).resume(match or blundered())
    page.send("review")
    page.finish()
    return page


def opened(text=CAPTURE, **settings):
    page = Page(**settings)
    page.send("link", text=f"#puzzle={deflate(f'1|{text}'.encode())}")
    return page


def play(page, *moves):
    for step, count in moves:
        page.act("move", step=step, count=count)
    return page.frame["detail"].replace("\xa0", " ")


def buttons(page):
    return {button["label"]: button["message"] for button in page.frame.get("buttons", [])}


def press(page, label):
    return page.exchange(buttons(page)[label])


def reload(page, **more):
    place = page.last["bookmark"]["place"]
    page.restart()
    page.send("return", place=place, **more)


def test_the_move_that_was_played_is_drawn_until_another_is_tried():
    page = reviewed()
    page.exchange(page.last["review"]["learners"][0]["practise"]["message"])
    [course] = page.frame["mistake"]
    [played] = [choice for choice in page.frame["choices"] if not choice["captures"]][:1]
    assert course[1:] == [*played["via"], played["landing"]]
    play(page, (played["step"], played["count"]))
    assert (page.frame["verdict"], "mistake" in page.frame) == ("wrong", False)

    page = opened()
    assert "mistake" not in page.frame
    play(page, (6, 4), (10, 20))
    assert page.frame["verdict"] == "right"


def test_mistakes_are_tried_again_one_by_one_and_lead_back_to_the_review():
    page = reviewed()
    [you] = page.last["review"]["learners"]
    assert you["practise"]["label"] == "Learn from your mistakes (2)"
    assert [row["text"] for row in you["mistakes"]] == ["7\xa0→ 10", "10\xa0→ 14"]
    assert "28" not in re.findall(r"\d+(?=\xa0→)", json.dumps(you, ensure_ascii=False))

    page.exchange(you["practise"]["message"])
    assert page.frame["headline"] == "Mistake 1 of 2"
    assert play(page) == "You played 7 → 10 here. Find a better way."
    assert not any(choice.get("best") or choice.get("chance") for choice in page.frame["choices"])
    assert "hint" not in page.frame
    assert "what was played in the game" in play(page, (3, 3))
    press(page, "Try again")
    said = play(page, (24, 3), (27, 20))
    assert said.startswith("✓ Yes")
    assert said.endswith("Unlike what was played, it captures a piece.")

    twice = buttons(page)["Next"]
    page.exchange(twice)
    assert page.exchange(twice) == []
    assert page.frame["headline"] == "Mistake 2 of 2"
    page.exchange(page.frame["answer"])
    assert re.fullmatch(
        r"The best is 28 → 32.*Unlike what was played, it captures a piece\.", play(page)
    )
    assert any(line.startswith("You captured") for line in page.log)
    press(page, "Finish")
    assert page.frame["detail"] == "You found the better move in 1 of 2."
    assert [each["do"] for each in press(page, "Back to the review")[-2:]] == [
        "results",
        "open_review",
    ]
    assert page.saved == {}


def test_a_mistake_that_makes_no_puzzle_is_not_denied(monkeypatch):
    monkeypatch.setattr("parchis.ai.expert.choices.MOST_ANSWERS", 0)
    [you] = reviewed().last["review"]["learners"]
    assert you["practise"] is None
    assert "no big mistake" not in you["remarks"]

    start = "one-die,pieces_to_win=3 yellow=3,69,72,72 red=0,70,72,72 turn=yellow"
    careful = match_at(start, "roll 3", "move 69 3")
    assert "no big mistake" in reviewed(careful).last["review"]["learners"][0]["remarks"]


def test_a_reload_keeps_the_try_and_the_way_back_to_a_replay():
    match, page = blundered(), Page(clock=ticking(0.001))
    game = saved(match.id, record.write(match))
    page.send("replay", game=game)
    page.send("review")
    page.finish()
    page.exchange(page.last["review"]["learners"][0]["mistakes"][1]["message"])
    play(page, (24, 4))
    before = page.frame | {"at": "", "answer": ""}
    assert page.last["bookmark"]["place"]["key"] == match.id
    reload(page, game=game)
    assert page.frame | {"at": "", "answer": ""} == before
    page.send("undo")
    assert [choice["count"] for choice in page.frame["choices"]] == [4, 4]
    assert page.send("back")[-1]["do"] == "open_review"
    assert page.frame["replay"]["step"] == len(match.log)


def test_each_person_at_the_table_has_their_own_mistakes():
    page = reviewed(blundered(levels={"red": None}, names={"yellow": "Ana", "red": "Bea"}))
    ana, bea = page.last["review"]["learners"]
    assert (bea["verdict"], bea["practise"]) == ("Too soon to judge Bea", None)
    page.exchange(ana["practise"]["message"])
    assert play(page).startswith("Ana played 7 → 10 here.")


def test_a_puzzle_needs_no_network_and_tells_the_best_from_as_good_from_worse():
    page = opened()
    assert page.frame["detail"] == "One die. A capture counts 20. Find the best way to play."
    assert play(page, (2, 4)) == "✗ There is a better way than that."
    press(page, "Try again")
    assert play(page, (6, 4)).endswith("Move a raised piece by 20.")
    assert play(page, (2, 20)).startswith("✗")
    press(page, "Try again")
    assert "solved" not in page.last
    assert play(page, (6, 4), (30, 20)).startswith(
        "✓ Yes! That is as good as Expert's 10 → 14 → 34."
    )
    assert "6 → 26" in play(page), "the reason sets it against the last wrong try"
    assert "solved" in page.last
    assert (page.send("name_downloads"), page.world.installed) == ([], {downloads.CODE})
    assert press(page, "Done")[0]["do"] == "home"


def test_playing_the_answer_after_seeing_it_solves_nothing():
    page = opened(language="es")
    page.exchange(page.frame["answer"])
    reload(page)
    assert play(page) == "Lo mejor es 10 → 14 → 34. A diferencia de 34 → 38, así comes una ficha."
    press(page, "Otra vez")
    assert play(page, (6, 4), (10, 20)).startswith("✓")
    assert "solved" not in page.last


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (
            "parques yellow=9,30,70,72 red=0,0,40,40 turn=yellow repeats=2|3,3|70+0|9+0",
            ("Parqués", "neither block nor protect", "no bonus", "piece to crown"),
        ),
        (
            "sprint,board=6,play_for_places=true yellow=0,0,9,30 red=0,0,1,1 orange=0,0,1,1 "
            "turn=yellow|2,2|9+2,11+2|30+2,32+2",
            ("house rules", "Every place counts", "2 pieces at the goal win", "roll again"),
        ),
    ],
)
def test_the_rules_that_matter_are_said(text, named):
    page = opened(text)
    assert [words for words in named if words not in page.frame["detail"]] == []
    page.exchange(page.frame["answer"])
    assert page.frame["detail"].startswith("The best is")


def test_every_day_has_one_puzzle_for_everyone_and_more_can_follow(monkeypatch):
    lines = daily.PUZZLES.splitlines()
    days = [str(daily.FIRST_DAY + timedelta(n)) for n in range(len(lines) + 1)]
    assert [daily.puzzle_of(day) for day in days] == [*lines, lines[0]]
    assert len(set(lines)) == len(lines)
    assert [Puzzle.parse(line).write() for line in lines] == lines
    monkeypatch.setattr(daily, "PUZZLES", f"{daily.PUZZLES}{CAPTURE}\n")
    assert [daily.puzzle_of(day) for day in days] == [*lines, CAPTURE]


def test_the_days_puzzle_is_solved_remembered_and_shared():
    day, page = "2027-01-06", Page(seed=5, dice=2)
    page.send("daily_puzzle", day=day)
    [shared] = page.send("share_puzzle")
    friend = Page(seed=6)
    friend.send("link", text=f"#{shared['fragment']}")
    assert friend.frame["pieces"] == page.frame["pieces"]
    assert len(shared["fragment"]) < 250

    answer = Puzzle.parse(daily.puzzle_of(day)).answers[0]
    assert play(page, *((move.step, move.spent) for move in answer)).startswith("✓")
    solved = [page.last["solved"]["id"]]
    for asked, said in ((day, "✓ Solved"), ("2027-01-07", "a new one")):
        assert page.send("list_puzzles", day=asked, games=[], solved=solved)[0]["daily"].startswith(
            said
        )
    assert page.world.installed == {downloads.CODE}


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (f"2|{CAPTURE}", "newer version"),
        (f"1|{CAPTURE.replace('one-die', 'one-die,unheard_of=true')}", "newer version"),
        (f"1|{CAPTURE.replace('0,2,6', '6,6,6')}", "impossible"),
        (f"1|{CAPTURE.replace('|4|', '|7|')}", "impossible"),
        (f"1|{CAPTURE.replace('30+4', '31+4')}", "impossible"),
        (f"1|{CAPTURE.replace(',10+20', '')}", "impossible"),
        (f"1|{CAPTURE}|30+4", "impossible"),
        ("1|one-die yellow=0,0,0,0 red=0,0,0,0 turn=yellow|4||", "impossible"),
        (f"1|{CAPTURE}".ljust(link.MOST_BYTES + 1), "far more than a puzzle"),
    ],
    ids=range(9),
)
def test_a_link_that_cannot_be_played_says_why_and_leaves_the_game_alone(text, named):
    page = opened()
    before = page.app.context.activities.current
    assert named in page.send("link", text=f"#puzzle={deflate(text.encode())}")[-1]["text"]
    assert page.app.context.activities.current is before
