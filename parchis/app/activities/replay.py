"""Watching a game again, step by step."""

from collections.abc import Iterator, Mapping, Sequence

from parchis.app.boundary import Effect, effects, messages
from parchis.app.saved.settings import Settings
from parchis.app.view import board_description, frames
from parchis.app.view.narration import Narrator
from parchis.app.view.pace import Pace
from parchis.app.view.timeline import Moment, Timeline
from parchis.app.view.titles import Title
from parchis.engine.board import Colour
from parchis.engine.state import State
from parchis.match.match import Match

_INSTANT_STEP = 200
"""Milliseconds for which a step is shown where no animation gives it any."""


class Replay:
    here = ()
    turns = None
    played_here: Sequence[Colour] = ()
    """The colours that this device had in the game, if it is a saved one."""

    def __init__(
        self,
        match: Match,
        settings: Settings,
        key: str = "",
        step: int = 0,
        faces: Mapping[Colour, str] | None = None,
    ) -> None:
        """`key` names the game in the page's storage, if it is there."""
        self.match = match
        self.key = key
        self._faces = faces
        self._step = max(0, min(step, len(match.log)))
        self._narrate(settings)

    def _narrate(self, settings: Settings) -> None:
        self._settings = settings
        self._narrator = Narrator(self.match.table, settings.words, faces=self._faces)
        self._timeline = Timeline(self.match, self._narrator)
        self._ends = self._timeline.ends
        self._running = False

    @property
    def bookmark(self) -> Effect:
        return effects.Bookmark(place={"key": self.key, "step": self._step})

    @property
    def step(self) -> int:
        """How many entries of the log have been shown."""
        return self._step

    @property
    def position(self) -> State:
        return self.match.state_at(self._step)

    @property
    def can_play_on(self) -> bool:
        return self.position.turn is not None

    def prepare(self) -> Iterator[float]:
        return self._timeline.prepare()

    def apply_settings(self, settings: Settings) -> list[Effect]:
        if settings.words.language == self._settings.words.language:
            self._settings = settings
            return self._view()
        self._narrate(settings)
        return self.open()

    def open(self) -> list[Effect]:
        self._timeline.catch_up()
        told = self._timeline.moments[: self._ends[self._step]]
        return [frames.set_table(self._narrator, "replay"), frames.log(told, 0), *self._view()]

    def seek(self, step: int) -> list[Effect]:
        self._running = False
        return self._go_to(step)

    def skip(self, steps: int) -> list[Effect]:
        self._running = False
        return self._advance() if steps == 1 else self._go_to(self._step + steps)

    def run(self) -> list[Effect]:
        self._running = not self._running
        at_end = self._step == len(self.match.log)
        return self._go_to(0 if at_end and self._running else self._step)

    def advance_from(self, step: int) -> list[Effect]:
        return self._advance() if self._running and step == self._step else []

    def describe_board(self) -> Effect:
        return board_description.describe(self._narrator, self._moment.scene)

    @property
    def _moment(self) -> Moment:
        """The last one of the step on show."""
        return self._timeline.moments[self._ends[self._step] - 1]

    def _advance(self) -> list[Effect]:
        if self._step == len(self.match.log):
            return self._view()
        self._step += 1
        moments = self._timeline.moments[self._ends[self._step - 1] : self._ends[self._step]]
        beats = Pace(self.match, self.here, self._settings.pace).beats(self._step - 1, self._step)
        return [*frames.tell(self._narrator, moments, beats), *self._view()]

    def _go_to(self, step: int) -> list[Effect]:
        before, self._step = self._step, max(0, min(step, len(self.match.log)))
        shared, end = self._ends[min(before, self._step)], self._ends[self._step]
        keep = self._timeline.lines_before(shared)
        return [frames.log(self._timeline.moments[shared:end], keep), *self._view()]

    def _view(self) -> list[Effect]:
        step, total = self._step, len(self.match.log)
        self._running = self._running and step < total
        moments = self._timeline.moments[self._ends[step - 1] if step else 0 : self._ends[step]]
        # Stop before the turn passes, so that the frame shows the player who just acted.
        told = [moment for moment in moments if moment.line] or moments
        view = frames.frame(self._narrator, told[-1])
        if not step:
            words = self._narrator.words
            rules = Title.of(self.match.table.rules, self.match.table.preset).text(words)
            view |= {
                "headline": words("replay-title"),
                "detail": words("replay-begin", rules=rules),
            }
        view["replay"] = {
            "step": step,
            "total": total,
            "running": self._running,
            "playable": self.can_play_on,
            "reviewable": self.match.is_over,
            "label": self._narrator.words("replay", n=step, total=total),
        }
        wait = 0 if self._settings.pace else _INSTANT_STEP
        next_step = effects.SetTimer(after=wait, message=messages.Advance(step=step))
        return [self.bookmark, effects.View(frame=view), *([next_step] if self._running else [])]
