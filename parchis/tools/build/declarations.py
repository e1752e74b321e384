"""The page's type declarations, written from `parchis.app.boundary`.

`python3 -m parchis.tools.build.declarations` renews them, and a test fails while they are stale.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from pkgutil import iter_modules
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from parchis.app import boundary
from parchis.app.boundary import Effect, Message, Tagged

from .node import WEB

PATH = WEB / "src" / "boundary.d.ts"

_HEAD = """\
// Written by `python3 -m parchis.tools.build.declarations` from parchis/app/boundary. Do not edit.

type Point = [number, number];
type Value = string | number | boolean;
type Settings = Record<string, Value>;
type Message = Messages[keyof Messages];
type Effect = { [Kind in keyof Effects]: { do: Kind } & Effects[Kind] }[keyof Effects];
"""

_PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
    Message: "Message",
}


def declarations() -> str:
    classes = _classes()
    records = [
        f"type {each.__name__} = {_object(_fields(each, each.__optional_keys__), '')};\n"
        for each in classes
        if is_typeddict(each)
    ]
    messages = [
        (each.kind, [f'type: "{each.kind}"', *_fields(each, vars(each))])
        for each in _kinds(classes, Message)
    ]
    effects = [(each.kind, _fields(each, ())) for each in _kinds(classes, Effect)]
    return "\n".join([_HEAD, *records, _table("Messages", messages), _table("Effects", effects)])


def _classes() -> list[Any]:
    names = (f"{boundary.__name__}.{module.name}" for module in iter_modules(boundary.__path__))
    return [
        value
        for name in names
        for value in vars(import_module(name)).values()
        if isinstance(value, type) and value.__module__ == name
    ]


def _kinds(classes: list[Any], base: type[Tagged]) -> list[type[Tagged]]:
    return [each for each in classes if issubclass(each, base) and not each.__subclasses__()]


def _table(name: str, kinds: list[tuple[str, list[str]]]) -> str:
    rows = [f"{kind}: {_object(fields, '  ')}" for kind, fields in kinds]
    return f"type {name} = {_object(rows, '')};\n"


def _object(fields: list[str], indent: str) -> str:
    lines = "".join(f"{indent}  {field};\n" for field in fields)
    return f"{{\n{lines}{indent}}}" if fields else "object"


def _fields(cls: type, optional: Iterable[str]) -> list[str]:
    return [
        f"{name}{'?' if name in optional else ''}: {_type(hint)}"
        for name, hint in get_type_hints(cls).items()
        if name not in Tagged.__annotations__
    ]


def _type(hint: Any) -> str:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    parts = [_type(argument) for argument in arguments]
    if origin in (Union, UnionType):
        return " | ".join(parts)
    if origin in (list, Sequence):
        return f"Array<{parts[0]}>"
    if origin in (dict, Mapping):
        return f"Record<{', '.join(parts)}>"
    if origin is tuple:
        return f"[{', '.join(parts)}]"
    if is_typeddict(hint):
        return str(hint.__name__)
    return _PLAIN.get(hint) or f'Messages["{hint.kind}"]'


if __name__ == "__main__":
    PATH.write_text(declarations(), "utf-8", newline="\n")
