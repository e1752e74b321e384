"""What each version of the record adds to those before it.

A released version is never edited, and takes nothing from the engine, whose switches grow. To add
anything, add a version: see "How the formats grow" in docs/record.md.
"""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

FORMAT = "parchis-game"
REQUIRED = object()


class Field(NamedTuple):
    values: tuple[object, ...] = ()
    """Those that this version adds. Empty if they cannot be listed."""
    implied: object = REQUIRED
    """What the field is when it is left out, as it is in every earlier version."""


_ANY = Field()
_FLAG = Field((False, True))

VERSIONS: dict[int, dict[str, dict[str, Field]]] = {
    1: {
        "record": {
            **dict.fromkeys(("format", "version", "id", "started", "rules", "table"), _ANY),
            "seats": _ANY,
            "pieces": Field(implied={}),
            "log": _ANY,
        },
        "rules": {
            "dice": Field((1, 2)),
            "six_counts": Field((6, 7, 12)),
            "roll_again": _FLAG,
            "third_repeat_ends_turn": _FLAG,
            "penalty": Field(("none", "last-moved", "last-on-circuit")),
            "pieces_out": Field((0, 1, 2)),
            "compulsory_exit": _FLAG,
            "sum_exit": _FLAG,
            "exit_capture": Field(("none", "squash", "crowded", "always")),
            "safe_squares": _FLAG,
            "safe_starts": _FLAG,
            "compulsory_capture": _FLAG,
            "capture_bonus": _FLAG,
            "barriers": _FLAG,
            "open_barriers": _FLAG,
            "reform_barrier": _FLAG,
            "mixed_pairs_block": _FLAG,
            "goal_bonus": _FLAG,
            "play_for_places": _FLAG,
            "teams": _FLAG,
        },
        "table": {
            "starter": Field(("roll-off", "random", "yellow", "blue", "red", "green")),
            "timer": Field((0, 15, 30, 60)),
            "direction": Field(("counter-clockwise", "clockwise")),
        },
        "seat": {
            "colour": Field(("yellow", "blue", "red", "green")),
            "name": _ANY,
            "level": Field((None, "easy", "medium", "hard")),
        },
        "entry": dict.fromkeys(("roll_off", "start", "roll", "move", "timed_out"), _ANY),
    },
    2: {
        "record": {"protocol": Field(implied=0), "ahead": Field(implied=[])},
        "seat": {
            "level": Field(("expert",)),
            "key": Field(implied=""),
            "commitment": Field(implied=""),
        },
        "entry": dict.fromkeys(
            ("proof", "commitment", "time_up", "away", "back", "renew", "quit", "split"), _ANY
        ),
    },
    3: {"seat": {"version": Field(implied=1)}},
    4: {
        "seat": {"companion": Field(implied=0)},
        "entry": dict.fromkeys(("join", "transfer", "rename", "key", "name"), _ANY),
    },
    5: {
        "rules": {
            "penalty": Field(("most-advanced", "crown")),
            "board": Field((4, 6, 8), implied=4),
            "pieces_to_win": Field((1, 2, 3, 4), implied=4),
            "three_tries": Field((False, True), implied=False),
            "stacking": Field((False, True), implied=False),
            "exit_roll": Field(("five", "doubles"), implied="five"),
            "exit_all": Field(("never", "ones-and-sixes", "always"), implied="never"),
            "one_die_finish": Field((False, True), implied=False),
        },
        "table": {"starter": Field(("orange", "purple", "cyan", "pink"))},
        "seat": {"colour": Field(("orange", "purple", "cyan", "pink"))},
    },
    6: {"record": {"copied": Field(implied=0)}},
}

LATEST = max(VERSIONS)


def fields_of(part: str) -> list[tuple[str, Field]]:
    """What all the versions say of one part of the record, the oldest first."""
    return [item for version in VERSIONS.values() for item in version.get(part, {}).items()]


def lowest(head: Mapping[str, Any], entry_keys: Iterable[str] = ()) -> int:
    """The first version that holds these fields, as they are written."""
    parts = [("record", head), ("rules", head["rules"]), ("table", head["table"])]
    parts += [("entry", dict.fromkeys(entry_keys)), *(("seat", seat) for seat in head["seats"])]
    return max(_since(part, *item) for part, fields in parts for item in fields.items())


def _since(part: str, name: str, value: object) -> int:
    for number, version in VERSIONS.items():
        field = version.get(part, {}).get(name)
        if field and (not field.values or value in field.values):
            return number
    raise LookupError(f"no version of the record holds {part}.{name} = {value!r}: add one")
