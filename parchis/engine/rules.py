"""The switches, and the presets that are only sets of values for them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, NamedTuple

from .board import BOARDS, PIECES, Board, Colour
from .errors import InputError, shown

EXIT_COUNT = 5
CAPTURE_BONUS = 20
GOAL_BONUS = 10
CROWN = 0
"""The count that takes a piece straight to the goal."""
TRIES = 3

Value = bool | int | str
Condition = Mapping[str, Value]


class Switch(NamedTuple):
    name: str
    options: tuple[Value, ...]
    needs: tuple[Condition, ...]
    """The switch has an effect when any one of these conditions holds in full."""


def _switch(default: Value, *options: Value, needs: tuple[Condition, ...] = ({},)) -> Any:
    return field(default=default, metadata={"options": options or (False, True), "needs": needs})


@dataclass(frozen=True, kw_only=True)
class Rules:
    """One value for every switch. The defaults are the `one-die` preset."""

    dice: int = _switch(1, 1, 2)
    six_counts: int = _switch(7, 6, 7, 12, needs=({"dice": 1},))
    roll_again: bool = _switch(True)
    third_repeat_ends_turn: bool = _switch(True, needs=({"roll_again": True},))
    penalty: str = _switch(
        "last-on-circuit",
        *("none", "last-moved", "last-on-circuit", "most-advanced", "crown"),
        needs=({"roll_again": True, "third_repeat_ends_turn": True},),
    )
    pieces_out: int = _switch(0, 0, 1, 2)
    compulsory_exit: bool = _switch(False)
    sum_exit: bool = _switch(False, needs=({"dice": 2, "exit_roll": "five"},))
    exit_capture: str = _switch(
        "squash", *("none", "squash", "crowded", "always"), needs=({"safe_starts": True},)
    )
    safe_squares: bool = _switch(True)
    safe_starts: bool = _switch(True)
    compulsory_capture: bool = _switch(False)
    capture_bonus: bool = _switch(True)
    barriers: bool = _switch(True, needs=({"stacking": False},))
    open_barriers: bool = _switch(True, needs=({"stacking": False, "barriers": True},))
    reform_barrier: bool = _switch(
        True, needs=({"stacking": False, "barriers": True, "open_barriers": True, "dice": 2},)
    )
    mixed_pairs_block: bool = _switch(
        False,
        needs=({"stacking": False, "safe_squares": True}, {"stacking": False, "safe_starts": True}),
    )
    goal_bonus: bool = _switch(True)
    play_for_places: bool = _switch(False, needs=({"teams": False},))
    teams: bool = _switch(False)
    board: int = _switch(4, *BOARDS)
    pieces_to_win: int = _switch(PIECES, 1, 2, 3, 4)
    three_tries: bool = _switch(False)
    stacking: bool = _switch(False)
    exit_roll: str = _switch("five", "five", "doubles", needs=({"dice": 2},))
    exit_all: str = _switch(
        "never",
        *("never", "ones-and-sixes", "always"),
        needs=({"dice": 2, "exit_roll": "doubles", "stacking": True},),
    )
    one_die_finish: bool = _switch(
        False,
        needs=(
            {"dice": 2, "pieces_to_win": 4},
            {"dice": 2, "pieces_to_win": 3, "teams": True},
            {"dice": 2, "pieces_to_win": 2, "teams": True},
        ),
    )

    def __post_init__(self) -> None:
        for name, options, _ in SWITCHES.values():
            value = getattr(self, name)
            if not is_option(value, options):
                allowed = ", ".join(spell(option) for option in options)
                raise InputError(f"{name} cannot be {shown(value)}: use one of {allowed}")

    @staticmethod
    def preset(name: object, house: Mapping[str, Any] | None = None) -> "Rules":
        """The named preset, with any house rules laid over it."""
        if not isinstance(name, str) or name not in PRESETS:
            raise InputError(f"unknown preset {shown(name)}: use one of {', '.join(PRESETS)}")
        for switch in house or {}:
            if switch not in SWITCHES:
                raise InputError(f"unknown switch {shown(switch)}")
        return replace(PRESETS[name], **(house or {}))

    def values(self) -> dict[str, Value]:
        return {name: getattr(self, name) for name in SWITCHES}

    def nearest_preset(self) -> tuple[str, dict[str, Value]]:
        """The preset that needs the fewest house rules to give these rules, and those rules."""
        changes = {name: differences(self, name) for name in PRESETS}
        return min(changes.items(), key=lambda item: len(item[1]))

    def applies(self, switch: str) -> bool:
        """Whether a switch means anything beside the others."""
        return any(
            all(getattr(self, name) == value for name, value in condition.items())
            for condition in SWITCHES[switch].needs
        )

    def allied(self, one: Colour, other: Colour) -> bool:
        return one == other or (self.teams and 2 * abs(one - other) == self.board)

    @cached_property
    def gameboard(self) -> Board:
        """The board that the `board` switch names."""
        return BOARDS[self.board]

    @property
    def colours(self) -> tuple[Colour, ...]:
        """The board's, in turn order."""
        return self.gameboard.colours

    @cached_property
    def has_barriers(self) -> bool:
        return self.barriers and not self.stacking

    @cached_property
    def exits_on_doubles(self) -> bool:
        return self.exit_roll == "doubles" and self.dice == 2

    @property
    def exit_mode(self) -> str:
        """The `exit_capture` in effect: nobody shares a start that is not safe."""
        return self.exit_capture if self.safe_starts else "always"

    @cached_property
    def safe(self) -> frozenset[int]:
        """The circuit squares on which landing captures nobody."""
        stars, starts = self.gameboard.stars, self.gameboard.starts
        return frozenset(
            (stars if self.safe_squares else ()) + (starts if self.safe_starts else ())
        )


def differences(rules: Rules, preset: str) -> dict[str, Value]:
    """The switches that have to be laid over a preset to give these rules."""
    standard = PRESETS[preset]
    return {name: v for name, v in rules.values().items() if v != getattr(standard, name)}


def is_option(value: object, options: tuple[Value, ...]) -> bool:
    # `in` alone would take True for 1 and 2.0 for 2.
    return any(type(value) is type(option) and value == option for option in options)


def spell(value: Value) -> str:
    """A switch's value as the notation and the command line write it."""
    return str(value).lower()


SWITCHES = {
    f.name: Switch(f.name, f.metadata["options"], f.metadata["needs"]) for f in fields(Rules)
}

_TWO_DICE = Rules(
    dice=2, compulsory_exit=True, exit_capture="always", six_counts=6, penalty="last-moved"
)
_FAST = replace(_TWO_DICE, pieces_out=2, sum_exit=True, reform_barrier=False)

PRESETS = {
    "one-die": Rules(),
    "two-dice": _TWO_DICE,
    "traditional": Rules(compulsory_exit=True, exit_capture="crowded", penalty="last-moved"),
    "fast": _FAST,
    "sprint": replace(_FAST, pieces_to_win=2),
    "parques": replace(
        _TWO_DICE,
        exit_roll="doubles",
        exit_all="ones-and-sixes",
        penalty="crown",
        three_tries=True,
        stacking=True,
        compulsory_capture=True,
        one_die_finish=True,
        barriers=False,
        capture_bonus=False,
        goal_bonus=False,
    ),
}

PLAIN_PRESETS = {1: "one-die", 2: "two-dice"}
"""By the number of dice: the preset whose name says no more than that."""

CLOCKWISE_PRESETS = ("two-dice",)
"""Those whose players expect the board mirrored."""
