from parchis.match import record
from parchis.match.log import Roll
from tests.app.page import Page
from tests.support import match_at

CHOICE = "one-die yellow=0,0,6,30 red=0,0,9,50 turn=yellow"


def rolls(page, number):
    def rolled():
        [game] = page.saved.values()
        return [entry.dice for entry in record.read(game["text"]).log if isinstance(entry, Roll)]

    while len(rolled()) < number:
        page.step()
    return rolled()


def test_undo_never_changes_a_roll_even_after_a_reload():
    page = Page(1).resume(match_at(CHOICE, "roll 2"))
    before = page.log, page.frame["choices"]
    assert not page.frame["undo"]
    page.step()
    first = rolls(page, 12)
    while page.frame["undo"]:
        page.send("undo")
    assert (page.log, page.frame["choices"]) == before

    [game] = page.saved.values()
    reloaded = Page(2).resume(record.read(game["text"]))
    reloaded.act("move", step=30, count=2)
    assert rolls(reloaded, 12) == first


def test_a_timer_from_before_an_undo_is_stale():
    page = Page().resume(match_at(CHOICE, "roll 2"))
    page.step()
    stale = page.last["wake"]["message"]
    page.send("undo")
    page.step()
    assert page.exchange(stale) == []


def test_rolling_automatically_still_leaves_the_choices():
    page = Page(auto_roll=True).resume(match_at(CHOICE))
    page.dice.append(2)
    page.wake()
    assert (page.log[-1], "wake" in page.last) == ("You rolled 2.", False)
