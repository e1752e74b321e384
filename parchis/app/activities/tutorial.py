"""Short lessons, played on the real board with dice that are set."""

from parchis.app.boundary import Effect, effects, messages
from parchis.app.boundary.frame import Button, Frame
from parchis.app.boundary.storage import LessonBookmark
from parchis.app.saved.settings import Settings
from parchis.app.world import World
from parchis.engine.board import Colour
from parchis.engine.notation import parse_position
from parchis.match.log import Play, Roll, Start
from parchis.match.table import Seat, Table

from .lessons import LESSONS, course
from .turn_loop import TurnLoop

_YOU = Colour.YELLOW
_RIVAL_WAIT = 700


class Tutorial(TurnLoop):
    """One lesson."""

    key = ""

    def __init__(self, settings: Settings, world: World, place: LessonBookmark) -> None:
        self.number = place["lesson"]
        self._lesson = LESSONS[self.number]
        start = parse_position(f"{self._lesson.preset} {self._lesson.pieces} turn={_YOU}")
        seats = (Seat(_YOU), Seat(Colour.RED, level="easy"))
        table = Table(start.rules, seats, str(_YOU), pieces=start.pieces)
        match = world.new_match(table)
        match.append(Start(_YOU))
        for action, (_, scripted) in zip(place["actions"], self._lesson.script, strict=False):
            match.append(scripted or Play(action[0], action[1]))
        super().__init__(match, [_YOU], settings.for_learning(), world, coached=False)

    @property
    def at(self) -> str:
        return f"lesson {self.number}:{len(self.match.log)}"

    @property
    def following(self) -> int:
        """The next lesson's number. One course leads to another."""
        return (self.number + 1) % len(LESSONS)

    def apply_settings(self, settings: Settings) -> list[Effect]:
        return super().apply_settings(settings.for_learning())

    @property
    def _is_done(self) -> bool:
        return len(self.match.log) > len(self._lesson.script)

    @property
    def _is_awaited(self) -> bool:
        return self.match.state.turn == _YOU and not self._is_done

    def _on_open(self) -> list[Effect]:
        return [effects.Lesson(), self._bookmark()]

    def _roll(self) -> list[Effect]:
        _, roll = self._stage
        assert roll is not None
        return self._append(roll)

    def _move(self, play: Play) -> list[Effect]:
        if self._stage[1] not in (None, play):
            return self._show(self.view.frame(self.at, to_roll=False), correction="learn-other")
        return self._append(play)

    def _await_others(self) -> Effect:
        return effects.CancelTimer() if self._is_done else self._wake_after(_RIVAL_WAIT)

    def _play_others(self) -> list[Effect]:
        return [] if self._is_done else self._roll()

    def _show(self, frame: Frame, correction: str = "") -> list[Effect]:
        if not (self._is_done or self._is_awaited):
            return []
        words, name, picker = self.view.narrator.words, self._lesson.name, self.view.picker
        text = words(f"learn-{name}-{self._stage[0]}")
        if correction:
            frame["detail"] = f"{words(correction)} {text}"
        elif not (picker and picker.is_explaining):
            frame["detail"] = text
        title = words(f"learn-{name}")
        numbers = course(self._lesson.preset)
        n = numbers.index(self.number) + 1
        frame["headline"] = words("learn-title", n=n, of=len(numbers), title=title)
        frame |= {"player": str(_YOU), "explains": True}
        if self._is_done:
            frame["buttons"] = self._ways_on()
        return [effects.View(frame=frame)]

    @property
    def _stage(self) -> tuple[str, Roll | Play | None]:
        return ("done", None) if self._is_done else self._lesson.script[len(self.match.log) - 1]

    def _ways_on(self) -> list[Button]:
        words, following = self.view.settings.words, LESSONS[self.following].preset
        go_on = messages.NextLesson(at=self.at)
        if following == self._lesson.preset:
            return [{"label": words("learn-next"), "message": go_on}]
        return [
            {"label": words("learn-play"), "message": messages.Start(pass_and_play=False)},
            {
                "label": words("learn-course", preset=words(f"setting-preset-{following}")),
                "message": go_on,
            },
        ]

    def _bookmark(self) -> Effect:
        actions = [[e.step, e.count] if isinstance(e, Play) else [] for e in self.match.log[1:]]
        return effects.Bookmark(place={"lesson": self.number, "actions": actions})

    def _append(self, entry: Roll | Play) -> list[Effect]:
        self.match.append(entry)
        return [self._bookmark(), *self.advance()]
