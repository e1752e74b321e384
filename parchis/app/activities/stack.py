"""Which activity is on screen, which is behind it, and the moves between them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from parchis.app.boundary import Effect, effects, room_messages
from parchis.app.saved.settings import Settings
from parchis.engine.board import Colour
from parchis.match.match import Match

from .turn_loop import TurnLoop

if TYPE_CHECKING:
    from .online.activity import Online


class Activity(Protocol):
    @property
    def match(self) -> Match | None: ...

    @property
    def here(self) -> Sequence[Colour]:
        """The colours played on this device."""

    @property
    def key(self) -> str:
        """What the match is saved under, if it is."""

    @property
    def turns(self) -> TurnLoop | None:
        """The game being played, if one is."""

    def open(self) -> list[Effect]: ...

    def apply_settings(self, settings: Settings) -> list[Effect]: ...


class ActivityStack:
    def __init__(self) -> None:
        self.current: Activity | None = None
        self.behind: Activity | None = None
        """The game that the replay or the puzzle on screen was opened from."""
        self.online: Online | None = None
        """It can outlast its place on screen: behind a replay, or while it is leaving."""

    @property
    def shown(self) -> Match | None:
        return self.current.match if self.current else None

    @property
    def turns(self) -> TurnLoop | None:
        return self.current.turns if self.current else None

    @property
    def room(self) -> "Online | None":
        """The online activity, unless the player has left it."""
        return self.online if self.online in (self.current, self.behind) else None

    def open(self, activity: Activity) -> list[Effect]:
        self.current, self.behind = activity, None
        if self.online and self.online is not activity and not self.online.is_leaving:
            self.online = None  # Without quitting: the seat can be taken again from My games.
        return activity.open()

    def go_online(self, online: "Online") -> list[Effect]:
        self.online = online
        return self.open(online)

    def report(self, report: room_messages.Report, saved: Match | None = None) -> list[Effect]:
        if self.online is None:
            return [effects.HangUp()]
        answer = self.online.report(report, saved)
        if self.online.is_closed:
            self.online = None
        return answer

    def cover(self, replay: Activity) -> list[Effect]:
        self.behind, self.current = self.behind or self.current, replay
        return [*replay.open(), *([self.room.address] if self.room else [])]

    def uncover(self, settings: Settings) -> list[Effect]:
        assert self.behind
        self.current, self.behind = self.behind, None
        self.current.apply_settings(settings)
        return self.current.open()

    def stay(self, *then: Effect) -> list[Effect]:
        """These effects, where the player was: on the first screen if nothing else is open."""
        return [effects.Address(fragment=None) if self.current else effects.Home(), *then]

    def go_home(self, *then: Effect) -> list[Effect]:
        self.current = self.behind = None
        return [effects.Home(), *then]
