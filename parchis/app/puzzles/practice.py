"""Puzzles on the board, one after another. The answer waits until it is found or asked for."""

from collections.abc import Iterator
from typing import Literal

from parchis.ai.puzzle import Puzzle
from parchis.ai.sequences import Line, player_to_move
from parchis.app.activities.turn_loop import TurnLoop
from parchis.app.boundary import Effect, Message, effects, messages
from parchis.app.boundary.frame import Button, Frame, Point
from parchis.app.boundary.storage import Exercise, PuzzleBookmark
from parchis.app.saved.settings import Settings
from parchis.app.view.match_view import MatchView
from parchis.app.view.scene import Scene
from parchis.app.world import World
from parchis.engine.board import Colour
from parchis.engine.turn import after_move
from parchis.match.log import Play, Roll
from parchis.match.match import Match
from parchis.match.table import Seat, Table

from . import link, wording

_BEFORE_THE_ANSWER = 500
"""Milliseconds in which to see that the pieces are back."""


class Practice(TurnLoop):
    key = ""

    def __init__(self, settings: Settings, world: World, place: PuzzleBookmark) -> None:
        """`place` is all that there is to know, so a reload loses nothing."""
        self._place = place
        self._world = world
        self._tries = 0
        self._set_up(settings.for_learning())

    def _set_up(self, settings: Settings) -> None:
        self._puzzle = Puzzle.parse(self._exercise["puzzle"])
        position, player = self._puzzle.position, player_to_move(self._puzzle.rolled)
        seats = [Seat(Colour.parse(c), name, level) for c, name, level in self._exercise["seats"]]
        seats = seats or sorted(map(Seat, position.colours), key=lambda seat: seat.colour != player)
        direction = self._place["direction"]
        table = Table(position.rules, tuple(seats), direction=direction, pieces=position.pieces)
        match = Match(table, "", "")
        match.set_up(position)
        match.append(Roll(self._puzzle.dice))
        for step, count in self._place["moves"]:
            match.append(Play(step, count))
        self._tries += 1
        super().__init__(match, [player], settings, self._world, coached=False)

    @property
    def at(self) -> str:
        return f"puzzle {self._exercise['id']}:{self._tries}:{len(self.match.log)}"

    def apply_settings(self, settings: Settings) -> list[Effect]:
        return super().apply_settings(settings.for_learning())

    # What the player can do besides moving.

    def retry(self) -> list[Effect]:
        self._start_over("trying")
        return self.open()

    def undo(self) -> list[Effect]:
        return self.retry() if self._is_awaited and self._place["moves"] else []

    def show_answer(self) -> list[Effect]:
        """The best way is played out on the board."""
        self._place["peeked"] = True
        self._start_over("answered")
        opened = self.view.open()
        start = self.view.frame(self.at, to_roll=False) | {"headline": self._headline}
        for move in self._puzzle.answers[0]:
            self._append(Play(move.step, move.spent))
        pause = effects.Animate(frame=start, sound=None, pause=_BEFORE_THE_ANSWER)
        return [*opened, *self._on_open(), effects.View(frame=start), pause, *self.advance()]

    def go_on(self) -> list[Effect]:
        if self._is_last:
            self._place["stage"] = "ended"
            self._tries += 1
            return [self._bookmark(), *self._redraw()]
        self._place["number"] += 1
        self._place["moves"], self._place["tried"], self._place["peeked"] = [], [], False
        self._place["stage"] = "trying"
        self._set_up(self.view.settings)
        return self.open()

    def share(self) -> list[Effect]:
        return [effects.Share(fragment=link.fragment(self._puzzle), about="puzzle")]

    def _start_over(self, stage: Literal["trying", "answered"]) -> None:
        if not (self._is_awaited or self._is_right):
            self._place["tried"] = self._place["moves"]
        self._place["moves"], self._place["stage"] = [], stage
        self._set_up(self.view.settings)

    # The turn.

    @property
    def _is_awaited(self) -> bool:
        return bool(self.match.state.counts) and self._place["stage"] == "trying"

    def _new_view(self, settings: Settings) -> MatchView:
        view = super()._new_view(settings)
        moments = view.timeline.moments
        moments[0] = moments[0]._replace(player=self.here[0])  # No entry says who starts.
        return view

    def _on_open(self) -> list[Effect]:
        return [effects.Puzzle(), self._bookmark()]

    def _roll(self) -> list[Effect]:
        return []

    def _move(self, play: Play) -> list[Effect]:
        self._append(play)
        solved, id = [], self._exercise["id"]
        if self._is_right and not self._place["peeked"] and id not in self._place["found"]:
            self._place["found"].append(id)
            solved.append(effects.Solved(id=id))
        return [self._bookmark(), *self.advance(), *solved]

    def _append(self, play: Play) -> None:
        self.match.append(play)
        self._place["moves"].append([play.step, play.count])

    def _bookmark(self) -> Effect:
        return effects.Bookmark(place=self._place)

    # What is shown.

    @property
    def _exercise(self) -> Exercise:
        return self._place["exercises"][self._place["number"]]

    @property
    def _is_last(self) -> bool:
        return self._place["number"] + 1 == len(self._place["exercises"])

    @property
    def _line(self) -> Line:
        return self._puzzle.line(self._place["moves"])

    @property
    def _is_right(self) -> bool:
        return not self.match.state.counts and self._puzzle.is_answer(self._line)

    @property
    def _is_from_a_game(self) -> bool:
        return self._place["kind"] in ("review", "own")

    @property
    def _headline(self) -> str:
        place, total = self._place, len(self._place["exercises"])
        key = "end" if place["stage"] == "ended" else place["kind"] if total == 1 else "several"
        return self.view.narrator.words(f"puzzle-title-{key}", n=place["number"] + 1, of=total)

    def advance(self, *, animated: bool = True) -> list[Effect]:
        told = super().advance(animated=animated)
        for effect in told:
            if isinstance(effect, effects.Animate):
                effect.frame["headline"] = self._headline
        return told

    def _show(self, frame: Frame) -> list[Effect]:
        words, place, picker = self.view.narrator.words, self._place, self.view.picker
        frame["headline"] = self._headline
        if place["stage"] == "ended":
            found, total = len(place["found"]), len(place["exercises"])
            key = "puzzle-end-all" if found == total else "puzzle-end"
            frame["detail"], frame["buttons"] = words(key, n=found, of=total), [self._way_out()]
        elif picker:
            if not picker.is_explaining:
                prompt = frame["detail"] if frame["explains"] or place["moves"] else ""
                frame["detail"] = " ".join(filter(None, [*self._task(), prompt]))
            frame["answer"] = messages.ShowAnswer(at=self.at)
            if place["moves"]:
                frame["undo"] = True
            elif self._is_from_a_game:
                frame["mistake"] = list(self._courses_played())
        else:
            frame["detail"], frame["buttons"] = self._verdict(), self._ways_on()
            if place["stage"] == "trying":
                frame["verdict"] = "right" if self._is_right else "wrong"
        frame |= {"player": str(self.here[0]), "explains": True}
        return [effects.View(frame=frame)]

    def _courses_played(self) -> Iterator[list[Point]]:
        state = self._puzzle.rolled
        for move in self._puzzle.mistake:
            yield Scene.of(state.pieces).course(state.mover, move)
            state = after_move(state, move)

    def _task(self) -> list[str]:
        narrator, rolled, place = self.view.narrator, self._puzzle.rolled, self._place
        words, task = narrator.words, narrator.words("puzzle-find")
        if self._is_from_a_game:
            seat, is_yours = self.match.table.seat(self.here[0]), self._exercise["yours"]
            task = words(
                "puzzle-played",
                who="you" if is_yours else "other",
                name=words.player(seat.colour, seat.name, None),
                way=wording.way(rolled, self._puzzle.mistake, narrator),
            )
        if place["moves"]:
            return [task]
        return [
            "" if place["kind"] == "review" else wording.rules_that_matter(rolled, narrator),
            task,
            words("puzzle-again") if rolled.repeats and rolled.rules.roll_again else "",
        ]

    def _verdict(self) -> str:
        puzzle, line, narrator = self._puzzle, self._line, self.view.narrator
        words, rolled, best = narrator.words, puzzle.rolled, puzzle.answers[0]
        if not self._is_right:
            is_repeated = puzzle.end_of(line) == puzzle.end_of(puzzle.mistake)
            return words("puzzle-same" if is_repeated and self._is_from_a_game else "puzzle-wrong")
        if self._is_from_a_game:
            worse, other = puzzle.mistake, ""
        else:
            worse = puzzle.line(self._place["tried"]) or puzzle.mistake
            other = wording.way(rolled, worse, narrator)
        reason = wording.reason(rolled, line, worse, other, words)
        if self._place["stage"] == "answered":
            key = "puzzle-answer"
        else:
            key = "puzzle-best" if puzzle.end_of(line) == puzzle.end_of(best) else "puzzle-as-good"
        return f"{words(key, way=wording.way(rolled, best, narrator))} {reason}"

    def _ways_on(self) -> list[Button]:
        """The likeliest comes last."""
        retry = self._button("retry", messages.Retry(at=self.at))
        is_alone = len(self._place["exercises"]) == 1
        if not self._is_right:
            skip = [] if is_alone else [self._button("skip", messages.NextPuzzle(at=self.at))]
            return [*skip, self._button("see", messages.ShowAnswer(at=self.at)), retry]
        go_on = self._button("finish" if self._is_last else "next", messages.NextPuzzle(at=self.at))
        return [
            *([retry] if self._place["stage"] == "answered" else []),
            self._button("share", messages.SharePuzzle()),
            self._way_out() if is_alone else go_on,
        ]

    def _way_out(self) -> Button:
        key = "to_review" if self._place["kind"] == "review" else "done"
        return self._button(key, messages.Back())

    def _button(self, key: str, message: Message) -> Button:
        return {"label": self.view.narrator.words(f"puzzle-{key}"), "message": message}
