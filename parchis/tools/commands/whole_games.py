"""A game between levels, with every position kept, as a review takes it."""

from random import Random

from parchis.ai.expert.choices import Action
from parchis.ai.levels import best_move
from parchis.engine import Colour, State, move, roll


def play(
    start: State, levels: dict[Colour, str], rng: Random, depth: int | None = None
) -> tuple[list[State], list[Action]]:
    """A level may also be "random"."""
    states: list[State] = [start]
    actions: list[Action] = []
    while (state := states[-1]).turn is not None:
        if state.counts:
            level = levels[state.turn]
            is_random = level == "random"
            made = rng.choice(state.legal) if is_random else best_move(level, state, rng, depth)
            actions.append((made.step, made.spent))
            states.append(move(state, made.step, made.spent).state)
        else:
            actions.append(tuple(rng.randint(1, 6) for _ in range(state.dice)))
            states.append(roll(state, actions[-1]).state)
    return states, actions
