"""A match as one device shows it: how far it has been told, and the choice on offer."""

from parchis.ai import threats
from parchis.app.effects import Json, again, effect, notice
from parchis.app.saved.settings import Settings
from parchis.app.sliced_task import Effort
from parchis.app.world import World
from parchis.engine.board import GOAL
from parchis.engine.moves import duty, refusal
from parchis.match.log import Play
from parchis.match.match import Match, Placed

from . import frames
from .board_description import survey
from .move_picker import Advice, Choosing
from .narration import Narrator
from .recap import recap
from .timeline import Story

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
        self.story = Story(match, narrator)
        self.choosing: Choosing | None = None

    def lay(self) -> list[Json]:
        self.story.catch_up()
        return [frames.set_table(self.narrator, "game"), frames.log(self.story.moments, keep=0)]

    def catch_up(self, *, animated: bool = True) -> list[Json]:
        """Show the entries that have joined the log since the last call."""
        moments = self.story.catch_up()
        if not moments:
            return []
        self._forget_choice()
        if not animated:
            return [frames.log(moments)]
        # Whoever has finished has no more turns in which to read the status.
        cheers = [
            notice(moment.line, brief=True)
            for moment in moments
            if isinstance(moment.event, Placed) and moment.player == self.narrator.you
            if moment.line
        ]
        return [*frames.tell(self.narrator, moments, self.settings.pace), *cheers]

    def rewind(self) -> Json:
        """Take off the table what an undo has taken out of the log."""
        self.story.rewind()
        self._forget_choice()
        return frames.log([], keep=self.story.lines_before(len(self.story.moments)))

    def _forget_choice(self) -> None:
        self.choosing = self._advising = None
        self.marks = []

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
            landing = message.get("count")
            move = choosing.tap(message["piece"], landing, previewed=message["previewed"])
            return move and Play(move.step, move.spent)
        return None

    def hint(self, message: Json, world: World) -> list[Json]:
        """Work on a hint. Returns nothing once it is in place, or if none can be given."""
        if not (self.choosing and self._coached):
            return []
        from parchis.app.activities import coach

        self._advising = self._advising or coach.advise(self.match.state, self.narrator, world)
        if advice := self._advising.advance():
            self.choosing.advise(advice)
            return []
        return [again(message)]

    def mark(self) -> None:
        """Work out each piece's chance of capture by the next rival, for the player on turn."""
        state, scene, self.marks = self.match.state, self.story.moments[-1].scene, []
        if self._coached and self.settings["danger"] and state.turn in self.narrator.here:
            self.marks = [
                {"piece": scene.leaver(state.mover, step), "text": self.narrator.words.percent(p)}
                for step, p in threats.capture_risks(state, state.mover).items()
                if p
            ]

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

    def frame(self, at: str, *, to_roll: bool, news: str = "") -> Json:
        """`news` comes before the prompt, in place of what was missed at instant speed."""
        frame: Json = frames.frame(self.narrator, self.story.moments[-1]) | {
            "at": at,
            "marks": self.marks,
        }
        if self._coached:
            frame["hint"] = bool(self.choosing) and len(self.match.state.legal) > 1
        if self.choosing:
            frame |= self.choosing.view(forced=self.is_forced)
        elif to_roll:
            frame |= {"toRoll": self.match.table.rules.dice, "tray": [], "detail": self._prompt()}
        is_prompting = not self.choosing.is_explaining if self.choosing else to_roll
        if is_prompting:
            frame["detail"] = " ".join([*([news] if news else self._missed()), frame["detail"]])
        return frame

    def _prompt(self) -> str:
        state, words = self.match.state, self.narrator.words
        return words("prompt.again" if state.repeats else f"prompt.roll.{state.rules.dice}")

    def _missed(self) -> list[str]:
        if self.settings.pace:
            return []
        return recap(self.match, self.story, self.narrator, self.settings)

    def results(self, *, rematch: bool = True, note: str = "") -> Json:
        """`note` is the key of a phrase about the rules of a rematch."""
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
            note=narrator.words(note) if rematch and note else "",
            cheered=cheered,
        )
