import re
from collections import defaultdict
from dataclasses import replace
from string import Formatter

import pytest
from hypothesis import given

from parchis.app.saved.settings import FIELDS, HOUSE_RULES
from parchis.app.text import LANGUAGES, PHRASES, Words
from parchis.app.view.guide import guide
from parchis.engine import Reason
from parchis.engine.rules import SWITCHES, Rules
from parchis.match.record.faults import Fault
from parchis.match.table import TABLE_OPTIONS, Table
from tests.support import any_rules


def test_every_phrase_has_both_languages_with_the_same_blanks():
    for key, (english, spanish) in PHRASES.items():
        blanks = [
            {name for _, name, _, _ in Formatter().parse(p) if name} for p in (english, spanish)
        ]
        assert english, key
        assert spanish, key
        assert blanks[0] == blanks[1], key


def test_every_reason_and_fault_has_words():
    needed = {f"why.{reason.name}" for reason in Reason} | {f"fault.{f.name}" for f in Fault}
    assert needed <= PHRASES.keys()


def test_the_house_rules_panel_has_every_switch_and_table_setting_in_words():
    listed = {name for names in HOUSE_RULES.values() for name in names}
    assert listed >= {*SWITCHES, *TABLE_OPTIONS}
    for name in listed:
        worded = [option for option in FIELDS[name].options if isinstance(option, str)]
        assert {f"set.{name}", *(f"set.{name}.{option}" for option in worded)} <= PHRASES.keys()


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
            if language == "en" or other.nearest_preset()[0] == preset:
                assert (text(other) != before) == matters, name


def test_parques_speaks_colombian_in_spanish():
    words = Words("es").for_rules(Rules.preset("parques", {"board": 6, "goal_bonus": True}))
    blanks = defaultdict(str)
    for key in PHRASES:
        said = words._phrase(key).format_map(blanks).lower()
        assert not re.search(r"(?<!reglas de .. )\b(casa|meta|dobles?)\b", said), key
    assert words("penalised", place="la 9") == "La ficha de la 9 vuelve a la cárcel."
    assert words("why.exact", name="De casa", n="un 2") == "De casa necesita un 2 exacto"
    assert words("arrived.you") == "¡Coronas una ficha!"
    assert Words("es").for_rules(Rules.preset("two-dice"))("to.nest") == "Casa"


def test_only_names_and_figures_are_the_same_in_both_languages():
    same = {english for english, spanish in PHRASES.values() if english == spanish}
    assert same == {"Chat", "English", "Español", "Normal", "Parqués", "no", "{n}/{of} · {title}"}


def test_spanish_joins_a_list_by_its_last_sound():
    lists = [Words("es").listed(["Ana", last]) for last in ("Inés", "Hilario", "Iago", "Bea")]
    assert lists == ["Ana e Inés", "Ana e Hilario", "Ana y Iago", "Ana y Bea"]
