"""All that the app holds between messages."""

from functools import cached_property
from typing import TYPE_CHECKING

from .activities.stack import ActivityStack
from .boundary import Effect
from .saved.settings import Settings
from .sliced_task import SlicedTask
from .text import Words
from .world import World

if TYPE_CHECKING:
    from .activities.rater import Rater
    from .activities.review import GameReview
    from .puzzles.practice import Practice


class Context:
    def __init__(self, world: World) -> None:
        self.world = world
        self.settings = Settings()
        self.activities = ActivityStack()
        self.review: GameReview | None = None
        self.practice: Practice | None = None
        self.loading: list[SlicedTask[float, list[Effect]]] = []
        """The opening of a long game while it lasts, and any that waits for it."""

    @cached_property
    def rater(self) -> "Rater":
        from .activities.rater import Rater

        return Rater(self.world)

    @property
    def words(self) -> Words:
        return self.settings.words
