"""The one loop that drives a turn: show what has happened, wait for the next action, take it.

Local and online games, lessons and puzzles differ only in who is awaited and where actions go.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence

from parchis.app import downloads
from parchis.app.boundary import Effect, effects, messages
from parchis.app.boundary.frame import Frame
from parchis.app.saved.settings import Settings
from parchis.app.sliced_task import SlicedTask
from parchis.app.view.match_view import MatchView
from parchis.app.view.move_picker import Advice, MovePicker
from parchis.app.view.narration import Narrator
from parchis.app.world import World
from parchis.engine.board import Colour
from parchis.engine.moves import refusal
from parchis.match.log import Play
from parchis.match.match import Match


class TurnLoop(ABC):
    _is_clock_steady = False
    """Whether waits run on behind a dialog and in a hidden tab."""

    def __init__(
        self,
        match: Match,
        here: Sequence[Colour],
        settings: Settings,
        world: World,
        *,
        coached: bool,
    ) -> None:
        """`here` are the colours played on this device. `coached` allows hints and risk marks."""
        self.match = match
        self.here = here
        self._world = world
        self._coached = coached
        self._has_played = False
        """Whether a person has rolled or moved by hand."""
        self._advising: tuple[MovePicker, SlicedTask[None, Advice]] | None = None
        self.view = self._new_view(settings)

    # What each kind of game decides.

    @property
    @abstractmethod
    def at(self) -> str:
        """Names this point in the game, so that a late tap or timer can be told apart."""

    @property
    @abstractmethod
    def _is_awaited(self) -> bool:
        """Whether a person on this device has to roll or move."""

    @abstractmethod
    def _roll(self) -> list[Effect]: ...

    @abstractmethod
    def _move(self, play: Play) -> list[Effect]: ...

    @abstractmethod
    def _show(self, frame: Frame) -> list[Effect]:
        """The frame, with whatever this kind of game adds to it."""

    def _results(self) -> list[Effect]:
        return []

    def _await_others(self) -> Effect:
        """The timer for when nobody here is awaited."""
        return effects.CancelTimer()

    def _play_others(self) -> list[Effect]:
        return []

    def _time_out(self) -> list[Effect]:
        return []

    def wake_needs(self) -> Iterable[str]:
        return ()

    @property
    def _timer_name(self) -> str:
        return self.at

    # Showing and waiting.

    @property
    def turns(self) -> "TurnLoop":
        return self

    def prepare(self) -> Iterator[float]:
        return self.view.timeline.prepare()

    def open(self) -> list[Effect]:
        return [*self.view.open(), *self._on_open(), *self.await_action()]

    def _on_open(self) -> list[Effect]:
        return []

    def apply_settings(self, settings: Settings) -> list[Effect]:
        if settings.words.language == self.view.settings.words.language:
            self.view.settings = settings
            return self.await_action()
        self.view = self._new_view(settings)
        return self.open()

    def advance(self, *, animated: bool = True) -> list[Effect]:
        """Show what the log has gained, and wait for the next action."""
        return [*self.view.catch_up(animated=animated), *self.await_action()]

    def await_action(self) -> list[Effect]:
        self.view.offer(self._is_awaited)
        if self.match.is_over:
            return [*self._redraw(), effects.CancelTimer(), *self._results()]
        return [*self._redraw(), self._await_person() if self._is_awaited else self._await_others()]

    def describe_board(self) -> Effect:
        return self.view.describe_board()

    def _new_view(self, settings: Settings) -> MatchView:
        table = self.match.table
        narrator = Narrator(table, settings.words, self.here, settings.faces(table))
        return MatchView(self.match, narrator, settings, coached=self._coached)

    def _redraw(self) -> list[Effect]:
        return self._show(self.view.frame(self.at, to_roll=self._is_awaited))

    def _await_person(self) -> Effect:
        if (wait := self._automatic_wait) is not None:
            return self._wake_after(wait)
        return self._turn_timer(shown=self.match.table.timer)

    @property
    def _automatic_wait(self) -> float | None:
        """How long before a person's roll or move makes itself, if the settings have it do so."""
        if self.view.is_forced:
            return self.view.pace.before_forced_move()
        rolls_itself = self.view.settings.auto_roll and not self.match.state.counts
        return self.view.pace.before_automatic_roll() if rolls_itself else None

    def _wake_after(self, wait: float) -> Effect:
        wake = messages.Wake(at=self.at)
        return effects.SetTimer(after=round(wait), message=wake, steady=self._is_clock_steady)

    def _turn_timer(self, *, shown: int) -> Effect:
        if not self.match.table.timer:
            return effects.CancelTimer()
        return effects.SetTimer(
            after=self.match.table.timer * 1000,
            message=messages.Timeout(at=self.at),
            steady=self._is_clock_steady,
            countdown=shown,
            turn=self._timer_name,
        )

    # Taps and timers.

    @property
    def _picker(self) -> MovePicker | None:
        """A forced move plays itself, and takes no taps."""
        return self.view.picker if self._is_awaited and not self.view.is_forced else None

    def roll(self) -> list[Effect]:
        if not self._is_awaited or self.match.state.counts:
            return []
        self._has_played = True
        return self._roll()

    def move(self, step: int, count: int) -> list[Effect]:
        if not self._picker:
            return []
        if refusal(self.match.state, step, count):
            return self._redraw()
        self._has_played = True
        return self._move(Play(step, count))

    def pick(self, token: int) -> list[Effect]:
        if not self._picker:
            return []
        self._picker.pick(token)
        return self._redraw()

    def tap(self, piece: int, landing: int | None, *, previewed: bool) -> list[Effect]:
        if not self._picker:
            return []
        move = self._picker.tap(piece, landing, previewed=previewed)
        return self.move(move.step, move.spent) if move else self._redraw()

    def undo(self) -> list[Effect]:
        return []

    def hint_needs(self) -> Iterable[str]:
        return (
            downloads.for_expert(self.match.state) if self._picker and self.view.is_coached else ()
        )

    def hint(self) -> list[Effect]:
        picker = self._picker
        if not (picker and self.view.is_coached):
            return []
        from . import coach

        if not (self._advising and self._advising[0] is picker):
            self._advising = picker, coach.advise(self.match.state, self.view.narrator, self._world)
        advice = self._advising[1].advance()
        if advice is None:
            return [effects.Again(message=messages.Hint(at=self.at))]
        picker.advise(advice)
        self.match.helped.add(len(self.match.log))
        return self._redraw()

    def wake(self) -> list[Effect]:
        if not self._is_awaited:
            return [] if self.match.is_over else self._play_others()
        if self._automatic_wait is None:
            return self._redraw()
        legal = self.match.state.legal
        return self._move(Play(legal[0].step, legal[0].spent)) if legal else self._roll()

    def time_out(self) -> list[Effect]:
        return self._time_out() if self._is_awaited and not self.view.is_forced else []
