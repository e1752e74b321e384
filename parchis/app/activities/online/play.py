"""Playing an online game: showing what the log has gained, and passing on what the player wants."""

from parchis.app.effects import Json, effect, turn_timer, wake
from parchis.app.saved.settings import Settings
from parchis.app.view.match_view import Tabletop
from parchis.app.view.narration import Narrator
from parchis.app.world import World
from parchis.net.game import Game

_LONGEST_SHOW = 40
"""Entries. A player who has missed more is taken straight to the present."""
_OTHERS_COUNTDOWN = 10
"""Seconds. Showing all of another player's time would flash a timer at every brisk turn."""


class PlayingOnline:
    def __init__(self, game: Game, settings: Settings, world: World, *, hints: bool) -> None:
        self._world = world
        self.game = game
        self.match = game.ledger.match
        here = [] if game.me is None else [game.me]
        narrator = Narrator(self.match.table, settings.words, here)
        self.top = Tabletop(self.match, narrator, settings, coached=hints and bool(here))

    @property
    def outlook(self) -> object:
        """Whenever this changes, there is something new to show."""
        return self.match.id, len(self.match.log), self._is_awaited, self.game.is_paused

    def show(self) -> list[Json]:
        top, behind = self.top, len(self.match.log) - self.top.story.told
        effects = top.catch_up(animated=behind <= _LONGEST_SHOW)
        top.offer(self._is_awaited)
        top.mark()
        effects.append(self._view())
        if self.match.is_over:
            note = "" if top.settings.table().rules == self.match.table.rules else "rematch.same"
            results = top.results(rematch=self.game.me is not None, note=note)
            return [*effects, effect("rest"), results]
        return [*effects, self._alarm()]

    def handle(self, message: Json) -> list[Json]:
        kind, game, top = message["type"], self.game, self.top
        if kind == "survey":
            return [top.survey()]
        if message.get("at") != self._at or not self._is_awaited:
            return []
        legal = self.match.state.legal
        if kind == "hint":
            return top.hint(message, self._world) or [self._view()]
        if kind == "timeout":
            game.time_up()
        elif kind in ("roll", "wake") and not legal:
            game.roll()
        elif kind == "wake" and top.is_forced:
            game.move(legal[0].step, legal[0].spent)
        elif play := top.choose(message):
            game.move(play.step, play.count)
        else:
            return [self._view()]
        return [effect("rest")]

    @property
    def _at(self) -> str:
        return f"{self.match.id}:{self.game.ledger.actions}"

    @property
    def _is_awaited(self) -> bool:
        game = self.game
        is_own_turn = game.me is not None and game.ledger.person == game.me
        return is_own_turn and not (game.has_acted or game.is_paused)

    def _view(self) -> Json:
        frame = self.top.frame(self._at, to_roll=self._is_awaited)
        person = self.game.ledger.person
        if person is not None and not self.match.state.counts and not self._is_awaited:
            frame["tray"] = []
            if person != self.game.me and not frame["detail"]:
                narrator = self.top.narrator
                frame["detail"] = narrator.words("awaiting", name=narrator.name(person))
        return effect("view", frame=frame)

    def _alarm(self) -> Json:
        if self._is_awaited and (wait := self.top.unasked_wait) is not None:
            return wake(wait, {"type": "wake", "at": self._at}, steady=True)
        game, timer = self.game, self.match.table.timer
        is_anothers_turn = game.ledger.person not in (None, game.me) and not game.is_paused
        if timer and (self._is_awaited or is_anothers_turn):
            # Only the roller's own timer ends the turn. The others' just show.
            shown = timer if self._is_awaited else _OTHERS_COUNTDOWN
            return turn_timer(timer, self._at, self._at, shown=shown, steady=True)
        return effect("rest")
