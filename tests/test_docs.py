import doctest
import re

import pytest

import parchis.engine
from parchis.engine.rules import PRESETS, SWITCHES, spell
from parchis.tools.build.node import ROOT

DOCS = ROOT / "docs"


def test_the_api_is_documented_and_its_example_runs():
    page = DOCS / "engine.md"
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)
    for name in parchis.engine.__all__:
        assert f"`{name}" in page.read_text("utf-8")


def test_the_table_of_presets_is_true():
    rows = re.findall(r"^\| `(\w+)` \|(.*)\|[^|]+\|$", (DOCS / "rules.md").read_text("utf-8"), re.M)
    table = {name: [cell.strip(" `") for cell in cells.split("|")] for name, cells in rows}
    assert {name: [cell or cells[0] for cell in cells] for name, cells in table.items()} == {
        name: [spell(getattr(rules, name)) for rules in PRESETS.values()] for name in SWITCHES
    }


@pytest.mark.parametrize("page", [ROOT / "README.md", *DOCS.glob("*.md")], ids=lambda p: p.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
