import re
from dataclasses import replace

import pytest
from hypothesis import given

from parchis.ai.expert.motives import Motive
from parchis.app.activities.online.chat import QUICK_PHRASES
from parchis.app.saved.settings import FIELDS, HOUSE_RULES
from parchis.app.text import Words
from parchis.app.text.sources import LANGUAGES
from parchis.app.view.guide import guide
from parchis.engine import Reason
from parchis.engine.rules import SWITCHES, Rules
from parchis.match.record.faults import Fault
from parchis.match.table import TABLE_OPTIONS, Table
from parchis.tools.build.node import ROOT, WEB
from tests.app.catalogues import entries, examples, is_asked_for
from tests.support import any_rules

KEYS = set(filter(is_asked_for, entries("en")))


def ids(*keys):
    return {key.lower().replace("_", "-") for key in keys}


def test_every_reason_fault_motive_and_quick_phrase_has_words():
    kinds = {"why": Reason, "fault": Fault, "motive": Motive}
    needed = [f"{kind}-{each.name}" for kind, members in kinds.items() for each in members]
    assert ids(*needed, *(f"say-{phrase}" for phrase in QUICK_PHRASES)) <= KEYS


def test_the_house_rules_panel_has_every_switch_and_table_setting_in_words():
    listed = {name for names in HOUSE_RULES.values() for name in names}
    assert listed >= {*SWITCHES, *TABLE_OPTIONS}
    for name in listed:
        worded = [
            f"setting-{name}-{each}" for each in FIELDS[name].options if isinstance(each, str)
        ]
        assert ids(f"setting-{name}", FIELDS[name].unit, *worded) <= KEYS


def test_the_code_names_every_message_and_no_other():
    files = [*ROOT.glob("parchis/app/**/*.py"), *WEB.glob("src/**/*.js"), *WEB.glob("page/*")]
    code = "\n".join(path.read_text("utf-8") for path in [*files, WEB / "scripts/catalogues.js"])
    asked = re.findall(
        r'(?:\bwords\(|\.about\(|RefusalError\(|data-(?:text|label|hint)=)["\']([\w.-]+)["\']', code
    )
    assert ids(*asked) - KEYS == set()
    quoted = ids(*re.findall(r"""["']([\w-]+)["']""", code))
    beginnings = tuple(re.findall(r"""(?:f["']|`)([a-z-]+-)\$?\{""", code))
    assert {key for key in KEYS - quoted if not key.startswith(beginnings)} == {
        "true",
        "false",
    } - quoted


@pytest.mark.parametrize("language", LANGUAGES)
@given(rules=any_rules)
def test_the_guide_changes_with_exactly_the_switches_that_matter(language, rules):
    def text(these):
        return guide(Table(these, ()), Words(language))

    before, preset = text(rules), rules.nearest_preset()[0]
    for name, options, _ in SWITCHES.values():
        for option in set(options) - {getattr(rules, name)}:
            other = replace(rules, **{name: option})
            # On a stack, the exits that do not always capture all come to sharing.
            is_alike = rules.stacking and "always" not in (rules.exit_capture, other.exit_capture)
            matters = rules.applies(name) and not (name == "exit_capture" and is_alike)
            # Any switch can tip the rules into or out of the dialect of Parqués.
            if language != "es" or other.nearest_preset()[0] == preset:
                assert (text(other) != before) == matters, name


@pytest.mark.parametrize(("language", "preset"), [("es", "parques"), ("es-CO", "two-dice")])
def test_colombians_and_players_of_parques_read_its_own_words(language, preset):
    words = Words(language).for_rules(Rules.preset(preset, {"board": 6, "goal_bonus": True}))
    for key in KEYS:
        for values in examples("es-CO", key):
            said = words(key, **values).lower()
            assert not re.search(r"(?<!reglas de .. )\b(casa|meta|dobles?|\w+[éá]is)\b", said), key
    assert words("penalised", area="circuit", square=9) == "La ficha de la 9 vuelve a la cárcel."
    assert words("action-capture", name="De casa") == "Comer a De casa"
    assert words("why-too-far") == "Se pasaría del cielo."
    assert words("arrived", who="you") == "¡Coronas una ficha!"


def test_other_spanish_games_keep_the_words_of_spain():
    words = Words("es").for_rules(Rules.preset("two-dice"))
    assert (words("to-nest"), words("why-too-far")) == ("Casa", "Se pasaría de la meta.")


def test_spanish_joins_a_list_by_its_last_sound():
    lists = [Words("es").listed(["Ana", last]) for last in ("Inés", "Hilario", "Iago", "Bea")]
    assert lists == ["Ana e Inés", "Ana e Hilario", "Ana y Iago", "Ana y Bea"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_name_is_never_read_as_part_of_a_message(language):
    assert "{ $who } -nest" in Words(language)("wins", who="other", name="{ $who } -nest")
