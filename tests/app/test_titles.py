import pytest

from parchis.app.saved.settings import form
from parchis.app.text import Words
from parchis.app.view.titles import Title
from parchis.engine.notation import parse_rules
from tests.app.page import Page


@pytest.mark.parametrize(
    ("rules", "chosen", "title"),
    [
        ("fast", "", "Fast"),
        ("one-die,teams=true,sum_exit=true", "one-die", "One die"),
        ("one-die,dice=2", "one-die", "Two dice, with house rules"),
        ("fast,dice=1", "fast", "One die, with house rules"),
        ("traditional,barriers=false", "one-die", "One die, with house rules"),
        ("one-die,compulsory_exit=true", "traditional", "Traditional, with house rules"),
    ],
)
def test_a_title_names_only_what_was_played(rules, chosen, title):
    assert Title.of(parse_rules(rules), chosen).text(Words("en")) == title


def test_the_chosen_preset_stays_with_a_game_over_a_reload():
    page = Page(
        **form(["en"])["presets"]["fast"] | {"preset": "fast", "pieces_out": 0, "sum_exit": False}
    )
    page.send("start", pass_and_play=False)
    page.reload().step()
    [listing] = page.send("list_games", games=[*page.saved.values()])
    assert listing["rows"][0]["rules"] == "Fast, with house rules"
