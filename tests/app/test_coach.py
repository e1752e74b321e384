import re

from tests.app.page import Page
from tests.support import CAPTURE, match_at, ticking


def test_a_hint_gives_the_best_move_every_chance_and_a_reason():
    page = Page().resume(match_at(CAPTURE, "roll 4"))
    page.act("hint")
    assert page.frame["detail"] == "Best: 10 → 14, then 14 → 34. It captures a piece."
    best, other = page.frame["choices"]
    assert (best["best"], other["best"], page.frame["shown"]) == (True, False, 0)
    assert int(best["chance"].partition("%")[0]) > int(other["chance"].partition("%")[0])


def test_a_hint_shows_every_move_that_its_reason_is_about():
    start = "two-dice yellow=13,18,39,68 red=47,63,69,72 turn=yellow"
    page = Page().resume(match_at(start, "roll 4 6"))
    page.act("hint")
    plan, reason = page.frame["detail"].split(". It ")
    assert reason == "captures a piece."
    for route in re.findall(r"(?:Column\xa0)?\w+ → (?:Column\xa0)?\w+", plan):
        for token in page.frame["playable"]:
            page.act("pick", token=token)
            if found := [choice for choice in page.frame["choices"] if choice["route"] == route]:
                break
        page.act("move", step=found[0]["step"], count=found[0]["count"])
    assert any(line.startswith("You captured") for line in page.log)


def test_without_the_download_a_hint_says_so_and_hard_plays_for_expert():
    page = Page().resume(match_at(CAPTURE, "roll 4"))
    page.is_offline = True
    said = page.act("hint")
    assert [effect["do"] for effect in said] == ["address", "stop_waiting", "notice"]
    assert "need a connection" in said[-1]["text"]

    position = "two-dice yellow=3,9,20,30 red=5,12,28,44 turn=red"
    page = Page().resume(match_at(position, "roll 4 2", levels={"red": "expert"}))
    page.is_offline = True
    page.wake()
    assert "Hard plays for it" in page.last["notice"]["text"]
    assert any(line.startswith("Strawberry moved") for line in page.log)


def test_expert_thinks_in_slices_and_a_slow_device_thinks_less():
    position = "two-dice yellow=3,9,20,30 red=5,12,28,44 turn=red"
    clock = ticking(0.004)
    page = Page(clock=clock).resume(match_at(position, "roll 4 2", levels={"red": "expert"}))
    began = clock()
    page.wake()
    assert page.finish() > 1
    assert clock() - began < 0.3
    assert any(line.startswith("Strawberry moved") for line in page.log)


def test_marks_give_the_exact_chance_of_capture():
    position = "one-die yellow=0,8,10,40 red=0,0,0,41 turn=yellow"
    assert Page().resume(match_at(position)).frame["marks"] == []
    page = Page(danger=True).resume(match_at(position))
    # Red's 3 reaches 14, and its 5 could not come out onto 44.
    assert [mark["text"] for mark in page.frame["marks"]] == ["17%"]
    [description] = page.send("describe_board")
    assert description["players"][0]["places"] == (
        "Pieces: one on 44, one on 14 (17% risk), one on 12 (safe) and one in the nest."
    )


def test_in_a_game_for_places_a_hint_gives_the_place_to_expect():
    position = "one-die,play_for_places=true yellow=0,0,6,30 blue=72,72,72,72 red=0,0,0,44"
    page = Page().resume(match_at(f"{position} turn=yellow", "roll 4"))
    page.act("hint")
    labels = [choice["chance"] for choice in page.frame["choices"]]
    best, other = (
        float(re.fullmatch(r"place (\d\.\d\d) on average", label)[1]) for label in labels
    )
    assert 2 <= best <= other <= 3
