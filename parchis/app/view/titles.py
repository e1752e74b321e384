"""What a game's rules are called."""

from typing import NamedTuple

from parchis.app.text import Words
from parchis.engine.rules import PLAIN_PRESETS, PRESETS, Rules, Value, differences

SEATING_SWITCHES = frozenset({"teams", "board"})
"""They follow from who is at the table, so no preset sets them and they change no title."""


class Title(NamedTuple):
    preset: str
    house: bool
    """Whether the rules differ from the preset's."""

    @staticmethod
    def of(rules: Rules, chosen: str = "") -> "Title":
        """The preset that is played exactly, or else the chosen one if it has these dice.

        Failing both, only the dice are named: a preset that is merely near was not the one played.
        """
        for name in PRESETS:
            if not house_rules(rules, name).keys() - SEATING_SWITCHES:
                return Title(name, house=False)
        fits = chosen in PRESETS and PRESETS[chosen].dice == rules.dice
        return Title(chosen if fits else PLAIN_PRESETS[rules.dice], house=True)

    def text(self, words: Words) -> str:
        name = words(f"setting-preset-{self.preset}")
        return words("games-rules", preset=name) if self.house else name


def house_rules(rules: Rules, preset: str) -> dict[str, Value]:
    """The switches that differ from a preset's, and have an effect."""
    return {name: v for name, v in differences(rules, preset).items() if rules.applies(name)}
