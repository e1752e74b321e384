import pytest

from parchis.app.activities.tutorial import LESSONS
from parchis.app.text import LANGUAGES
from tests.app.page import Page


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_tutorial_plays_through_to_a_game(language):
    page = Page(language=language, auto_roll=True)
    page.send("tutorial")
    logs = []
    for lesson in LESSONS:
        while not page.frame.get("buttons"):
            if "set_timer" in page.last:
                page.wake()
            elif page.frame.get("toRoll") or page.frame["choices"][0]["count"] == 20:
                page.step()
            else:
                page.act("move", step=lesson.move.step, count=lesson.move.count)
        logs.append(" ".join(page.log))
        assert page.saved == {}
        page.exchange(page.frame["buttons"][0]["message"])
    assert len(page.saved) == 1
    if language == "en":
        shown = ("piece out", "8 to 12", "You count 20", "barrier on 27 is in", "need exactly 3")
        assert [what in log for what, log in zip(shown, logs, strict=True)] == [True] * 5


def test_another_move_than_the_lessons_is_not_played():
    page = Page()
    page.send("tutorial")
    page.step()
    page.step()
    page.exchange(page.frame["buttons"][0]["message"])
    page.step()
    page.act("move", step=20, count=4)
    assert (page.log[-1], "try the other" in page.frame["detail"]) == ("You rolled 4.", True)


def test_a_reload_and_another_language_both_keep_the_place_in_a_lesson():
    page = Page()
    page.send("tutorial")
    for _ in range(2):
        page.step()
        page.step()
        page.exchange(page.frame["buttons"][0]["message"])
    page.step()
    page.step()
    assert page.log[-1] == "You count 20."

    reloaded = Page()
    reloaded.send("return", place=page.last["bookmark"]["place"])
    assert (reloaded.log, reloaded.frame) == (page.log, page.frame)
    page.settings["language"] = "es"
    page.send("apply_settings")
    assert (page.log[-1], page.frame["pieces"]) == ("Cuentas veinte.", reloaded.frame["pieces"])
