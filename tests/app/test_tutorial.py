import pytest

from parchis.app.activities.lessons import LESSONS, course
from parchis.app.text.sources import LANGUAGES
from parchis.engine.rules import PRESETS
from parchis.match.log import Play
from tests.app.page import Page

SHOWN = {
    "one-die": ("piece out", "8 to 12", "You count 20", "barrier on 27 is in", "need exactly 3"),
    "two-dice": ("5 to 8", "14 to 17", "You count 20", "makes a barrier", "You win"),
    "parques": ("one more try", "other 3 come", "14 to 17", "red piece on 18", "crowned", "win"),
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("chosen", "preset"), [("one-die", "one-die"), ("sprint", "two-dice"), ("parques", "parques")]
)
def test_the_course_for_the_chosen_rules_plays_through_to_a_game(chosen, preset, language):
    page = Page(language=language, auto_roll=True, **PRESETS[chosen].values())
    page.send("tutorial")
    logs = []
    for number in course(preset):
        for stage, action in LESSONS[number].script:
            if not stage:
                page.wake()
            elif isinstance(action, Play):
                page.act("move", step=action.step, count=action.count)
            else:
                page.step()
        logs.append(" ".join(page.log))
        assert page.saved == {}
        page.exchange(page.frame["buttons"][0]["message"])
    assert len(page.saved) == 1
    if language == "en":
        assert all(what in log for what, log in zip(SHOWN[preset], logs, strict=True)), logs


@pytest.mark.parametrize(("preset", "following"), [("one-die", "Two dice"), ("parques", "One die")])
def test_a_course_ends_with_the_way_to_another(preset, following):
    page, last = Page(), course(preset)[-1]
    page.send("return", place={"lesson": last, "actions": [[] for _ in LESSONS[last].script]})
    button = page.frame["buttons"][1]
    page.exchange(button["message"])
    assert (button["label"], page.frame["headline"][:2]) == (f"Learn: {following}", "1/")


def test_another_move_than_the_lessons_is_not_played():
    page = Page()
    page.send("tutorial")
    page.step()
    page.step()
    page.exchange(page.frame["buttons"][0]["message"])
    page.step()
    page.act("move", step=20, count=4)
    assert (page.log[-1], "try this" in page.frame["detail"]) == ("You rolled 4.", True)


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
