"""The app's one entrance: it opens activities, and hands each message to the current one.

Modules that a first game does not need are imported where they are used, because the page
downloads them only then.
"""

import json
from collections.abc import Generator, Sequence
from typing import TYPE_CHECKING, Protocol

from parchis.engine.board import Colour
from parchis.match import limits
from parchis.match.faults import RecordError
from parchis.match.match import Match
from parchis.match.table import Table
from parchis.match.transport import deflate

from . import errands, library, links, opening
from .effects import Json, RefusalError, effect, notice
from .effort import Effort
from .play import Playing
from .replay import Replaying
from .settings import Settings
from .text import PHRASES
from .world import World

if TYPE_CHECKING:
    from .link_reader import Link
    from .online.activity import Online
    from .review import Reviewing

Loading = Generator[float, None, list[Json]]
"""It yields the share that is done, and changes nothing until its last step."""

_LOADING_SLICE = 0.4
"""Seconds. A game that opens within one shows no progress."""


class Activity(Protocol):
    @property
    def match(self) -> Match | None: ...

    @property
    def here(self) -> Sequence[Colour]: ...

    @property
    def key(self) -> str:
        """What the match is stored under, if it is."""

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
        self._loading: Effort[float, list[Json]] | None = None

    def exchange(self, message: str) -> str:
        """`handle`, for JSON text."""
        return json.dumps(self.handle(json.loads(message)), separators=(",", ":"))

    def handle(self, message: Json) -> list[Json]:
        if "settings" in message:
            self._settings = Settings(message["settings"])
        try:
            return self._route(message)
        except RecordError as error:
            return self._stay(library.refuse(error, self._settings.words))
        except RefusalError as error:
            return self._stay(notice(self._settings.words(str(error))))

    def _route(self, message: Json) -> list[Json]:
        activity, online, settings = self._activity, self._room, self._settings
        match message["type"]:
            case "report":
                return self._report(message)
            case "start":
                table = settings.table(pass_and_play=message["passAndPlay"])
                return self._start(self._world.new_match(table))
            case "rematch" if isinstance(activity, Playing) and activity.match.is_over:
                return self._start(self._world.new_match(activity.rematch))
            case "resume" if message.get("room"):
                return self._follow({"text": message["room"]})
            case "resume":
                return self._load(self._resume(message))
            case "link":
                return self._follow(message)
            case "invite" | "quick" as way:
                from .online.entry import begin

                return self._go_online(begin(settings, self._world, quick=way == "quick"))
            case "split" | "insist" if online and activity is online:
                alone = online.go_on_alone()
                return self._start(alone) if alone else []
            case "replay" if "text" in message:
                return self._load(self._replay_stored(message))
            case "replay" if activity and activity.match:
                return self._cover(Replaying(activity.match, settings, activity.key))
            case "share" if "text" in message:
                return self._load(self._share_stored(message))
            case "import":
                return self._import(opening.file_in(message))
            case "merge":
                return self._merge(message)
            case "load":
                return self._go_on_loading()
            case "cancel":
                return self._stay()
            case "tutorial":
                return self._learn()
            case "return":
                return self._return(message)
            case "unavailable":
                return self._do_without(message["wanted"])
            case "review" if activity and activity.match:
                return self._go_over(activity.match)
            case "inspect" if self._review and activity:
                compared = self._review.comparison(message["step"])
                return self._cover(
                    Replaying(self._review.match, settings, activity.key, compared=compared)
                )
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
        answer = errands.run(message, self._shown, self._table(), settings.words, self._world)
        return answer or (activity.handle(message) if activity else [])

    @property
    def _shown(self) -> Match | None:
        return self._activity.match if self._activity else None

    @property
    def _room(self) -> "Online | None":
        """The online activity, unless the player has left it."""
        return self._online if self._online in (self._activity, self._behind) else None

    def _stay(self, *effects: Json) -> list[Json]:
        """These effects, where the player was: on the first screen if nothing else is open."""
        self._loading = None
        return [effect("address", fragment=None) if self._activity else effect("home"), *effects]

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
        playing = Playing(match, match.id, self._settings, self._world, redo=[])
        return [playing.save(), *self._open(playing)]

    def _learn(self, place: Json | None = None) -> list[Json]:
        from .tutorial import Learning

        return self._open(Learning(self._settings, self._world, place))

    def _load(self, work: Loading) -> list[Json]:
        self._loading = Effort(work, self._world.clock, _LOADING_SLICE)
        return self._go_on_loading()

    def _go_on_loading(self) -> list[Json]:
        if self._loading is None:
            return []
        effects = self._loading.advance()
        if effects is None:
            return [effect("progress", share=self._loading.step)]
        self._loading = None
        return effects

    def _resume(self, game: Json) -> Loading:
        activity = yield from opening.resume(game, self._settings, self._world)
        if isinstance(activity, Playing) and activity.key != game["key"]:
            copied = notice(self._settings.words("games.copied"))
            return [activity.save(), *self._open(activity), copied]
        return self._open(activity)

    def _replay_stored(self, game: Json, step: int | None = None) -> Loading:
        """With a `step` it is the replay from before a reload, over whatever has come back."""
        match = yield from opening.read_stored(game)
        replaying = Replaying(match, self._settings, game["key"], step or 0)
        yield from opening.prepare(replaying)
        return self._open(replaying) if step is None else self._cover(replaying)

    def _share_stored(self, game: Json) -> Loading:
        limits.check_length(game["text"])
        return [library.share((yield from opening.read_stored(game)))]

    def _replay_received(self, document: object, fragment: str = "") -> Loading:
        """A linked game stays in the address, and an imported one is added to My games."""
        match = yield from opening.read(document)
        replaying = Replaying(match, self._settings)
        yield from opening.prepare(replaying)
        if fragment:
            return [effect("address", fragment=fragment), *self._open(replaying)]
        game = library.stored(match, match.id, own=None)
        return [*self._open(replaying), library.keep([game], "import")]

    def _import(self, document: object) -> list[Json]:
        from . import backup

        if isinstance(document, dict) and document.get("format") == backup.FORMAT:
            return backup.restore(document)
        return self._load(self._replay_received(document))

    def _merge(self, message: Json) -> list[Json]:
        from .merging import merge

        kept, keys = merge(message, self._settings.words)
        if message["about"] != "backup" and isinstance(replaying := self._activity, Replaying):
            [replaying.key] = keys
            return [kept, replaying.bookmark]
        return [kept]

    def _return(self, message: Json) -> list[Json]:
        """Go back to a bookmark, once any game or link that was open has been opened again."""
        place = message["place"]
        if "lesson" in place:
            return self._learn(place)
        if isinstance(self._activity, Replaying):
            return self._activity.handle({"type": "seek", "to": place["step"]})
        if game := message.get("game"):
            return self._load(self._replay_stored(game, place["step"]))
        return self._stay()

    def _follow(self, message: Json) -> list[Json]:
        from . import house, link_reader

        text, pasted = message["text"], message.get("box") == "reply"
        link = link_reader.read(text, (links.REPLY,) if pasted else links.KINDS)
        if link is None:
            raise RefusalError("hand.not_a_reply") if pasted else link_reader.explain(text)
        if link.kind == links.RULES:
            return self._stay(house.offer(link.body, self._settings.words))
        if link.kind == links.GAME:
            data = limits.unpack(link.body)
            return self._load(self._replay_received(limits.admit(data), links.GAME + deflate(data)))
        return self._join(link, pasted=pasted)

    def _join(self, link: "Link", *, pasted: bool) -> list[Json]:
        from .online.entry import join

        online, effects = join(link, self._room, self._settings, self._world, pasted=pasted)
        return [*self._go_online(online), *effects] if online else self._stay(*effects)

    def _do_without(self, wanted: Json) -> list[Json]:
        """The page could not download the part of the game that a message needed."""
        kind, activity = wanted["type"], self._activity
        if kind == "wake" and activity:
            return activity.handle(wanted | {"type": "stand_in"})
        key = f"offline.{kind}"
        told = notice(self._settings.words(key if key in PHRASES else "offline.other"))
        return self._stay(effect("stop_waiting"), told)

    def _cover(self, replaying: Replaying) -> list[Json]:
        self._behind, self._activity = self._behind or self._activity, replaying
        return [*replaying.open(), *([self._room.address] if self._room else [])]

    def _open(self, activity: Activity) -> list[Json]:
        self._activity, self._behind = activity, None
        if self._online and self._online is not activity and not self._online.is_leaving:
            self._online = None  # Without quitting: the seat can be taken again from My games.
        return activity.open()

    def _go_online(self, online: "Online") -> list[Json]:
        self._online = online
        return self._open(online)

    def _report(self, report: Json) -> list[Json]:
        if self._online is None:
            return [effect("hang_up")]
        effects = self._online.report(report)
        if self._online.is_over:
            self._online = None
        return effects
