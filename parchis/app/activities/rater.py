"""Rating the saved games that nobody asked to review, while a dialog that shows ratings is open."""

from collections.abc import Generator, Iterable

from parchis.ai.expert.review import Progress
from parchis.app import downloads
from parchis.app.boundary import Effect, effects, messages
from parchis.app.boundary.storage import ListedGame, SavedGame
from parchis.app.saved import ratings, saved_games, summary
from parchis.app.saved.settings import Settings
from parchis.app.sliced_task import SlicedTask
from parchis.app.view.grades import GRADES
from parchis.app.view.trends import trends
from parchis.app.world import World
from parchis.engine.errors import InputError
from parchis.match.match import Match
from parchis.match.record.faults import RecordError

from . import judging
from .opening import read_saved


class Rater:
    def __init__(self, world: World) -> None:
        self._world = world
        self._tried: set[str] = set()
        """No game is tried twice, so one that cannot be rated or saved holds up no other."""
        self.lacked_expert = False
        self._game: SavedGame | None = None
        self._reading: SlicedTask[float, list[Match]] | None = None
        self._rating: SlicedTask[float, Effect] | None = None

    def waiting(self, games: list[ListedGame]) -> list[str]:
        return [key for key in ratings.unrated(games) if key not in self._tried]

    def trends(self, message: messages.AskTrends, settings: Settings) -> list[Effect]:
        renewed, words = saved_games.upgrade(message.games), settings.words
        waiting, unrated = self.waiting(message.games), ratings.unrated(message.games)
        note = "working" if waiting else "offline" if self.lacked_expert else "unrated"
        shown = effects.Trends(
            grades=[words(f"grade-{grade}") for grade in GRADES],
            people=trends(ratings.performances(message.games, settings), words, message.key),
            note=words(f"trend-{note}", n=len(waiting or unrated)) if unrated else "",
            unrated=waiting[0] if waiting else None,
        )
        return [*renewed, shown]

    def needs(self, message: messages.Rate) -> Iterable[str]:
        read = self._reading.result if self._reading and not message.game else None
        return downloads.for_expert(read[0].opening) if read else ()

    def advance(self, message: messages.Rate) -> list[Effect]:
        """The game is read first, since only then is it known which weights it needs."""
        if game := message.game:
            if not (self._game and self._game["key"] == game["key"]):
                self._game, self._rating = game, None
                self._reading = SlicedTask(_read(game), self._world.clock)
            return [effects.RateOn()]
        if not (self._game and self._reading):
            return []
        if self._reading.result is None:
            self._reading.advance()
        elif not self._reading.result:
            return self._drop()
        else:
            work = _rate(self._game, self._reading.result[0])
            self._rating = self._rating or SlicedTask(work, self._world.clock)
            if rated := self._rating.advance():
                return [*self._drop(), rated]
        return [effects.RateOn()]

    def do_without_expert(self) -> list[Effect]:
        self.lacked_expert = True
        return self._drop()

    def _drop(self) -> list[Effect]:
        if self._game:
            self._tried.add(self._game["key"])
        self._game = self._reading = self._rating = None
        return []


def _read(game: SavedGame) -> Generator[float, None, list[Match]]:
    """Empty if the record is damaged."""
    try:
        return [(yield from read_saved(game))]
    except (RecordError, InputError):
        return []


def _rate(game: SavedGame, match: Match) -> Progress[Effect]:
    here = summary.played_here(game["summary"], match.seated)
    result = yield from judging.reviewing(match, here, briefly=True)
    return effects.SaveRatings(key=game["key"], ratings=judging.ratings(result, here))
