import json

from playwright.sync_api import expect

from parchis.app.saved import backup, saved_games
from parchis.engine import Colour
from tests.support import blundered


def test_a_mistake_is_tried_again_through_a_reload_and_then_counts_as_solved(visit):
    match, you = blundered(), visit()
    game = saved_games.of(match, match.id, Colour.YELLOW) | {"updated": 1}
    empty = {"settings": {}, "house": {}, "rules": []}
    you.import_file(
        json.dumps({"format": backup.FORMAT, "version": 1, **empty, "games": [game]}).encode()
    )
    you.press("Replay")
    you.button("Play from here").dblclick(delay=100)
    you.sees("The original stays as it is")
    assert you.page.evaluate("getSelection().toString()") == ""
    you.press("Cancel", "Review", "Learn from your mistakes (2)")
    plain = you.moves.first.evaluate("(button) => getComputedStyle(button).backgroundColor")
    expect(you.moves.filter(has_text="Capture")).to_have_css("background-color", plain)
    you.moves.filter(has_text="Capture").click()
    expect(you.moves.first).to_contain_text("7 → 27")
    you.page.reload()
    you.moves.last.click()
    you.sees("it captures a piece")
    you.button("Next").dblclick()
    you.sees("Mistake 2 of 2")
    expect(you.moves).to_have_count(2)
    you.page.go_back()
    you.sees("Too soon to judge your play")
    you.press("Close", "Close replay", "Learn")
    own = you.page.get_by_role("button", name="Your own mistakes")
    expect(own).to_have_accessible_description("1 to solve")
    you.page.get_by_role("button", name="Puzzle of the day").click()
    you.sees("Find the best way to play")
