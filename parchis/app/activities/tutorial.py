"""Five short lessons, played on the real board with dice that are set."""

from dataclasses import replace
from typing import NamedTuple

from parchis.app.effects import Json, bookmark, button, effect, wake
from parchis.app.saved.settings import Settings
from parchis.app.view.match_view import Tabletop
from parchis.app.view.narration import Narrator
from parchis.app.world import World
from parchis.engine.board import Colour
from parchis.engine.notation import parse_position
from parchis.match.log import Play, Roll, Start
from parchis.match.match import Match
from parchis.match.table import Seat, Table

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


class Learning:
    here = (_YOU,)
    key = ""

    def __init__(self, settings: Settings, world: World, place: Json | None = None) -> None:
        """`place` is from the bookmark, after a reload."""
        self._settings = settings
        self._world = world
        self._begin(place["lesson"] if place else 0)
        for action in place["actions"] if place else ():
            self.match.append(Play(*action) if action else Roll((self._rolls.pop(0),)))

    def open(self) -> list[Json]:
        return [*self._top.lay(), effect("lesson"), self._bookmark(), *self._await_action()]

    def resettle(self, settings: Settings) -> list[Json]:
        is_translated = settings.words.language != self._settings.words.language
        self._settings = settings
        if not is_translated:
            return self._await_action()
        self._lay_out()
        return self.open()

    def handle(self, message: Json) -> list[Json]:
        kind, top = message["type"], self._top
        if kind == "survey":
            return [top.survey()]
        if message.get("at") != self._at:
            return []
        if kind == "lesson":
            self._begin(self._number + 1)
            return self.open()
        if kind in ("roll", "wake") and self._rolls and not top.choosing:
            return self._append(Roll((self._rolls.pop(0),)))
        play = top.choose(message)
        if play is None:
            return self._await_action()
        if play.count in self._lesson.rolls and play != self._lesson.move:
            return self._await_action(remark="learn.other")
        return self._append(play)

    @property
    def _at(self) -> str:
        return f"lesson {self._number}:{len(self.match.log)}"

    def _begin(self, number: int) -> None:
        self._number, self._lesson = number, LESSONS[number]
        self._rolls = list(self._lesson.rolls)
        start = parse_position(f"one-die {self._lesson.pieces} turn={_YOU}")
        seats = (Seat(_YOU), Seat(Colour.RED, level="easy"))
        table = Table(start.rules, seats, str(_YOU))
        self.match: Match = self._world.new_match(replace(table, pieces=start.pieces))
        self.match.append(Start(_YOU))
        self._lay_out()

    def _lay_out(self) -> None:
        # Nothing plays itself here, and nothing is too quick to be seen.
        settings = self._settings.changed(forced_moves=False, auto_roll=False, speed="normal")
        narrator = Narrator(self.match.table, settings.words, [_YOU])
        self._top = Tabletop(self.match, narrator, settings)

    def _bookmark(self) -> Json:
        """Each move as its step and count. A roll needs nothing, as the lesson sets it."""
        actions = [[e.step, e.count] if isinstance(e, Play) else [] for e in self.match.log[1:]]
        return bookmark(lesson=self._number, actions=actions)

    def _append(self, entry: Roll | Play) -> list[Json]:
        self.match.append(entry)
        return [self._bookmark(), *self._top.catch_up(), *self._await_action()]

    def _await_action(self, remark: str = "") -> list[Json]:
        state, words, name = self.match.state, self._settings.words, self._lesson.name
        is_done = not (self._rolls or state.counts)
        is_yours = state.turn == _YOU and not is_done
        self._top.offer(is_yours)
        if not (is_done or is_yours):
            return [wake(_RIVAL_WAIT, {"type": "wake", "at": self._at})]

        frame = self._top.frame(self._at, to_roll=is_yours)
        if is_done:
            stage = "done"
        elif state.counts:
            stage = "move" if state.counts[0] in self._lesson.rolls else "bonus"
        else:
            stage = "roll" if len(self.match.log) == 1 else "again"
        text = words(f"learn.{name}.{stage}")
        if not (self._top.choosing and self._top.choosing.is_explaining) or remark:
            frame["detail"] = f"{words(remark)} {text}" if remark else text
        title = words(f"learn.{name}")
        frame["headline"] = words("learn.title", n=self._number + 1, of=len(LESSONS), title=title)
        frame["player"] = str(_YOU)
        if is_done and self._number + 1 < len(LESSONS):
            frame["buttons"] = [button(words("learn.next"), "lesson", at=self._at)]
        elif is_done:
            frame["buttons"] = [button(words("learn.play"), "start", passAndPlay=False)]
        return [effect("view", frame=frame)]
