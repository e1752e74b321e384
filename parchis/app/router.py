"""The app's one entrance: it opens activities, and hands each message to the current one.

Modules that a first game does not need are imported where they are used, because the page
downloads them only then.
"""

import json
from typing import TYPE_CHECKING

from parchis.match.match import Match
from parchis.match.record.faults import RecordError
from parchis.match.table import Table

from . import errands
from .activities.opening import Loading, Opener
from .activities.play import Playing
from .activities.replay import Replaying
from .activities.stack import Activities
from .effects import Json, RefusalError, effect, notice
from .saved import saved_games
from .saved.settings import Settings
from .sliced_task import Effort
from .text import PHRASES
from .world import World

if TYPE_CHECKING:
    from .activities.review import Reviewing

_LOADING_SLICE = 0.4
"""Seconds. A game that opens within one shows no progress."""


class App:
    def __init__(self, world: World) -> None:
        self._world = world
        self._settings = Settings()
        self._activities = Activities()
        self._review: Reviewing | None = None
        self._loading: Effort[float, list[Json]] | None = None

    def exchange(self, message: str) -> str:
        """`handle`, for JSON text."""
        return json.dumps(self.handle(json.loads(message)), separators=(",", ":"))

    def handle(self, message: Json) -> list[Json]:
        if "settings" in message:
            self._settings = Settings(message["settings"])
        try:
            loading = self._opening(message)
            if loading is None:
                return self._route(message)
            return self._load(Effort(loading, self._world.clock, _LOADING_SLICE))
        except RecordError as error:
            return self._activities.stay(saved_games.refuse(error, self._settings.words))
        except RefusalError as error:
            return self._activities.stay(notice(self._settings.words(str(error))))

    def _opening(self, message: Json) -> Loading | None:
        """The work for a message that carries a saved game, a file or a link."""
        opener = Opener(self._activities, self._settings, self._world)
        match message:
            case {"type": "resume"}:
                return opener.resume(message)
            case {"type": "replay", "text": _}:
                return opener.replay(message)
            case {"type": "share", "text": _}:
                return opener.share(message)
            case {"type": "import", "file": file, "size": size}:
                return opener.import_file(file, size)
            case {"type": "link", "text": text}:
                return opener.follow(text, as_reply=message.get("box") == "reply")
            case {"type": "return", "place": {"step": step}}:
                return opener.return_to(step, message.get("game"))
        return None

    def _route(self, message: Json) -> list[Json]:
        activities, settings, world = self._activities, self._settings, self._world
        activity, online = activities.current, activities.room
        match message["type"]:
            case "report":
                return self._report(message)
            case "start":
                table = settings.table(pass_and_play=message["passAndPlay"])
                return self._start(world.new_match(table))
            case "rematch" if isinstance(activity, Playing) and activity.match.is_over:
                return self._start(world.new_match(activity.rematch))
            case "invite" | "quick" as way:
                from .activities.online.entry import begin

                return activities.go_online(begin(settings, world, quick=way == "quick"))
            case "split" | "insist" if online and activity is online:
                alone = online.go_on_alone()
                return self._start(alone) if alone else []
            case "replay" if activity and activity.match:
                return activities.cover(Replaying(activity.match, settings, activity.key))
            case "tutorial" | "return":
                from .activities.tutorial import Learning

                return activities.open(Learning(settings, world, message.get("place")))
            case "load" if self._loading:
                return self._load(self._loading)
            case "cancel":
                self._loading = None
                return activities.stay()
            case "merge":
                return self._merge(message)
            case "unavailable":
                return self._do_without(message["wanted"])
            case "review" if activity and activity.match:
                return self._go_over(activity.match)
            case "inspect" if self._review and activity:
                match, compared = self._review.match, self._review.comparison(message["step"])
                return activities.cover(Replaying(match, settings, activity.key, compared=compared))
            case "settings" if activity:
                return activity.resettle(settings)
            case "back" if activities.behind:
                was_reviewing = isinstance(activity, Replaying) and activity.compared
                uncovered = activities.uncover(settings)
                return [*uncovered, *([effect("open_review")] if was_reviewing else [])]
            case "step_out":
                activities.online = None
                return activities.go_home()
            case "back" | "leave":
                return activities.go_home(*(online.leave() if online else []))
            case "ousted":
                activities.online = None
                return activities.go_home(notice(settings.words("ousted"))) if online else []
            case "talk" | "hand" | "by_hand" | "share_room" if online:
                return online.handle(message)
        answer = errands.run(message, activities.shown, self._table(), settings.words, world)
        return answer or (activity.handle(message) if activity else [])

    def _table(self) -> Table:
        """The rules in force: the game's, the lobby's, or those of the next game."""
        shown, room = self._activities.shown, self._activities.room
        return (shown.table if shown else room and room.table) or self._settings.table()

    def _start(self, match: Match) -> list[Json]:
        playing = Playing(match, match.id, self._settings, self._world, summary={})
        return [playing.save(), *self._activities.open(playing)]

    def _load(self, loading: Effort[float, list[Json]]) -> list[Json]:
        self._loading = None
        effects = loading.advance()
        if effects is not None:
            return effects
        self._loading = loading
        return [effect("progress", share=loading.step)]

    def _go_over(self, match: Match) -> list[Json]:
        from .activities.review import Reviewing

        if not match.is_over:
            return []
        if not (self._review and self._review.match is match):
            game = self._activities.behind or self._activities.current
            self._review = Reviewing(match, game.here if game else (), self._world)
        return self._review.advance(self._settings.words)

    def _merge(self, message: Json) -> list[Json]:
        from .saved.merging import merge

        kept, keys = merge(message, self._settings.words)
        replaying = self._activities.current
        if message["about"] == "backup" or not isinstance(replaying, Replaying):
            return kept
        [replaying.key] = keys
        return [*kept, replaying.bookmark]

    def _do_without(self, wanted: Json) -> list[Json]:
        """The page could not download the part of the game that a message needed."""
        kind, activity = wanted["type"], self._activities.current
        if kind == "wake" and activity:
            return activity.handle(wanted | {"type": "stand_in"})
        key = f"offline.{kind}"
        told = notice(self._settings.words(key if key in PHRASES else "offline.other"))
        effects = self._activities.stay(effect("stop_waiting"), told)
        if kind == "link" and not activity and wanted["text"].startswith("#"):
            effects.append(effect("address", fragment=wanted["text"][1:]))  # A reload tries again.
        return effects

    def _report(self, report: Json) -> list[Json]:
        online = self._activities.online
        if online is None:
            return [effect("hang_up")]
        effects = online.report(report)
        if online.is_over:
            self._activities.online = None
        return effects
