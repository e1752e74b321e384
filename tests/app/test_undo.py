import re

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
    stale = page.last["set_timer"]["message"]
    page.send("undo")
    page.step()
    assert page.exchange(stale) == []


def test_rolling_automatically_still_leaves_the_choices():
    page = Page(auto_roll=True).resume(match_at(CHOICE))
    page.dice.append(2)
    page.wake()
    assert (page.log[-1], "set_timer" in page.last) == ("You rolled 2.", False)


def test_undo_says_what_it_took_back_and_redo_puts_all_of_it_back_after_a_reload():
    page = Page(1).resume(match_at(CHOICE, "roll 2"))
    page.step()
    page.send("undo")
    assert page.frame["detail"].startswith("Taken back: 10 → 12. Move")

    page.step()
    rolls(page, 12)
    log, [game] = page.log, page.saved.values()
    undos = 0
    while page.frame["undo"]:
        page.send("undo")
        undos += 1
    assert undos > 1
    assert re.match(r"Taken back: 10 → 12 and the .*after it", page.frame["detail"])

    page.reload()
    for _ in range(undos):
        assert page.frame["redo"]
        page.send("redo")
    assert (page.log, page.saved[game["key"]], page.frame["redo"]) == (log, game, False)


def test_another_move_ends_the_chance_to_redo():
    page = Page().resume(match_at(CHOICE, "roll 2"))
    page.step()
    page.send("undo")
    page.act("move", step=30, count=2)
    assert (page.frame["redo"], page.send("redo")) == (False, [])
