import json
from dataclasses import replace

import pytest

from parchis.ai.levels import LEVELS
from parchis.engine.board import COLOURS
from parchis.engine.rules import SWITCHES
from parchis.match import record
from parchis.match.log import Change
from parchis.match.record import versions
from parchis.match.record.faults import RecordError
from parchis.match.record.migrations import IMPLIED, downgrade, upgrade
from parchis.match.table import TABLE_OPTIONS
from tests.match.test_record import FIXTURES, SAMPLE


def values(part):
    return {(name, value) for name, field in versions.fields_of(part) for value in field.values}


def pairs(options):
    return {(name, value) for name, allowed in options.items() for value in allowed}


def test_the_versions_hold_all_that_a_game_can_have_and_nothing_else():
    """If this fails, add a version to `record/versions.py`."""
    assert values("rules") == pairs({name: switch.options for name, switch in SWITCHES.items()})
    assert values("table") == pairs(TABLE_OPTIONS)
    assert values("seat") == pairs({"colour": map(str, COLOURS), "level": (None, *LEVELS)})
    assert {change.value for change in Change} <= dict(versions.fields_of("entry")).keys()


@pytest.mark.parametrize("part", ["record", "rules", "table", "seat"])
def test_a_field_added_after_version_1_says_what_earlier_games_meant(part):
    added = dict(versions.fields_of(part)).keys() - versions.VERSIONS[1][part].keys()
    assert added <= IMPLIED[part].keys()


def test_version_1_migrates_up_and_back():
    old = json.loads(SAMPLE)
    new, seat = upgrade("record", old), upgrade("seat", old["seats"][1])
    assert (new["protocol"], new["ahead"], seat["key"], seat["version"]) == (0, [], "", 1)
    assert (downgrade("record", new), downgrade("seat", seat)) == (old, old["seats"][1])


def test_version_2_has_the_first_computer_and_any_other_needs_version_3():
    match = record.read((FIXTURES / "version-2-online.json").read_text("ascii"))
    assert {seat.version for seat in match.table.seats} == {1}
    first, *others = match.table.seats
    match.table = replace(match.table, seats=(replace(first, version=2), *others))
    written = json.loads(record.write(match))
    assert (written["version"], record.read(json.dumps(written)).table) == (3, match.table)
    with pytest.raises(RecordError, match="needs version 3"):
        record.read(json.dumps(written | {"version": 2}))


def test_what_no_version_holds_is_never_written():
    head = json.loads(SAMPLE)
    head["rules"]["unheard_of"] = False
    with pytest.raises(LookupError, match=r"rules\.unheard_of"):
        versions.lowest(head)
