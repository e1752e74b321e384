"""All that passes between the page and Python: messages one way, and effects the other.

Each is defined here once. `parchis.tools.build.declarations` writes the page's types from them.
"""

import json
import re
from typing import ClassVar, dataclass_transform

_WORD = re.compile(r"\B(?=[A-Z])")


@dataclass_transform(kw_only_default=True)
class Tagged:
    """Named fields, as in a dataclass. A hundred real ones would delay the start."""

    tag: ClassVar[str]
    """The key under which the JSON names its kind."""
    kind: ClassVar[str]
    _defaults: ClassVar[dict[str, object]]

    def __init_subclass__(cls) -> None:
        own = vars(cls)
        cls._defaults = {name: own[name] for name in own if name[0] != "_" and name != "tag"}
        cls.kind = _WORD.sub("_", cls.__name__).lower()

    def __init__(self, **fields: object) -> None:
        vars(self).update(self._defaults, **fields)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        return encode(self)


class Message(Tagged):
    """What the page may say."""

    tag = "type"


class Effect(Tagged):
    """What the page may be told. It carries effects out one after another."""

    tag = "do"


def encode(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), default=_as_object)


def _as_object(value: Tagged) -> dict[str, object]:
    return {value.tag: value.kind, **vars(value)}
