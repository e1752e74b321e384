"""Opening a saved game, a file or a link. A long game takes a while, so it is done in slices."""

import binascii
from collections.abc import Generator
from dataclasses import replace

from parchis.app import links
from parchis.app.effects import Json, RefusalError, effect, notice
from parchis.app.saved import saved_games
from parchis.app.saved.settings import Settings
from parchis.app.world import World
from parchis.match import record
from parchis.match.fork import fork
from parchis.match.match import Match
from parchis.match.record import limits
from parchis.match.record.encoding import decode, deflate

from .play import Playing
from .replay import Replaying
from .stack import Activities

Loading = Generator[float, None, list[Json]]
"""It yields the share that is done, and changes nothing until its last step."""

_READING = 0.6
"""The share of the time that replaying the log takes. Putting it into words takes the rest."""


class Opener:
    def __init__(self, activities: Activities, settings: Settings, world: World) -> None:
        self._activities = activities
        self._settings = settings
        self._world = world

    def resume(self, game: Json) -> Loading:
        if game.get("room"):
            return (yield from self.follow(game["room"]))
        match, key = (yield from _read_stored(game)), game["key"]
        if not match.table.protocol:
            playing = Playing(match, key, self._settings, self._world, _summary(game))
            return (yield from self._open(playing))
        if match.is_over:
            return (yield from self._open(Replaying(match, self._settings, key)))
        # This device has no seat in the game's room, so all that it can do is play a copy.
        copy = fork(match, self._world.random_bytes(12).hex())
        playing = Playing(copy, copy.id, self._settings, self._world, summary={})
        opened = yield from self._open(playing)
        return [playing.save(), *opened, notice(self._settings.words("games.copied"))]

    def replay(self, game: Json) -> Loading:
        match = yield from _read_stored(game)
        return (yield from self._open(Replaying(match, self._settings, game["key"])))

    def return_to(self, step: int, game: Json | None) -> Loading:
        """Reopen a replay after a reload, once any link or game behind it is open again."""
        activities = self._activities
        if isinstance(activities.current, Replaying):
            return activities.current.handle({"type": "seek", "to": step})
        if game is None:
            return activities.stay()
        replaying = Replaying((yield from _read_stored(game)), self._settings, game["key"], step)
        yield from _prepare(replaying)
        return activities.cover(replaying)

    def share(self, game: Json) -> Loading:
        limits.check_length(game["text"])
        return [saved_games.share((yield from _read_stored(game)))]

    def import_file(self, base64: str, size: int) -> Loading:
        """Of a huge file, the page sends only the size."""
        from parchis.app.saved import backup

        limits.check_size(size)
        document = limits.admit(binascii.a2b_base64(base64))
        if isinstance(document, dict) and document.get("format") == backup.FORMAT:
            return backup.restore(document)
        match = yield from record.replay(document, _READING)
        opened = yield from self._open(Replaying(match, self._settings))
        return [
            *opened,
            saved_games.keep([saved_games.stored(match, match.id, own=None)], "import"),
        ]

    def follow(self, text: str, *, as_reply: bool = False) -> Loading:
        """`as_reply` is for text from the box that takes the reply to a direct invitation."""
        from parchis.app import link_reader
        from parchis.app.saved import house_rules

        activities, settings = self._activities, self._settings
        link = link_reader.read(text, (links.REPLY,) if as_reply else links.KINDS)
        if link is None:
            raise RefusalError("hand.not_a_reply" if as_reply else link_reader.why_not(text))
        if link.kind == links.RULES:
            return activities.stay(house_rules.offer(link.body, settings.words))
        if link.kind == links.GAME:
            data = limits.unpack(link.body)
            match = yield from record.replay(limits.admit(data), _READING)
            opened = yield from self._open(Replaying(match, settings))
            return [effect("address", fragment=links.GAME + deflate(data)), *opened]
        from .online.entry import join

        online, effects = join(link, activities.room, settings, self._world, pasted=as_reply)
        return [*activities.go_online(online), *effects] if online else activities.stay(*effects)

    def _open(self, activity: Playing | Replaying) -> Loading:
        yield from _prepare(activity)
        return self._activities.open(activity)


def _read_stored(game: Json) -> Generator[float, None, Match]:
    match = yield from record.replay(decode(game["text"]), _READING)
    match.table = replace(match.table, preset=str(_summary(game).get("preset")))
    return match


def _prepare(activity: Playing | Replaying) -> Generator[float, None, None]:
    for share in activity.prepare():
        yield _READING + (1 - _READING) * share


def _summary(game: Json) -> Json:
    """One with no version knows only the nearest preset, which may not be the one played."""
    summary = game.get("summary")
    return summary if isinstance(summary, dict) and "version" in summary else {}
