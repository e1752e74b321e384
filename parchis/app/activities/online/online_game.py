"""An online game: what the player wants goes to the others, and the log follows once agreed."""

from parchis.app.activities.turn_loop import TurnLoop
from parchis.app.boundary import Effect, effects
from parchis.app.boundary.frame import Frame
from parchis.app.saved.settings import Settings
from parchis.app.view.match_view import MatchView
from parchis.app.view.results import results
from parchis.app.world import World
from parchis.engine.board import Colour
from parchis.match.log import Play
from parchis.net.game import Game
from parchis.net.lobby.faces import Faces

_LONGEST_SHOW = 40
"""Entries. A player who has missed more is taken straight to the present."""
_OTHERS_COUNTDOWN = 10
"""Seconds. Showing all of another player's time would flash a timer at every brisk turn."""


class OnlineGame(TurnLoop):
    _is_clock_steady = True

    def __init__(
        self, game: Game, faces: Faces, settings: Settings, world: World, *, hints: bool
    ) -> None:
        here = _seats(game)
        self.game = game
        self._faces = faces
        super().__init__(game.ledger.match, here, settings, world, coached=hints and bool(here))

    @property
    def at(self) -> str:
        return f"{self.match.id}:{self.game.ledger.actions}"

    @property
    def progress(self) -> object:
        """Whenever this changes, there is something new to show."""
        stops = self.game.waits.is_timer_stopped, self.game.waits.is_paused
        faces = self._faces.at(self.match.seated)
        return self.match.id, len(self.match.log), self._is_awaited, stops, faces

    def shows(self, game: Game | None) -> bool:
        """Whether this is that game, with the seats that the device now has."""
        return game is self.game and self.here == _seats(self.game)

    def catch_up(self) -> list[Effect]:
        self._dress(self.view)
        behind = len(self.match.log) - self.view.timeline.told
        return self.advance(animated=behind <= _LONGEST_SHOW)

    def _new_view(self, settings: Settings) -> MatchView:
        return self._dress(super()._new_view(settings))

    def _dress(self, view: MatchView) -> MatchView:
        view.narrator.faces = self._faces.at(self.match.seated)
        return view

    @property
    def _is_awaited(self) -> bool:
        game = self.game
        is_own_turn = game.me is not None and game.ledger.person == game.me
        return is_own_turn and not (game.has_acted or game.waits.is_paused)

    def _roll(self) -> list[Effect]:
        self.game.roll()
        return _sent()

    def _move(self, play: Play) -> list[Effect]:
        self.game.move(play.step, play.count)
        return _sent()

    def _time_out(self) -> list[Effect]:
        if self.game.waits.is_timer_stopped:
            return []
        self.game.time_up()
        return _sent()

    def _show(self, frame: Frame) -> list[Effect]:
        person, turn, narrator = self.game.ledger.person, self.match.state.turn, self.view.narrator
        if person is not None and not self.match.state.counts and not self._is_awaited:
            frame["tray"] = []
            if person != self.game.me and turn is not None and not frame["detail"]:
                frame["detail"] = narrator.words("awaiting", name=narrator.name(turn))
        if self.game.waits.is_paused:
            frame["headline"] = narrator.words("pause-headline")
        return [effects.View(frame=frame)]

    def _results(self) -> list[Effect]:
        note = (
            ""
            if self.view.settings.table().rules == self.match.table.rules
            else "rematch-rules-same"
        )
        return [
            results(self.match, self.view.narrator, rematch=self.game.me is not None, note=note)
        ]

    def _await_others(self) -> Effect:
        """Only the roller's own timer ends the turn. The others' just show."""
        if self.game.ledger.person in (None, self.game.me):
            return effects.CancelTimer()
        return self._turn_timer(shown=_OTHERS_COUNTDOWN)

    def _turn_timer(self, *, shown: int) -> Effect:
        is_stopped = self.game.waits.is_timer_stopped
        return effects.CancelTimer() if is_stopped else super()._turn_timer(shown=shown)


def _seats(game: Game) -> list[Colour]:
    return game.ledger.seats_of(game.me)


def _sent() -> list[Effect]:
    return [effects.RequestReport(), effects.CancelTimer()]
