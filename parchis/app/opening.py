"""Opening a saved, linked or imported game. A long one takes a while, so it is done in steps."""

import binascii
from collections.abc import Generator
from dataclasses import replace

from parchis.match import limits, record
from parchis.match.fork import fork
from parchis.match.match import Match
from parchis.match.transport import decode

from .effects import Json
from .play import Playing
from .replay import Replaying
from .settings import Settings
from .world import World

_READING = 0.6
"""The share of the time that replaying the log takes. Putting it into words takes the rest."""


def file_in(message: Json) -> object:
    """The JSON of a file that the player chose. The page sends only the size of a huge one."""
    limits.check_size(message["size"])
    return limits.admit(binascii.a2b_base64(message["file"]))


def read(document: object) -> Generator[float, None, Match]:
    work = record.replay(document)
    while True:
        try:
            yield _READING * next(work)
        except StopIteration as done:
            match: Match = done.value
            return match


def read_stored(game: Json) -> Generator[float, None, Match]:
    match = yield from read(decode(game["text"]))
    match.table = replace(match.table, preset=str(_summary(game).get("preset")))
    return match


def prepare(activity: Playing | Replaying) -> Generator[float, None, None]:
    for share in activity.prepare():
        yield _READING + (1 - _READING) * share


def resume(
    game: Json, settings: Settings, world: World
) -> Generator[float, None, Playing | Replaying]:
    match = yield from read_stored(game)
    activity: Playing | Replaying
    if not match.table.protocol:
        activity = Playing(match, game["key"], settings, world, _summary(game).get("redo", []))
    elif match.is_over:
        activity = Replaying(match, settings, game["key"])
    else:
        # This device has no seat in the game's room, so all that it can do is play a copy.
        copy = fork(match, world.random_bytes(12).hex())
        activity = Playing(copy, copy.id, settings, world, redo=[])
    yield from prepare(activity)
    return activity


def _summary(game: Json) -> Json:
    summary = game.get("summary")
    return summary if isinstance(summary, dict) else {}
