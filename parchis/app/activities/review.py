"""The review of a game: how each person played, their luck, and the mistakes to try again."""

from collections.abc import Sequence

from parchis.ai.expert.choices import Mistake
from parchis.ai.expert.evaluator import is_for_places
from parchis.ai.expert.review import Report, Review
from parchis.ai.puzzle import Puzzle
from parchis.app.boundary import Effect, effects, messages
from parchis.app.boundary.dialogs import Learner, MistakeRow, PlayerReview
from parchis.app.puzzles import wording
from parchis.app.sliced_task import SlicedTask
from parchis.app.text import Words
from parchis.app.view import grades
from parchis.app.view.chances import chance_figure
from parchis.app.view.narration import Narrator
from parchis.app.world import World
from parchis.engine.board import Colour
from parchis.match.match import Match

from . import judging


class GameReview:
    def __init__(self, match: Match, here: Sequence[Colour], world: World) -> None:
        """`here` are the players who are reading. If it is empty, every person's moves count."""
        self.match = match
        self.here = here
        self._learners = here or [seat.colour for seat in match.seated.people]
        self._task = SlicedTask(judging.reviewing(match, self._learners), world.clock)

    def advance(self, words: Words, key: str) -> list[Effect]:
        """`key` is what the game is saved under, if it is."""
        result = self._task.advance()
        if result is None:
            return [
                effects.Reviewing(share=self._task.step or 0),
                effects.Again(message=messages.Review()),
            ]
        key = key if self.here and not self.match.copied else ""
        saving = effects.SaveRatings(key=key, ratings=judging.ratings(result, self.here))
        view = self._view(result, Narrator(self.match.seated, words, self.here), key)
        return [saving, view] if key else [view]

    def puzzles(self, colour: Colour) -> list[Puzzle]:
        report = self._task.result.players.get(colour) if self._task.result else None
        return [mistake.puzzle for mistake in report.mistakes] if report else []

    def _view(self, result: Review, narrator: Narrator, key: str) -> Effect:
        table, words = self.match.seated, narrator.words
        colours = [seat.colour for seat in table.seats]
        sides = [
            c
            for i, c in enumerate(colours)
            if not table.rules.teams or table.rules.gameboard.opposite(c) not in colours[:i]
        ]
        # In a game for places, the chances add up to half the number of players.
        for_places = is_for_places(self.match.opening)
        whole = len(colours) / 2 if for_places else 1
        return effects.Review(
            key=key,
            chart=words("review-chart-places" if for_places else "review-chart"),
            lines=[
                {
                    "colour": str(c),
                    "chances": [round(p.chances[c] / whole, 3) for p in result.chart],
                }
                for c in sides
            ],
            summary=" ".join(self._swing(result, c, narrator) for c in sides),
            players=[_player(colour, result.players[colour], narrator) for colour in colours],
            learners=[self._learner(c, result.players[c], narrator) for c in self._learners],
            about=words("review-about"),
        )

    def _swing(self, result: Review, colour: Colour, narrator: Narrator) -> str:
        chances, words = (
            [point.chances[colour] for point in result.chart[:-1]] or [0],
            narrator.words,
        )
        low, high = (chance_figure(self.match.opening, f(chances), words) for f in (min, max))
        key = "review-swing-places" if is_for_places(self.match.opening) else "review-swing"
        return words(key, name=narrator.name(colour), low=low, high=high)

    def _learner(self, colour: Colour, report: Report, narrator: Narrator) -> Learner:
        skill, words = report.skill, narrator.words
        is_graded = skill.choices >= grades.ENOUGH_CHOICES
        grade = grades.grade(skill.accuracy) if is_graded else "unknown"
        luck = grades.luck(report.luck, report.usual_luck)
        match, best = self.match, {"n": skill.best_choices, "total": skill.choices}
        was_helped = any(match.states[i].turn == colour for i in judging.not_chosen_alone(match))
        remarks = [
            words(f"played-{grade}-about"),
            words("review-best", **best) if is_graded else "",
            words(f"luck-{luck}-about"),
            words("review-left-out") if was_helped else "",
            words("review-flawless") if skill.choices and not skill.mistakes else "",
        ]
        practise = narrator.about("review-practise", colour, n=len(report.mistakes))
        return {
            "colour": str(colour),
            "verdict": narrator.about(f"played-{grade}", colour),
            "remarks": " ".join(filter(None, remarks)),
            "practise": {"label": practise, "message": messages.Practise(colour=str(colour))}
            if report.mistakes
            else None,
            "mistakes": [_row(colour, *each, narrator) for each in enumerate(report.mistakes)],
        }


def _row(colour: Colour, number: int, mistake: Mistake, narrator: Narrator) -> MistakeRow:
    """It says what was played, and never what was better."""
    rolled, words = mistake.puzzle.rolled, narrator.words
    kept, left = (chance_figure(rolled, mistake.chance - cost, words) for cost in (0, mistake.cost))
    cost = "review-cost-places" if is_for_places(rolled) else "review-cost"
    return {
        "text": wording.way(rolled, mistake.puzzle.mistake, narrator),
        "cost": words("review-cost-little") if kept == left else words(cost, kept=kept, left=left),
        "message": messages.Practise(colour=str(colour), number=number),
    }


def _player(colour: Colour, report: Report, narrator: Narrator) -> PlayerReview:
    return {
        "colour": str(colour),
        "name": narrator.name(colour),
        "skill": grades.skill_word(report.skill.accuracy, report.skill.choices, narrator.words),
        "luck": narrator.words(f"luck-{grades.luck(report.luck, report.usual_luck)}"),
    }
