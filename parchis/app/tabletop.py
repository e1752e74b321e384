"""A match as one device shows it: how far it has been told, and the choice on offer."""

from itertools import takewhile

from parchis.engine import events
from parchis.engine.board import GOAL
from parchis.engine.moves import duty, refusal
from parchis.match.log import Play
from parchis.match.match import Match

from . import display
from .choosing import Advice, Choosing
from .effects import Json, again, effect
from .effort import Effort
from .narration import Narrator
from .settings import Settings
from .story import Story
from .survey import survey
from .world import World

# Milliseconds at normal speed.
_ROLL_WAIT = 450
_FORCED_WAIT = 750
_DUTY_WAIT = 2000  # Long enough to read why the move is forced.


class Tabletop:
    def __init__(
        self, match: Match, narrator: Narrator, settings: Settings, *, coached: bool = False
    ) -> None:
        """`coached` allows hints and marks of danger."""
        self._coached = coached
        self._advising: Effort[None, Advice] | None = None
        self.marks: list[Json] = []
        self.match = match
        self.narrator = narrator
        self.settings = settings
        self.story = Story(match.opening, narrator)
        self.choosing: Choosing | None = None
        self.told = 0
        """How many entries of the log have been shown."""
        self.catch_up(animated=False)

    def lay(self) -> list[Json]:
        return [display.set_table(self.narrator, "game"), display.log(self.story.moments, keep=0)]

    def catch_up(self, *, animated: bool = True) -> list[Json]:
        """Show the entries that have joined the log since the last call."""
        fresh, self.told = self.match.events[self.told :], len(self.match.events)
        if not fresh:
            return []
        moments = [moment for happened in fresh for moment in self.story.tell(happened)]
        self.choosing = self._advising = None
        self.marks = []
        return display.tell(self.narrator, moments, self.settings.pace if animated else 0)

    def offer(self, to_a_person: bool) -> None:
        """Put any moves on offer, or take them away."""
        if not (to_a_person and self.match.state.legal):
            self.choosing = None
        elif self.choosing is None:
            self.choosing = Choosing(self.match.state, self.story.moments[-1], self.narrator)

    def choose(self, message: Json) -> Play | None:
        """Follow a tap, and return the move if it settles one."""
        kind, choosing = message["type"], self.choosing
        if choosing is None:
            return None
        if kind == "move" and refusal(self.match.state, message["step"], message["count"]) is None:
            return Play(message["step"], message["count"])
        if kind == "pick":
            choosing.pick(message["token"])
        elif kind == "tap":
            move = choosing.tap(message["piece"], previewed=message["previewed"])
            return move and Play(move.step, move.spent)
        return None

    def hint(self, message: Json, world: World) -> list[Json]:
        """Work on a hint. Returns nothing once it is in place, or if none can be given."""
        if not (self.choosing and self._coached):
            return []
        from . import coach

        self._advising = self._advising or coach.advise(self.match.state, self.narrator, world)
        if advice := self._advising.advance():
            self.choosing.advise(advice)
            return []
        return [again(message)]

    def mark(self) -> None:
        """Work out the marks of danger, for the player whose turn it is."""
        state, self.marks = self.match.state, []
        if not (self._coached and self.settings["danger"]):
            return
        from . import coach  # Whoever's turn it is, so that it is fetched before any move is made.

        if state.turn in self.narrator.here:
            self.marks = coach.marks(
                state, state.mover, self.story.moments[-1].scene, self.narrator
            )

    def survey(self) -> Json:
        return survey(self.narrator, self.story.moments[-1].scene, self.marks)

    @property
    def is_forced(self) -> bool:
        return self.settings.forced_moves and len(self.match.state.legal) == 1

    @property
    def unasked_wait(self) -> float | None:
        """How long before a person's roll or move makes itself, if the settings have it do so."""
        state, pace = self.match.state, self.settings.pace
        if self.is_forced:
            return (_DUTY_WAIT if duty(state) else _FORCED_WAIT) * pace
        return _ROLL_WAIT * pace if self.settings.auto_roll and not state.counts else None

    def frame(self, at: str, *, to_roll: bool) -> Json:
        frame = display.frame(self.narrator, self.story.moments[-1]) | {
            "at": at,
            "marks": self.marks,
        }
        if self._coached:
            frame["hint"] = bool(self.choosing) and len(self.match.state.legal) > 1
        if self.choosing:
            return frame | self.choosing.view(forced=self.is_forced)
        if to_roll:
            frame |= {"toRoll": self.match.table.rules.dice, "tray": [], "detail": self._prompt()}
        return frame

    def _prompt(self) -> str:
        state, words = self.match.state, self.narrator.words
        prompt = words("prompt.again" if state.repeats else f"prompt.roll.{state.rules.dice}")
        # At instant speed nothing stayed on screen long enough to say why the last roll failed.
        if self.settings.pace:
            return prompt
        own = (m for m in reversed(self.story.moments) if m.player == state.turn)
        for moment in takewhile(lambda m: not isinstance(m.event, events.Rolled), own):
            if isinstance(moment.event, events.CountsLost | events.ThirdRepeat):
                return f"{moment.line} {prompt}"
        return prompt

    def results(self, *, rematch: bool = True) -> Json:
        state, narrator = self.match.state, self.narrator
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
        headline = narrator.result(state.places)
        cheered = any(colour in narrator.here for colour in state.winners) or not narrator.here
        return effect(
            "results",
            game=self.match.id,
            headline=headline,
            places=places,
            rematch=rematch,
            cheered=cheered,
        )
