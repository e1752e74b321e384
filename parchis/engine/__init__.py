"""The rules of Parchís, as pure functions over immutable positions.

The names exported here are the project's public Python API; docs/engine.md describes them.
"""

from . import events
from .board import Colour
from .errors import InputError
from .notation import parse_position, write_position
from .positions import opening, position
from .refusal import IllegalActionError, Reason
from .rules import Rules
from .state import Move, State
from .turn import move, roll

__all__ = [
    "Colour",
    "IllegalActionError",
    "InputError",
    "Move",
    "Reason",
    "Rules",
    "State",
    "events",
    "move",
    "opening",
    "parse_position",
    "position",
    "roll",
    "write_position",
]
