"""The review of a game: how the chances swung, luck beside skill, and the costliest moves."""

from collections.abc import Sequence

from parchis.ai.expert.review import Mistake, Report, Review, review
from parchis.app.boundary import Effect, effects, messages
from parchis.app.boundary.dialogs import MistakeRow, PlayerReview
from parchis.app.sliced_task import SlicedTask
from parchis.app.text import Words
from parchis.app.view.narration import Narrator
from parchis.app.world import World
from parchis.engine.board import Colour
from parchis.match.log import Play, Roll
from parchis.match.match import Match

from .replay import Comparison


class GameReview:
    def __init__(self, match: Match, here: Sequence[Colour], world: World) -> None:
        """`here` are the players who are reading. If it is empty, every person's moves count."""
        self.match = match
        self._here = here
        played = [(i, e) for i, e in enumerate(match.log) if isinstance(e, Roll | Play)]
        self._steps = [index for index, _ in played]
        states = [*(match.states[index] for index in self._steps), match.state]
        actions = [e.dice if isinstance(e, Roll) else (e.step, e.count) for _, e in played]
        self._task = SlicedTask(review(states, actions), world.clock)

    def advance(self, words: Words) -> list[Effect]:
        result = self._task.advance()
        if result is None:
            return [
                effects.Reviewing(share=self._task.step or 0),
                effects.Again(message=messages.Review()),
            ]
        return [self._view(result, Narrator(self.match.seated, words, self._here))]

    def comparison(self, step: int) -> Comparison | None:
        """The costly move that was made at a step of the log, beside the better one."""
        players = self._task.result.players.values() if self._task.result else ()
        for mistake in (each for report in players for each in report.costliest):
            if self._steps[mistake.action] == step:
                after = mistake.chance - mistake.cost
                return Comparison(step, mistake.played, after, mistake.better, mistake.chance)
        return None

    def _view(self, result: Review, narrator: Narrator) -> Effect:
        table, words = self.match.seated, narrator.words
        colours = [seat.colour for seat in table.seats if seat.colour in result.players]
        sides = [
            c
            for i, c in enumerate(colours)
            if not table.rules.teams or table.rules.gameboard.opposite(c) not in colours[:i]
        ]
        readers = self._here or [seat.colour for seat in table.people]
        return effects.Review(
            lines=[
                {"colour": str(c), "chances": [round(p.chances[c], 3) for p in result.chart]}
                for c in sides
            ],
            summary=words.listed(_swing(result, colour, narrator) for colour in sides) + ".",
            players=[_player(colour, result.players[colour], narrator) for colour in colours],
            mistakes=[
                {
                    "title": narrator.about("review.costliest", colour),
                    "rows": [self._mistake(m, narrator) for m in result.players[colour].costliest],
                    "none": words("review.flawless"),
                }
                for colour in readers
            ],
        )

    def _mistake(self, mistake: Mistake, narrator: Narrator) -> MistakeRow:
        step, words = self._steps[mistake.action], narrator.words
        mover = self.match.states[step].mover
        played, better = (narrator.route(mover, move) for move in (mistake.played, mistake.better))
        return {
            "text": words("review.mistake", played=played, better=better),
            "cost": words("review.cost", n=words.decimal(100 * mistake.cost)),
            "message": messages.Inspect(step=step),
        }


def _swing(result: Review, colour: Colour, narrator: Narrator) -> str:
    chances, words = [point.chances[colour] for point in result.chart[:-1]] or [0], narrator.words
    low, high = words.percent(min(chances)), words.percent(max(chances))
    return words("review.swing", name=narrator.name(colour), low=low, high=high)


def _player(colour: Colour, report: Report, narrator: Narrator) -> PlayerReview:
    return {
        "colour": str(colour),
        "name": narrator.name(colour),
        "luck": _signed(report.luck),
        "skill": _signed(-report.given_away),
        "best": narrator.words("review.of", n=report.best_choices, total=report.choices),
    }


def _signed(chance: float) -> str:
    points = round(100 * chance)
    return f"{points:+}".replace("-", "\u2212") if points else "0"
