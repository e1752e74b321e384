import json
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parchis.engine import Reason, write_position
from parchis.match import record
from parchis.match.record.encoding import pack, shallow_json
from parchis.match.record.faults import Fault, RecordError
from parchis.match.record.limits import MAX_BYTES, MAX_ROLLS, unpack
from parchis.match.record.versions import LATEST
from tests.support import CAPTURE, any_rules, match_at, played, seeds

FIXTURES = Path(__file__).with_name("fixtures")
SAMPLE = (FIXTURES / "version-1.json").read_text("ascii")


def fault(source):
    with pytest.raises(RecordError) as raised:
        record.read(source)
    return raised.value


def edited(**changes):
    return json.dumps(json.loads(SAMPLE) | changes)


def test_version_1_opens_whole():
    """The fixtures are what a release wrote. They never change; the reader keeps up with them."""
    match = record.read(SAMPLE)
    assert [(str(s.colour), s.name, s.level) for s in match.table.seats] == [
        ("red", "Niña 🎲", None),
        ("green", "", "hard"),
        ("yellow", "", None),
    ]
    assert (match.table.timer, match.table.direction) == (30, "clockwise")
    assert len(match.log) == len(json.loads(SAMPLE)["log"])
    assert any(getattr(entry, "timed_out", False) for entry in match.log)
    assert write_position(match.state) == (
        "fast,play_for_places=true yellow=72,72,72,72 "
        "red=72,72,72,72 green=68,72,72,72 places=red,yellow,green"
    )


def test_a_version_1_link_opens_whole():
    match = record.read(unpack((FIXTURES / "version-1.link").read_text("ascii").strip()))
    assert match.log == record.read(SAMPLE).log


def test_version_2_opens_whole():
    text = (FIXTURES / "version-2-online.json").read_text("ascii")
    assert record.write(record.read(text)) == text
    undone = record.read(unpack((FIXTURES / "version-2-undone.link").read_text("ascii").strip()))
    assert (undone.ahead, undone.table.seats[1].level) == ([(3,), (6,)], "expert")


@settings(max_examples=25)
@given(any_rules, seeds, st.integers(0, 900))
def test_any_game_round_trips_as_a_file_and_as_a_link(rules, seed, entries):
    match = played(rules, rules.colours, seed, entries)
    text = record.write(match)
    for read in (record.read(text), record.read(unpack(pack(text)))):
        assert (read.table, read.log, read.state) == (match.table, match.log, match.state)
        assert record.write(read) == text


def test_a_game_from_a_set_position_keeps_its_pending_bonus():
    match = match_at(CAPTURE, "roll 4", "move 6 4")
    assert record.read(record.write(match)).state.counts == (20,)


UNESCAPED = json.dumps(json.loads(SAMPLE), ensure_ascii=False, indent="\t")


@pytest.mark.parametrize(
    "data",
    [
        *(
            pytest.param(text.encode(encoding), id=f"{name} {encoding}")
            for name, text in (("as written", SAMPLE), ("reformatted", UNESCAPED))
            for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32")
        ),
        pytest.param(SAMPLE.replace("\n", "\r\n").encode(), id="crlf"),
        pytest.param(SAMPLE.replace("\n", "\r").encode(), id="cr"),
        pytest.param(SAMPLE.replace("\n", "").encode(), id="one line"),
        pytest.param(SAMPLE.replace("\n", "  \n\n").encode(), id="blank lines"),
        pytest.param(SAMPLE.replace("\n", "\u2028").encode(), id="line separators"),
        pytest.param(SAMPLE.replace(" ", "\xa0").encode(), id="no-break spaces"),
        pytest.param(f"\ufeff\ufeff\u200b{SAMPLE}\x1a\0".encode(), id="invisible marks"),
    ],
)
def test_survives_editors_and_messengers(data):
    assert record.write(record.read(data)) == record.write(record.read(SAMPLE))


