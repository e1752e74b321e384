"""Playing a game on one device."""

from itertools import takewhile

from parchis.ai.levels import best_move
from parchis.engine import events
from parchis.engine.board import GOAL
from parchis.engine.moves import duty, refusal
from parchis.match.log import Entry, Play, Roll
from parchis.match.match import Match

from . import display, library
from .choosing import Choosing
from .effects import Json, effect, wake
from .narration import Narrator
from .settings import DEFAULT_LEVEL, Settings
from .story import Story
from .world import World

# Milliseconds at normal speed before the computer acts, and before a forced move.
_COMPUTER_WAIT = 250
_FORCED_WAIT = 750
_DUTY_WAIT = 2000  # Long enough to read why the move is forced.


class Playing:
    def __init__(self, match: Match, key: str, settings: Settings, world: World) -> None:
        """`key` names the game in the page's storage."""
        self.match = match
        self.key = key
        self._settings = settings
        self._world = world
        self._narrator = Narrator(match.table, settings.words, live=True)
        self._story = Story(match.opening, self._narrator)
        for happened in match.events:
            self._story.tell(happened)
        self._choosing = self._begin_choosing()

    def under(self, settings: Settings) -> "Playing":
        return Playing(self.match, self.key, settings, self._world)

    def open(self) -> list[Json]:
        return [
            display.set_table(self._narrator, "game"),
            effect("remember", key=self.key),
            display.log(self._story.moments, keep=0),
            *self._await_action(),
        ]

    def handle(self, message: Json) -> list[Json]:
        """Act on a tap or a timer, unless the game has moved on since it was offered."""
        if message.get("at") != self._at or self.match.is_over:
            return []
        kind, state = message["type"], self.match.state
        if kind == "wake" and self._plays_itself():
            return self._append(self._automatic(timed_out=self.match.timed_out))
        if self._plays_itself():
            return []
        if kind == "timeout":
            return self._append(self._automatic(timed_out=True))
        if self._choosing is None:
            return self._append(self._roll()) if kind == "roll" else []

        if kind == "move" and refusal(state, message["step"], message["count"]) is None:
            return self._append(Play(message["step"], message["count"]))
        if kind == "pick":
            self._choosing.pick(message["token"])
        elif kind == "tap":
            move = self._choosing.tap(message["piece"], previewed=message["previewed"])
            if move:
                return self._append(Play(move.step, move.spent))
        return [self._view()]

    @property
    def _at(self) -> str:
        return f"{self.key}:{len(self.match.log)}"

    def _append(self, entry: Entry) -> list[Json]:
        moments = self._story.tell(self.match.append(entry))
        self._choosing = self._begin_choosing()
        return [
            library.save(self.match, self.key),
            *display.tell(self._narrator, moments, self._settings.pace),
            *self._await_action(),
        ]

    def _level(self) -> str | None:
        """The level that plays the current turn, or None if a person does."""
        turn = self.match.state.turn
        if turn is None:
            return None
        return DEFAULT_LEVEL if self.match.timed_out else self.match.table.seat(turn).level

    def _is_forced(self) -> bool:
        return self._settings.forced_moves and len(self.match.state.legal) == 1

    def _plays_itself(self) -> bool:
        return bool(self.match.contenders or self._level() or self._is_forced())

    def _begin_choosing(self) -> Choosing | None:
        if self._level() or not self.match.state.legal:
            return None
        return Choosing(self.match.state, self._story.moments[-1], self._narrator)

    def _roll(self, *, timed_out: bool = False) -> Entry:
        return Roll(self._world.dice.roll(self.match.table.rules.dice), timed_out)

    def _automatic(self, *, timed_out: bool) -> Entry:
        if self.match.contenders:
            return self.match.draw_start(self._world.dice)
        if not self.match.state.counts:
            return self._roll(timed_out=timed_out)
        move = best_move(self._level() or DEFAULT_LEVEL, self.match.state, self._world.noise)
        return Play(move.step, move.spent, timed_out)

    def _await_action(self) -> list[Json]:
        effects = [self._view()]
        if self.match.is_over:
            effects.append(self._results())
        elif self._plays_itself():
            forced_wait = _DUTY_WAIT if duty(self.match.state) else _FORCED_WAIT
            wait = (forced_wait if self._choosing else _COMPUTER_WAIT) * self._settings.pace
            effects.append(wake(wait, {"type": "wake", "at": self._at}))
        elif timer := self.match.table.timer:
            effects.append(wake(timer * 1000, {"type": "timeout", "at": self._at}, countdown=True))
        return effects

    def _view(self) -> Json:
        state = self.match.state
        view = display.frame(self._narrator, self._story.moments[-1]) | {"at": self._at}
        if self._choosing:
            view |= self._choosing.view(forced=self._is_forced())
        elif state.turn is not None and not self._plays_itself():
            view |= {"toRoll": state.rules.dice, "tray": [], "detail": self._roll_prompt()}
        return effect("view", frame=view)

    def _roll_prompt(self) -> str:
        state, words = self.match.state, self._narrator.words
        prompt = words("prompt.again" if state.repeats else f"prompt.roll.{state.rules.dice}")
        # At instant speed nothing stayed on screen long enough to say why the last roll failed.
        if self._settings.pace:
            return prompt
        own = (m for m in reversed(self._story.moments) if m.player == state.turn)
        for moment in takewhile(lambda m: not isinstance(m.event, events.Rolled), own):
            if isinstance(moment.event, events.CountsLost | events.ThirdRepeat):
                return f"{moment.line} {prompt}"
        return prompt

    def _results(self) -> Json:
        state, narrator = self.match.state, self._narrator
        places = []
        for place, colour in enumerate(state.standings()):
            level = self.match.table.seat(colour).level
            places.append(
                {
                    "place": place // 2 + 1 if state.rules.teams else place + 1,
                    "colour": str(colour),
                    "name": narrator.name(colour),
                    "level": narrator.words(f"set.seat.{level}") if level else "",
                    "home": narrator.words("home", n=state.pieces[colour].count(GOAL)),
                }
            )
        return effect("results", headline=narrator.result(state.places), places=places)
