"""The engine protocol: a JSON request on each line in, and the state on a line out."""

import json
from collections.abc import Iterator
from random import Random
from typing import IO, Any

from parchis.ai.levels import best_move
from parchis.engine import Colour, InputError, Rules, State, opening, position, write_position
from parchis.engine.errors import shown
from parchis.engine.notation import act
from parchis.schema import array, keys, mapping, named, positive, several, string

MAX_LINE = 1 << 20

_read_request = named("the request", keys((), ("new", "play", "best", "depth")))
_read_new = named("'new'", keys(("rules", "turn"), ("house", "pieces", "colours")))
_read_actions = named("'play'", several(string))


class Engine:
    """One game, which changes only when a whole request succeeds."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._state: State | None = None

    def reply(self, line: bytes) -> dict[str, Any]:
        try:
            return self._answer(_request(line))
        except InputError as error:
            return {"error": str(error)}

    def _answer(self, request: dict[str, Any]) -> dict[str, Any]:
        state = _new_game(request["new"]) if "new" in request else self._state
        if state is None:
            raise InputError("there is no game yet: send 'new' first")
        for number, action in enumerate(_read_actions(request.get("play", [])), 1):
            try:
                state = act(state, action).state
            except InputError as error:
                raise InputError(f"action {number}, {shown(action)}: {error}") from None

        reply = describe(state)
        if "best" in request:
            best = best_move(request["best"], state, self._rng, request.get("depth"))
            reply["best"] = [best.step, best.spent]
        self._state = state
        return reply


def describe(state: State) -> dict[str, Any]:
    return {
        "pieces": {str(colour): list(state.pieces[colour]) for colour in state.colours},
        "turn": None if state.turn is None else str(state.turn),
        "counts": list(state.counts),
        "legal": [[move.step, move.spent] for move in state.legal],
        "places": [str(colour) for colour in state.places],
        "dice": state.dice or None,
        "position": write_position(state),
    }


def run(requests: IO[bytes], replies: IO[str], rng: Random) -> None:
    engine = Engine(rng)
    for line in _lines(requests):
        print(json.dumps(engine.reply(line)), file=replies, flush=True)


def _lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Each line, of which an overlong one is cut just past the limit, to bound memory."""
    while line := stream.readline(MAX_LINE + 3):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_LINE)
        yield line.removesuffix(b"\n").removesuffix(b"\r")


def _request(line: bytes) -> dict[str, Any]:
    if len(line) > MAX_LINE:
        raise InputError("the line is over 1 MiB")
    try:
        raw = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise InputError("the line is not UTF-8") from None
    except RecursionError:
        raise InputError("the line is nested too deeply") from None
    except json.JSONDecodeError as error:
        raise InputError(f"the line is not JSON: {error}") from None
    except ValueError:
        raise InputError("the line holds a number that is too long") from None
    request = _read_request(raw)
    if not request.keys() - {"depth"}:
        raise InputError("a request needs 'new', 'play' or 'best'")
    if "depth" in request:
        named("'depth'", positive)(request["depth"])
        if "best" not in request:
            raise InputError("'depth' goes with 'best'")
    return request


def _new_game(raw: object) -> State:
    new = _read_new(raw)
    if ("pieces" in new) == ("colours" in new):
        raise InputError("'new' needs either 'pieces' or 'colours'")
    rules = Rules.preset(new["rules"], named("'house'", mapping)(new.get("house", {})))
    turn = Colour.parse(new["turn"])
    if "pieces" in new:
        pieces = named("'pieces'", mapping)(new["pieces"])
        return position(rules, {Colour.parse(name): at for name, at in pieces.items()}, turn)
    return opening(rules, map(Colour.parse, named("'colours'", array)(new["colours"])), turn)
