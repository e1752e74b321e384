"""The first screen's settings: the form that the page builds, and the table that they set."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

from parchis.ai.levels import LEVELS
from parchis.app.boundary.page_data import Form
from parchis.app.text import LANGUAGES, Words
from parchis.engine.board import Colour
from parchis.engine.errors import InputError, shown
from parchis.engine.rules import PRESETS, SWITCHES, Condition, Rules, Value, is_option, spell
from parchis.match.table import NAME_LENGTH, TABLE_OPTIONS, Seat, Table, tidy_name

PERSON = "person"
DEFAULT_LEVEL = "medium"
SPEEDS = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}
"""How long each speed takes over every animation and pause."""

_OTHER_SEATS = (2, 3, 4)


class Field(NamedTuple):
    default: Value
    options: tuple[Value, ...] = ()
    """Empty for a name, which is free text."""
    needs: tuple[Condition, ...] = ({},)


def _preset_values(name: str) -> dict[str, Value]:
    # Teams follow from who is at the table, so choosing a preset leaves them alone.
    values = {
        switch: value for switch, value in PRESETS[name].values().items() if switch != "teams"
    }
    return values | {"direction": "clockwise" if name == "two-dice" else "counter-clockwise"}


FIELDS: dict[str, Field] = {
    **{s.name: Field(getattr(Rules(), s.name), s.options, s.needs) for s in SWITCHES.values()},
    **{name: Field(options[0], options) for name, options in TABLE_OPTIONS.items()},
    **{f"seat{n}": Field(DEFAULT_LEVEL, (PERSON, *LEVELS)) for n in _OTHER_SEATS},
    **{f"name{n}": Field("", needs=({f"seat{n}": PERSON},)) for n in _OTHER_SEATS},
    "name": Field(""),
    "players": Field(4, (2, 3, 4)),
    "colour": Field("yellow", tuple(map(str, tuple(Colour)))),
    "seating": Field("opposite", ("opposite", "side-by-side"), ({"players": 2},)),
    "teams": Field(False, (False, True), ({"players": 4},)),
    "play_for_places": Field(
        False, (False, True), ({"teams": False}, {"players": 2}, {"players": 3})
    ),
    "preset": Field("one-die", tuple(PRESETS)),
    "speed": Field("normal", tuple(SPEEDS)),
    "forced_moves": Field(True, (False, True)),
    "auto_roll": Field(False, (False, True)),
    "danger": Field(False, (False, True)),
    "sound": Field(True, (False, True)),
    "vibration": Field(True, (False, True)),
    "theme": Field("auto", ("auto", "light", "dark")),
    "online_timer": Field(0, TABLE_OPTIONS["timer"]),
    "watchers": Field(False, (False, True)),
    "hints": Field(False, (False, True)),
    "language": Field(LANGUAGES[0], LANGUAGES),
}

HOUSE_RULES = {
    "dice": ("dice", "six_counts", "roll_again", "third_repeat_ends_turn", "penalty"),
    "nest": ("pieces_out", "compulsory_exit", "sum_exit", "exit_capture"),
    "captures": ("safe_squares", "safe_starts", "compulsory_capture", "capture_bonus"),
    "barriers": ("barriers", "open_barriers", "reform_barrier", "mixed_pairs_block"),
    "end": ("goal_bonus", "play_for_places", "teams"),
    "table": ("starter", "timer", "direction", "forced_moves"),
}

_PREFERENCES = (
    "speed",
    "auto_roll",
    "forced_moves",
    "danger",
    "sound",
    "vibration",
    "theme",
    "language",
)


class Settings:
    """Checked settings, with the default for any that are left out."""

    def __init__(self, given: Mapping[str, object] | None = None) -> None:
        self._values: dict[str, Any] = {}
        for name, field in FIELDS.items():
            value = (given or {}).get(name, field.default)
            if not (is_option(value, field.options) if field.options else isinstance(value, str)):
                raise InputError(f"the setting {name} cannot be {shown(value)}")
            self._values[name] = value
        self.words = Words(self._values["language"])
        self.pace = SPEEDS[self._values["speed"]]
        self.forced_moves: bool = self._values["forced_moves"]
        self.auto_roll: bool = self._values["auto_roll"]
        self.name = tidy_name(self._values["name"])

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def changed(self, **changes: Value) -> "Settings":
        return Settings(self._values | changes)

    def table(self, *, pass_and_play: bool = False) -> Table:
        """The table as shown, unless its seats contradict the button that was pressed."""
        values = self._values
        yours, *others = seating(values["players"], values["colour"], values["seating"])
        kinds = [values[f"seat{n}"] for n in _OTHER_SEATS[: len(others)]]
        if pass_and_play and PERSON not in kinds:
            kinds = [PERSON] * len(others)
        elif not pass_and_play and set(kinds) == {PERSON}:
            kinds = [DEFAULT_LEVEL] * len(others)

        seats = [Seat(yours, self.name)]
        for n, colour, kind in zip(_OTHER_SEATS, others, kinds, strict=False):
            person = Seat(colour, tidy_name(values[f"name{n}"]))
            seats.append(person if kind == PERSON else Seat(colour, level=kind))

        rules = Rules(**{name: values[name] for name in SWITCHES})
        rules = replace(rules, teams=rules.teams and len(seats) == len(tuple(Colour)))
        absent = {str(colour) for colour in tuple(Colour) if colour not in (yours, *others)}
        starter = "roll-off" if values["starter"] in absent else values["starter"]
        timer, direction = values["timer"], values["direction"]
        return Table(rules, tuple(seats), starter, timer, direction, preset=values["preset"])

    def under_rules(self, table: Table) -> Table:
        """These house rules for a table's players. The computer fills any seat that they need."""
        own, seated = self.table(), [seat.colour for seat in table.seats]
        needed = [c for c in tuple(Colour) if own.rules.teams or str(c) == own.starter]
        added = [Seat(colour, level=DEFAULT_LEVEL) for colour in needed if colour not in seated]
        return replace(own, seats=(*table.seats, *added))


def seating(players: int, colour: str, arrangement: str) -> list[Colour]:
    """The colours in play, in turn order from your own."""
    gap = 2 if players == 2 and arrangement == "opposite" else 1
    return [tuple(Colour)[(Colour.parse(colour) + seat * gap) % 4] for seat in range(players)]


def form() -> Form:
    """The form as data, so that the page can show it before Python has loaded."""
    choices = product(*(FIELDS[name].options for name in ("players", "colour", "seating")))
    return {
        "fields": {
            name: {"default": default, "options": options, "needs": needs}
            for name, (default, options, needs) in FIELDS.items()
        },
        "nameLength": NAME_LENGTH,
        "presets": {name: _preset_values(name) for name in PRESETS},
        "houseRules": HOUSE_RULES,
        "standard": {
            name: FIELDS[name].default for names in HOUSE_RULES.values() for name in names
        },
        "person": PERSON,
        "otherSeats": _OTHER_SEATS,
        "saved": ("preset", *SWITCHES, *TABLE_OPTIONS),
        "preferences": _PREFERENCES,
        "lobbysOwn": ("teams", "timer"),
        "seatings": {
            " ".join(map(spell, choice)): [str(colour) for colour in seating(*choice)]  # type: ignore[arg-type]
            for choice in choices
        },
    }
