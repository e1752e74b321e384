"""Who plays Pass and play, and who has played it before.

Each list is the text of one setting, with a line for each player: a person's face and then their
name, or the level of a computer player.
"""

from typing import NamedTuple

from parchis.ai.levels import LEVELS
from parchis.match.table import tidy_name

FEWEST_PEOPLE = 2


class Player(NamedTuple):
    name: str = ""
    face: str = ""
    level: str | None = None


def read(text: str) -> list[Player]:
    lines = (line.partition(" ") for line in text.split("\n") if line)
    return [
        Player(level=kind) if kind in LEVELS else Player(tidy_name(name), face=kind)
        for kind, _, name in lines
    ]
