"""The first screen's settings: the form that the page builds, and the table that they set."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

from parchis.ai.levels import LEVELS
from parchis.app.boundary.page_data import Form, Seating
from parchis.app.text import Words
from parchis.app.text.catalogues import SOURCE_LANGUAGE
from parchis.app.view.titles import SEATING_SWITCHES
from parchis.engine.board import BOARDS, COLOURS, Board, Colour, board_for
from parchis.engine.errors import InputError, shown
from parchis.engine.rules import (
    CLOCKWISE_PRESETS,
    PRESETS,
    SWITCHES,
    Condition,
    Rules,
    Value,
    is_option,
)
from parchis.match.faces import COMPUTER_FACES, FACES
from parchis.match.table import NAME_LENGTH, TABLE_OPTIONS, Seat, Table, tidy_name

from . import party
from .party import FEWEST_PEOPLE, Player

PERSON = "person"
DEFAULT_LEVEL = "medium"
SPEEDS = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}
"""How long each speed takes over every animation and pause."""

_PLAYERS = tuple(range(2, len(COLOURS) + 1))
_OTHER_SEATS = _PLAYERS
"""Counted from your own as 1."""
_TEAM_PLAYERS = _PLAYERS[2::2]


class Field(NamedTuple):
    default: Value
    options: tuple[Value, ...] = ()
    """Empty for free text."""
    needs: tuple[Condition, ...] = ({},)
    unit: str = "number"
    """The message that words an option, if it is a number."""


def _preset_values(name: str) -> dict[str, Value]:
    values = {s: value for s, value in PRESETS[name].values().items() if s not in SEATING_SWITCHES}
    return values | {"direction": "clockwise" if name in CLOCKWISE_PRESETS else "counter-clockwise"}


_TIMER = Field(0, TABLE_OPTIONS["timer"], unit="timer-seconds")

FIELDS: dict[str, Field] = {
    **{s.name: Field(getattr(Rules(), s.name), s.options, s.needs) for s in SWITCHES.values()},
    **{name: Field(options[0], options) for name, options in TABLE_OPTIONS.items()},
    "board": Field(Rules().board, tuple(BOARDS), unit="board-for"),
    "timer": _TIMER,
    **{f"seat{n}": Field(DEFAULT_LEVEL, (PERSON, *LEVELS)) for n in _OTHER_SEATS},
    **{f"name{n}": Field("", needs=({f"seat{n}": PERSON},)) for n in _OTHER_SEATS},
    "name": Field(""),
    "face": Field(FACES[0], FACES),
    "party": Field(""),
    "regulars": Field(""),
    "players": Field(4, _PLAYERS),
    "colour": Field("yellow", tuple(map(str, COLOURS))),
    "seating": Field("opposite", ("opposite", "side-by-side"), ({"players": 2},)),
    "teams": Field(False, (False, True), tuple({"players": n} for n in _TEAM_PLAYERS)),
    "preset": Field("one-die", tuple(PRESETS)),
    "speed": Field("normal", tuple(SPEEDS)),
    "forced_moves": Field(True, (False, True)),
    "auto_roll": Field(False, (False, True)),
    "danger": Field(False, (False, True)),
    "sound": Field(True, (False, True)),
    "vibration": Field(True, (False, True)),
    "flat": Field(False, (False, True)),
    "theme": Field("auto", ("auto", "light", "dark")),
    "online_timer": _TIMER,
    "watchers": Field(False, (False, True)),
    "hints": Field(False, (False, True)),
    "language": Field(SOURCE_LANGUAGE),
}

HOUSE_RULES = {
    "dice": (
        *("dice", "six_counts", "roll_again", "third_repeat_ends_turn", "penalty"),
        "one_die_finish",
    ),
    "nest": (
        *("pieces_out", "exit_roll", "exit_all", "compulsory_exit", "sum_exit", "three_tries"),
        "exit_capture",
    ),
    "captures": ("safe_squares", "safe_starts", "compulsory_capture", "capture_bonus"),
    "barriers": ("stacking", "barriers", "open_barriers", "reform_barrier", "mixed_pairs_block"),
    "end": ("pieces_to_win", "goal_bonus", "play_for_places", "teams"),
    "table": ("board", "starter", "timer", "direction", "forced_moves"),
}

_PREFERENCES = (
    *("language", "speed", "theme", "sound", "vibration", "flat"),
    *("auto_roll", "forced_moves", "danger"),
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

    def for_learning(self) -> "Settings":
        """Nothing plays itself, and nothing is too quick to be seen."""
        return self.changed(forced_moves=False, auto_roll=False, speed="normal")

    def table(self, *, pass_and_play: bool = False) -> Table:
        values = self._values
        players = (pass_and_play and self._party()) or self._shown(pass_and_play=pass_and_play)
        rules = self._rules(len(players))
        colours = seating(len(players), values["colour"], values["seating"], rules.gameboard)
        seats = tuple(
            Seat(colour, player.name, player.level)
            for colour, player in zip(colours, players, strict=True)
        )
        absent = {str(colour) for colour in COLOURS if colour not in colours}
        starter = "roll-off" if values["starter"] in absent else values["starter"]
        timer, direction = values["timer"], values["direction"]
        return Table(rules, seats, starter, timer, direction, preset=values["preset"])

    def faces(self, table: Table) -> dict[Colour, str]:
        """The faces that a table's people have chosen on this device.

        No record holds them, so people are known by their names, and by their seats if they have
        none or share one.
        """
        own = Player(self.name, self._values["face"])
        regulars = party.read(self._values["regulars"])
        by_name = {player.name: player.face for player in (*regulars, own) if player.name}
        by_seat: dict[Seat, str] = {}
        if len(table.people) >= FEWEST_PEOPLE:
            seats = self.table(pass_and_play=True).seats
            by_seat = {seat: each.face for seat, each in zip(seats, self._party(), strict=False)}
        return {
            seat.colour: by_seat.get(seat) or by_name.get(seat.name, "" if index else own.face)
            for index, seat in enumerate(table.people)
        }

    def under_rules(self, table: Table) -> Table:
        """These house rules for a table's players. The computer fills any seat that they need."""
        own, seated = self.table(), [seat.colour for seat in table.seats]
        needed = [*seated, *(colour for colour in COLOURS if str(colour) == own.starter)]
        board = board_for(max(self._values["board"], table.rules.board, max(needed) + 1))
        rules = replace(own.rules, board=board.arms)
        if rules.teams:
            needed += map(board.opposite, list(needed))
            if len(set(needed)) < _TEAM_PLAYERS[0]:
                needed += board.after(seated[0]), board.opposite(board.after(seated[0]))
        added = [Seat(colour, level=DEFAULT_LEVEL) for colour in sorted({*needed} - {*seated})]
        return replace(own, rules=rules, seats=(*table.seats, *added))

    def _party(self) -> list[Player]:
        """Those chosen for Pass and play: nobody, until enough people are."""
        players = party.read(self._values["party"])[: len(COLOURS)]
        return players if sum(not player.level for player in players) >= FEWEST_PEOPLE else []

    def _shown(self, *, pass_and_play: bool) -> list[Player]:
        """The next game's players, unless they contradict the button that was pressed."""
        values = self._values
        kinds = [values[f"seat{n}"] for n in _OTHER_SEATS[: values["players"] - 1]]
        if pass_and_play and PERSON not in kinds:
            kinds = [PERSON] * len(kinds)
        elif not pass_and_play and set(kinds) == {PERSON}:
            kinds = [DEFAULT_LEVEL] * len(kinds)
        others = (
            Player(tidy_name(values[f"name{n}"])) if kind == PERSON else Player(level=kind)
            for n, kind in zip(_OTHER_SEATS, kinds, strict=False)
        )
        return [Player(self.name), *others]

    def _rules(self, players: int) -> Rules:
        """The `board` setting is the smallest wanted, so the board follows the players."""
        rules = Rules(**{name: self._values[name] for name in SWITCHES})
        board = board_for(max(players, rules.board))
        return replace(rules, board=board.arms, teams=rules.teams and players in _TEAM_PLAYERS)


