"""Which activity is on screen, which is behind it, and the moves between them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from parchis.app.effects import Json, effect
from parchis.app.saved.settings import Settings
from parchis.engine.board import Colour
from parchis.match.match import Match

if TYPE_CHECKING:
    from .online.activity import Online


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


class Activities:
    def __init__(self) -> None:
        self.current: Activity | None = None
        self.behind: Activity | None = None
        """The game that the replay on screen was opened from."""
        self.online: Online | None = None
        """It can outlast its place on screen: behind a replay, or while it takes its leave."""

    @property
    def shown(self) -> Match | None:
        return self.current.match if self.current else None

    @property
    def room(self) -> "Online | None":
        """The online activity, unless the player has left it."""
        return self.online if self.online in (self.current, self.behind) else None

    def open(self, activity: Activity) -> list[Json]:
        self.current, self.behind = activity, None
        if self.online and self.online is not activity and not self.online.is_leaving:
            self.online = None  # Without quitting: the seat can be taken again from My games.
        return activity.open()

    def go_online(self, online: "Online") -> list[Json]:
        self.online = online
        return self.open(online)

    def cover(self, replay: Activity) -> list[Json]:
        self.behind, self.current = self.behind or self.current, replay
        return [*replay.open(), *([self.room.address] if self.room else [])]

    def uncover(self, settings: Settings) -> list[Json]:
        assert self.behind
        self.current, self.behind = self.behind, None
        self.current.resettle(settings)
        return self.current.open()

    def stay(self, *effects: Json) -> list[Json]:
        """These effects, where the player was: on the first screen if nothing else is open."""
        return [effect("address", fragment=None) if self.current else effect("home"), *effects]

    def go_home(self, *effects: Json) -> list[Json]:
        self.current = self.behind = None
        return [effect("home"), *effects]
