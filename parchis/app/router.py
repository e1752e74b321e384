"""The app's one entrance: it opens activities, and hands each message to the current one."""

import binascii
import json

from parchis.match import record
from parchis.match.faults import RecordError
from parchis.match.match import Match
from parchis.match.table import Table
from parchis.match.transport import unpack

from . import library
from .effects import Json, effect
from .guide import guide
from .play import Playing
from .replay import Replaying
from .settings import Settings
from .world import World


class App:
    def __init__(self, world: World) -> None:
        self._world = world
        self._settings = Settings()
        self._activity: Playing | Replaying | None = None

    def exchange(self, message: str) -> str:
        """`handle`, for JSON text."""
        return json.dumps(self.handle(json.loads(message)), separators=(",", ":"))

    def handle(self, message: Json) -> list[Json]:
        if "settings" in message:
            self._settings = Settings(message["settings"])
        try:
            return self._route(message)
        except RecordError as error:
            refusal = library.refuse(error, self._settings.words)
            return [refusal] if self._activity else [effect("home"), refusal]

    def _route(self, message: Json) -> list[Json]:
        activity, settings = self._activity, self._settings
        match message["type"]:
            case "start":
                return self._start(settings.table(pass_and_play=message["passAndPlay"]))
            case "rematch" if isinstance(activity, Playing) and activity.match.is_over:
                return self._start(activity.match.table)
            case "resume":
                match = self._match(message)
                return self._open(Playing(match, message["key"], settings, self._world))
            case "replay":
                return self._open(Replaying(self._match(message), settings))
            case "import":
                match = record.read(binascii.a2b_base64(message["file"]))
                return [library.keep(match), *self._open(Replaying(match, settings))]
            case "export":
                return [library.export(self._match(message))]
            case "share":
                return [library.share(self._match(message))]
            case "games":
                return [library.listing(message["games"], settings.words)]
            case "guide":
                table = activity.match.table if activity else settings.table()
                return [effect("guide", sections=guide(table, settings.words))]
            case "settings" if activity:
                return self._open(activity.under(settings))
            case "leave":
                self._activity = None
                return [effect("home")]
        return activity.handle(message) if activity else []

    def _match(self, message: Json) -> Match:
        """The game that a message carries, as a record or a link, or else the one on screen."""
        if "link" in message:
            return record.read(unpack(message["link"]))
        if "text" in message or self._activity is None:
            text = message.get("text")
            return record.read(text if isinstance(text, str) else "")
        return self._activity.match

    def _start(self, table: Table) -> list[Json]:
        match = self._world.new_match(table)
        playing = Playing(match, match.id, self._settings, self._world)
        return [library.save(match, match.id), *self._open(playing)]

    def _open(self, activity: Playing | Replaying) -> list[Json]:
        self._activity = activity
        return activity.open()
