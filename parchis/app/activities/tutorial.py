"""Five short lessons, played on the real board with dice that are set."""

from typing import NamedTuple

from parchis.app.boundary import Effect, effects, messages
from parchis.app.boundary.frame import Button, Frame
from parchis.app.boundary.storage import LessonBookmark
from parchis.app.saved.settings import Settings
from parchis.app.world import World
from parchis.engine.board import Colour
from parchis.engine.notation import parse_position
from parchis.match.log import Play, Roll, Start
from parchis.match.table import Seat, Table

from .turn_loop import TurnLoop

_YOU = Colour.YELLOW
_RIVAL_WAIT = 700


class Lesson(NamedTuple):
    name: str
    pieces: str
    rolls: tuple[int, ...]
    """Yours and the rival's, as they come. The rival never has a move."""
    move: Play


LESSONS = (
    Lesson("nest", "yellow=0,0,0,0 red=0,0,0,0", (5,), Play(0, 5)),
    Lesson("safe", "yellow=0,0,4,20 red=0,0,0,33", (4,), Play(4, 4)),
    Lesson("capture", "yellow=0,0,10,26 red=0,0,0,48", (4,), Play(10, 4)),
    Lesson("barrier", "yellow=0,0,20,23 red=0,0,0,55", (3, 4), Play(20, 3)),
    Lesson("exact", "yellow=69,72,72,72 red=0,0,0,0", (4, 2, 3), Play(69, 3)),
)


class Tutorial(TurnLoop):
    """One lesson."""

    key = ""

    def __init__(self, settings: Settings, world: World, place: LessonBookmark) -> None:
        self.number = place["lesson"]
        self._lesson = LESSONS[self.number]
        self._rolls = list(self._lesson.rolls)
        start = parse_position(f"one-die {self._lesson.pieces} turn={_YOU}")
        seats = (Seat(_YOU), Seat(Colour.RED, level="easy"))
        match = world.new_match(Table(start.rules, seats, str(_YOU), pieces=start.pieces))
        match.append(Start(_YOU))
        for action in place["actions"]:
            match.append(Play(action[0], action[1]) if action else self._next_roll())
        super().__init__(match, [_YOU], _for_learning(settings), world, coached=False)

    @property
    def at(self) -> str:
        return f"lesson {self.number}:{len(self.match.log)}"

    def apply_settings(self, settings: Settings) -> list[Effect]:
        return super().apply_settings(_for_learning(settings))

    @property
    def _is_done(self) -> bool:
        return not (self._rolls or self.match.state.counts)

    @property
    def _is_awaited(self) -> bool:
        return self.match.state.turn == _YOU and not self._is_done

    def _on_open(self) -> list[Effect]:
        return [effects.Lesson(), self._bookmark()]

    def _roll(self) -> list[Effect]:
        return self._append(self._next_roll())

    def _move(self, play: Play) -> list[Effect]:
        if play.count in self._lesson.rolls and play != self._lesson.move:
            return self._show(self.view.frame(self.at, to_roll=False), correction="learn.other")
        return self._append(play)

    def _await_others(self) -> Effect:
        return effects.CancelTimer() if self._is_done else self._wake_after(_RIVAL_WAIT)

    def _play_others(self) -> list[Effect]:
        return [] if self._is_done else self._roll()

    def _show(self, frame: Frame, correction: str = "") -> list[Effect]:
        if not (self._is_done or self._is_awaited):
            return []
        words, name, picker = self.view.settings.words, self._lesson.name, self.view.picker
        text = words(f"learn.{name}.{self._stage}")
        if correction:
            frame["detail"] = f"{words(correction)} {text}"
        elif not (picker and picker.is_explaining):
            frame["detail"] = text
        title = words(f"learn.{name}")
        frame["headline"] = words("learn.title", n=self.number + 1, of=len(LESSONS), title=title)
        frame["player"] = str(_YOU)
        if self._is_done:
            frame["buttons"] = [self._way_on()]
        return [effects.View(frame=frame)]

    @property
    def _stage(self) -> str:
        if self._is_done:
            return "done"
        if counts := self.match.state.counts:
            return "move" if counts[0] in self._lesson.rolls else "bonus"
        return "roll" if len(self.match.log) == 1 else "again"

    def _way_on(self) -> Button:
        words = self.view.settings.words
        if self.number + 1 < len(LESSONS):
            return {"label": words("learn.next"), "message": messages.NextLesson(at=self.at)}
        return {"label": words("learn.play"), "message": messages.Start(pass_and_play=False)}

    def _next_roll(self) -> Roll:
        return Roll((self._rolls.pop(0),))

    def _bookmark(self) -> Effect:
        actions = [[e.step, e.count] if isinstance(e, Play) else [] for e in self.match.log[1:]]
        return effects.Bookmark(place={"lesson": self.number, "actions": actions})

    def _append(self, entry: Roll | Play) -> list[Effect]:
        self.match.append(entry)
        return [self._bookmark(), *self.advance()]


def _for_learning(settings: Settings) -> Settings:
    """Nothing plays itself here, and nothing is too quick to be seen."""
    return settings.changed(forced_moves=False, auto_roll=False, speed="normal")
