"""The app's one entrance: it opens activities, and hands each message to the current one.

Modules that a first game does not need are imported where they are used, because the page
downloads them only then.
"""

import binascii
import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from parchis.engine.board import Colour
from parchis.match import record
from parchis.match.faults import RecordError
from parchis.match.fork import fork
from parchis.match.match import Match
from parchis.match.table import Table

from . import errands, library
from .effects import Json, effect, notice
from .play import Playing
from .replay import Replaying
from .settings import Settings
from .world import World

if TYPE_CHECKING:
    from .online.activity import Online
    from .review import Reviewing


class Activity(Protocol):
    @property
    def match(self) -> Match | None: ...

    @property
    def here(self) -> Sequence[Colour]: ...

    def open(self) -> list[Json]: ...

    def resettle(self, settings: Settings) -> list[Json]: ...

    def handle(self, message: Json) -> list[Json]: ...


class App:
    def __init__(self, world: World) -> None:
        self._world = world
        self._settings = Settings()
        self._activity: Activity | None = None
        self._behind: Activity | None = None
        """The game that the replay on screen was opened from."""
        self._online: Online | None = None
        """It can outlast its place on screen: behind a replay, or while it takes its leave."""
        self._review: Reviewing | None = None

    def exchange(self, message: str) -> str:
        """`handle`, for JSON text."""
        return json.dumps(self.handle(json.loads(message)), separators=(",", ":"))

    def handle(self, message: Json) -> list[Json]:
        if "settings" in message:
            self._settings = Settings(message["settings"])
        try:
            return self._route(message)
        except RecordError as error:
            return self._somewhere(library.refuse(error, self._settings.words))

    def _route(self, message: Json) -> list[Json]:
        activity, online, settings = self._activity, self._room, self._settings
        match message["type"]:
            case "report":
                return self._report(message)
            case "start":
                table = settings.table(pass_and_play=message["passAndPlay"])
                return self._start(self._world.new_match(table))
            case "rematch" if isinstance(activity, Playing) and activity.match.is_over:
                return self._start(self._world.new_match(activity.match.table))
            case "resume":
                return self._resume(message)
            case "invite" | "join" | "quick":
                return self._go_online(message)
            case "split" | "insist" if online and activity is online:
                alone = online.go_on_alone()
                return self._start(alone) if alone else []
            case "replay":
                return self._replay(message)
            case "import":
                match = record.read(binascii.a2b_base64(message["file"]))
                return [library.keep(match), *self._open(Replaying(match, settings))]
            case "tutorial":
                from .tutorial import Learning

                return self._open(Learning(settings, self._world))
            case "rules":
                from .house import offer

                return self._somewhere(offer(message["link"], settings.words))
            case "review" if activity and activity.match:
                return self._go_over(activity.match)
            case "inspect" if self._review:
                compared = self._review.comparison(message["step"])
                return self._cover(Replaying(self._review.match, settings, compared))
            case "settings" if activity:
                return activity.resettle(settings)
            case "back" if self._behind:
                self._activity, self._behind = self._behind, None
                self._activity.resettle(settings)
                was_reviewing = isinstance(activity, Replaying) and activity.compared
                return [*self._activity.open(), *([effect("open_review")] if was_reviewing else [])]
            case "step_out":
                self._online = None
                return self._go_home()
            case "back" | "leave":
                return self._go_home(*(online.leave() if online else []))
            case "ousted":
                self._online = None
                return self._go_home(notice(settings.words("ousted"))) if online else []
            case "talk" | "hand" | "by_hand" | "share_room" if online:
                return online.handle(message)
        answer = errands.run(message, self._shown, self._table(), settings.words)
        return answer or (activity.handle(message) if activity else [])

    @property
    def _shown(self) -> Match | None:
        return self._activity.match if self._activity else None

    @property
    def _room(self) -> "Online | None":
        """The online activity, unless the player has left it."""
        return self._online if self._online in (self._activity, self._behind) else None

    def _somewhere(self, *effects: Json) -> list[Json]:
        """These effects, on the first screen if a link has opened nothing else."""
        return [*([] if self._activity else [effect("home")]), *effects]

    def _go_home(self, *effects: Json) -> list[Json]:
        self._activity = self._behind = None
        return [effect("home"), *effects]

    def _table(self) -> Table:
        """The rules in force: the game's, the lobby's, or those of the next game."""
        table = self._shown.table if self._shown else self._room and self._room.table
        return table or self._settings.table()

    def _go_over(self, match: Match) -> list[Json]:
        from .review import Reviewing

        if not match.is_over:
            return []
        if not (self._review and self._review.match is match):
            game = self._behind or self._activity
            self._review = Reviewing(match, game.here if game else (), self._world)
        return self._review.advance(self._settings.words)

    def _start(self, match: Match) -> list[Json]:
        playing = Playing(match, match.id, self._settings, self._world)
        return [library.save(match, match.id), *self._open(playing)]

    def _resume(self, message: Json) -> list[Json]:
        if message.get("room"):
            return self._go_online({"type": "join", "link": message["room"]})
        match = library.game_in(message)
        if not match.table.protocol:
            return self._open(Playing(match, message["key"], self._settings, self._world))
        if match.is_over:
            return self._open(Replaying(match, self._settings))
        # This device has no seat in the game's room, so all that it can do is play a copy.
        return self._start(fork(match, self._world.random_bytes(12).hex()))

    def _replay(self, message: Json) -> list[Json]:
        replaying = Replaying(library.game_in(message, self._shown), self._settings)
        if "link" in message or "text" in message:
            return self._open(replaying)
        return self._cover(replaying)

    def _cover(self, replaying: Replaying) -> list[Json]:
        self._behind, self._activity = self._behind or self._activity, replaying
        return [*replaying.open(), *([self._room.address] if self._room else [])]

    def _open(self, activity: Activity) -> list[Json]:
        self._activity, self._behind = activity, None
        if self._online and self._online is not activity and not self._online.is_leaving:
            self._online = None  # Without quitting: the seat can be taken again from My games.
        return activity.open()

    def _go_online(self, message: Json) -> list[Json]:
        from .online.entry import enter

        online, effects = enter(message, self._room, self._settings, self._world)
        if online is None:
            return self._somewhere(*effects)
        self._online = online
        return [*self._open(online), *effects]

    def _report(self, report: Json) -> list[Json]:
        if self._online is None:
            return [effect("hang_up")]
        effects = self._online.report(report)
        if self._online.is_over:
            self._online = None
        return effects