@pytest.mark.parametrize(
    ("source", "kind", "named"),
    [
        (b"", Fault.NOT_A_GAME, "not a Parchís"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe", Fault.NOT_TEXT, "not a Parchís"),
        (UNESCAPED.replace("🎲", "€").encode("cp1252"), Fault.NOT_TEXT, "UTF-8"),
        (SAMPLE.encode("utf-16")[:-1], Fault.NOT_TEXT, "UTF-16"),
        ("[" * 500_000 + "parchis-game", Fault.NOT_A_GAME, "not a Parchís"),
        ("9" * 500_000 + "parchis-game", Fault.NOT_A_GAME, "not a Parchís"),
        ('é"' + '\\"' * 400_000 + "\\", Fault.NOT_A_GAME, "not a Parchís"),
        (edited(log=[{"roll": [1]}] * (MAX_ROLLS + 1)).encode(), Fault.TOO_LONG, "50000 rolls"),
        (SAMPLE[: SAMPLE.index('"log"')], Fault.CUT_OFF, "line 9"),
        (edited(version=LATEST + 1, proofs=[]), Fault.NEWER, f"version {LATEST + 1}"),
        (edited(version="1"), Fault.DAMAGED, "'version'"),
        (edited(id="../x"), Fault.DAMAGED, "'id'"),
        (edited(started="yesterday"), Fault.DAMAGED, "'started'"),
        (edited(rules={}), Fault.DAMAGED, "'dice' is missing"),
        (edited(seats=[]), Fault.DAMAGED, "two colours"),
        (edited(pieces={"red": [0, 0, 0, 0]}), Fault.DAMAGED, "'pieces'"),
        (edited(ahead=[[3, 4]]), Fault.DAMAGED, "needs version 2"),
        (edited(version=2, ahead=[[7, 1]]), Fault.DAMAGED, "'ahead'"),
        (edited(extra=1), Fault.DAMAGED, "'extra'"),
        (edited(log=[{"roll_off": [1, 2, 6]}, {"roll": [7, 1]}]), Fault.ILLEGAL, "entry 2"),
        (edited(log=[{"undo": 1}]), Fault.ILLEGAL, "entry 1"),
    ],
    ids=lambda value: value.name if isinstance(value, Fault) else "",
)
def test_a_bad_record_names_its_fault(source, kind, named):
    error = fault(source)
    assert error.fault is kind
    assert named in str(error)


@pytest.mark.parametrize("started", ["2026-01-06 17:30:00Z", "2026-01-06T23:00:00.000+05:30"])
def test_a_time_that_a_tool_rewrote_is_the_same_time(started):
    assert record.read(edited(started=started)).started == "2026-01-06T17:30:00Z"
    assert fault(edited(started=started[:19])).where == "started"


def test_the_limit_on_size_is_for_files_and_not_for_what_a_device_has_saved():
    padded = SAMPLE + " " * MAX_BYTES
    assert "64 MB" in str(fault(padded.encode()))
    assert record.read(padded).log == record.read(SAMPLE).log


def test_an_illegal_move_carries_its_reason():
    error = fault(edited(log=[{"roll_off": [1, 2, 6]}, {"move": [0, 5]}]))
    assert (error.where, error.reason) == ("2", Reason.MUST_ROLL)


def paths(value, path=()):
    yield path
    items = (
        enumerate(value)
        if isinstance(value, list)
        else value.items()
        if isinstance(value, dict)
        else ()
    )
    for key, item in items:
        yield from paths(item, (*path, key))


@pytest.mark.parametrize(
    "junk", [None, True, -1, 1.5, 10**30, "x", [], [[]], {}, {"a": []}], ids=repr
)
def test_junk_in_any_field_is_refused_and_never_crashes(junk):
    match = match_at("fast yellow=0,0,6,30 red=0,0,0,44 turn=yellow", "roll 4 2", "move 6 4")
    text = record.write(match)
    for *parents, key in list(paths(json.loads(text)))[1:]:
        holder = damaged = json.loads(text)
        for parent in parents:
            holder = holder[parent]
        harmless = type(holder[key]) is type(junk) and (key in ("name", "log") or junk is True)
        holder[key] = junk
        if not harmless and (key, junk) != ("level", None):
            assert fault(json.dumps(damaged)).fault is not Fault.CUT_OFF


@pytest.mark.parametrize(
    ("field", "edit", "named"),
    [
        ("companion", {"companion": 0}, "a key of their own"),
        ("companion", {"key": "k" * 87}, "the key and the commitment of another"),
        ("companion", {"companion": -1}, "whole number"),
        ("join", {"name": None}, "expected a string"),
        ("transfer", {"name": "Eva"}, "a name goes with"),
        ("rename", {"key": "k" * 87}, "a key goes with"),
    ],
)
def test_a_bad_companion_or_change_of_hands_is_named(field, edit, named):
    game = json.loads((FIXTURES / "version-4-family.json").read_text("ascii"))
    next(part for part in game["seats"] + game["log"] if field in part).update(edit)
    assert named in str(fault(json.dumps(game)))


def test_a_game_whose_seats_changed_hands_is_written_back_and_knows_who_sits_now():
    text = (FIXTURES / "version-4-family.json").read_text("ascii")
    match = record.read(text)
    assert record.write(match) == text
    assert [seat.name for seat in match.table.people] == ["Ana", "Abuela", "Bea"]
    assert [seat.name for seat in match.seated.people] == ["Ana", "Abuela", "Bea", "Crucita"]


@pytest.mark.parametrize(
    ("link", "kind"),
    [
        (pack(SAMPLE)[:-10], Fault.BROKEN_LINK),
        ("", Fault.BROKEN_LINK),
        ("¿qué?\ud800", Fault.BROKEN_LINK),
        (urlsafe_b64encode(zlib.compress(bytes(MAX_BYTES))).decode(), Fault.TOO_LONG),
    ],
    ids=["cut", "empty", "garbled", "bomb"],
)
def test_a_bad_link_names_its_fault(link, kind):
    with pytest.raises(RecordError) as raised:
        unpack(link)
    assert raised.value.fault is kind


@pytest.mark.parametrize("text", ['"', "\\", '\\"', '""', "é\\", "[" * 40, "]" * 40, '"[' * 40])
def test_nothing_in_a_string_hides_nesting_or_counts_as_it(text):
    shallow = [[text, {text: ""}]] * 20
    assert shallow_json(json.dumps(shallow, ensure_ascii=False)) == shallow
    with pytest.raises(ValueError, match="nested too deeply"):
        shallow_json(f"[{json.dumps(text, ensure_ascii=False)}," * 17 + "0" + "]" * 17)


@pytest.mark.parametrize(("name", "board", "entries"), [("eight", 8, 38), ("undone", 6, 199)])
def test_version_5_opens_whole(name, board, entries):
    text = (FIXTURES / f"version-5-{name}.json").read_text("ascii")
    match = record.read(text)
    assert (len(match.table.seats), len(match.log), record.write(match)) == (board, entries, text)
    assert bool(match.ahead) == (name == "undone")
