"""Expert's figure for a colour, as a player can read it."""

from parchis.ai.expert.evaluator import is_for_places
from parchis.app.text import Words
from parchis.engine.state import State


def chance_figure(state: State, chance: float, words: Words) -> str:
    """The chance of winning or, in a game for places, the place that can be expected."""
    if is_for_places(state):
        place = 1 + (len(state.colours) - 1) * (1 - chance)
        return words.decimal(place, 2)  # Most moves are within a tenth.
    return words.percent(chance)
