"""A match as one device shows it: how far it has been told, and the choice on offer."""

from parchis.ai import threats
from parchis.app.boundary import Effect, effects
from parchis.app.boundary.frame import Frame, PieceLabel
from parchis.app.saved.settings import Settings
from parchis.match.match import Match, Placed

from . import board_description, frames
from .move_picker import MovePicker
from .narration import Narrator
from .pace import Pace
from .recap import recap
from .timeline import Timeline


class MatchView:
    def __init__(
        self, match: Match, narrator: Narrator, settings: Settings, *, coached: bool
    ) -> None:
        """`coached` allows hints and marks of danger."""
        self.is_coached = coached
        self._marks: list[PieceLabel] = []
        self.match = match
        self.narrator = narrator
        self.settings = settings
        self.timeline = Timeline(match, narrator)
        self.picker: MovePicker | None = None
        self.remark = ""
        """Said before the prompt, in place of what was missed at instant speed."""

    def open(self) -> list[Effect]:
        self.timeline.catch_up()
        return [frames.set_table(self.narrator, "game"), frames.log(self.timeline.moments, keep=0)]

    def catch_up(self, *, animated: bool = True) -> list[Effect]:
        """Show the entries that have joined the log since the last call."""
        first, moments = self.timeline.told, self.timeline.catch_up()
        if not moments:
            return []
        self._forget_choice()
        if not animated:
            return [frames.log(moments)]
        # Whoever has finished has no more turns in which to read the status.
        cheers = [
            effects.Notice(text=moment.line, brief=True)
            for moment in moments
            if isinstance(moment.event, Placed) and moment.player == self.narrator.you
            if moment.line
        ]
        beats = self.pace.beats(first, self.timeline.told)
        return [*frames.tell(self.narrator, moments, beats), *cheers]

    @property
    def pace(self) -> Pace:
        return Pace(self.match, self.narrator.here, self.settings.pace)

    def rewind(self) -> Effect:
        """Stop showing what an undo has taken out of the log."""
        self.timeline.rewind()
        self._forget_choice()
        return frames.log([], keep=self.timeline.lines_before(len(self.timeline.moments)))

    def _forget_choice(self) -> None:
        self.picker, self._marks, self.remark = None, [], ""

    def offer(self, to_a_person: bool) -> None:
        """Put any moves on offer, or take them away."""
        if not (to_a_person and self.match.state.legal):
            self.picker = None
        elif self.picker is None:
            self.picker = MovePicker(self.match.state, self.timeline.moments[-1], self.narrator)
        self._mark_risks()

    def _mark_risks(self) -> None:
        """Work out each piece's chance of capture by the next rival, for the player on turn."""
        state, scene, self._marks = self.match.state, self.timeline.moments[-1].scene, []
        if self.is_coached and self.settings["danger"] and state.turn in self.narrator.here:
            self._marks = [
                {"piece": scene.leaver(state.mover, step), "text": self.narrator.words.percent(p)}
                for step, p in threats.capture_risks(state, state.mover).items()
                if p
            ]

    def describe_board(self) -> Effect:
        return board_description.describe(
            self.narrator, self.timeline.moments[-1].scene, self._marks
        )

    @property
    def is_forced(self) -> bool:
        return self.settings.forced_moves and len(self.match.state.legal) == 1

    def frame(self, at: str, *, to_roll: bool) -> Frame:
        frame = frames.frame(self.narrator, self.timeline.moments[-1])
        frame |= {"at": at, "marks": self._marks}
        if self.is_coached:
            frame["hint"] = bool(self.picker) and len(self.match.state.legal) > 1
        if self.picker:
            self.picker.fill(frame, forced=self.is_forced)
        elif to_roll:
            frame |= {"toRoll": self.match.state.dice, "tray": [], "detail": self._prompt()}
            frame["explains"] = bool(self.match.state.tries) or self._is_down_to_one_die
        is_prompting = not self.picker.is_explaining if self.picker else to_roll
        if is_prompting:
            before = [self.remark] if self.remark else self._missed()
            frame["detail"] = " ".join([*before, frame["detail"]])
            frame["explains"] |= bool(before)
        return frame

    @property
    def _is_down_to_one_die(self) -> bool:
        return self.match.state.dice < self.match.state.rules.dice

    def _prompt(self) -> str:
        state, words = self.match.state, self.narrator.words
        if self._is_down_to_one_die:
            return words("prompt-last-piece")
        if state.repeats:
            return words("prompt-again")
        if state.tries:
            return words("prompt-try", n=state.tries + 1)
        return words(f"prompt-roll-{state.dice}")

    def _missed(self) -> list[str]:
        if self.settings.pace:
            return []
        return recap(self.match, self.timeline, self.narrator, self.settings)