def seating(
    players: int, colour: str, arrangement: str, board: Board | None = None
) -> list[Colour]:
    """The colours in play, in turn order from your own. One that the board lacks wraps round."""
    board = board or board_for(players)
    is_close = players == 2 and arrangement == "side-by-side"
    gaps = range(players) if is_close else board.spread(players)
    return [board.after(Colour.parse(colour), gap) for gap in gaps]


def form(languages: Sequence[str]) -> Form:
    """The form as data, so that the page can show it before Python has loaded."""
    fields = FIELDS | {"language": Field(SOURCE_LANGUAGE, tuple(languages))}
    return {
        "fields": {
            name: {"default": default, "options": options, "needs": needs, "unit": unit}
            for name, (default, options, needs, unit) in fields.items()
        },
        "nameLength": NAME_LENGTH,
        "presets": {name: _preset_values(name) for name in PRESETS},
        "houseRules": HOUSE_RULES,
        "standard": {
            name: FIELDS[name].default for names in HOUSE_RULES.values() for name in names
        },
        "person": PERSON,
        "fewestPeople": FEWEST_PEOPLE,
        "computerFaces": {str(colour): face for colour, face in COMPUTER_FACES.items()},
        "otherSeats": _OTHER_SEATS,
        "saved": ("preset", *SWITCHES, *TABLE_OPTIONS),
        "preferences": _PREFERENCES,
        "lobbysOwn": ("board", "teams", "timer"),
        "seatings": {
            f"{players} {wanted} {arrangement}": _seating(players, wanted, f"{arrangement}")
            for players, wanted, arrangement in product(_PLAYERS, BOARDS, FIELDS["seating"].options)
        },
    }


def _seating(players: int, wanted: int, arrangement: str) -> Seating:
    board = board_for(max(players, wanted))
    return {"board": board.arms, "gaps": seating(players, str(COLOURS[0]), arrangement, board)}
