"""Expert at the table: its own moves, and its hints."""

from collections.abc import Generator, Iterator

from parchis.ai.expert import hint, search
from parchis.ai.expert.evaluator import is_for_places
from parchis.ai.sequences import Line
from parchis.app.sliced_task import SlicedTask
from parchis.app.view.chances import chance_figure
from parchis.app.view.move_picker import Advice
from parchis.app.view.narration import Narrator
from parchis.app.world import World
from parchis.engine.state import Move, State
from parchis.engine.turn import after_move

# Seconds. A slow phone thinks less, not longer.
_THINKING = 0.25
_HINTING = 0.6


def think(state: State, world: World) -> SlicedTask[Move, Move]:
    return SlicedTask(search.think(state, world.clock, _THINKING), world.clock)


def advise(state: State, narrator: Narrator, world: World) -> SlicedTask[None, Advice]:
    def work() -> Generator[None, None, Advice]:
        best, line, chances, why = yield from hint.hint(state, world.clock, _HINTING)
        words, (first, *rest) = narrator.words, _routes(state, line, narrator)
        plan = words("hint-best", move=first, n=len(rest), then=words.listed(rest))
        reason = words(f"motive-{why.motive.name}", n=why.number, beside="nothing")
        label = "hint-place" if is_for_places(state) else "hint-chance"
        labels = {
            m: words(label, chance=chance_figure(state, p, words)) for m, p in chances.items()
        }
        return Advice(best, labels, f"{plan} {reason}")

    return SlicedTask(work(), world.clock)


def _routes(state: State, line: Line, narrator: Narrator) -> Iterator[str]:
    """Every move of a line, since the reason is about them all. A partner's may end it."""
    for move in line:
        yield narrator.route(state.mover, move)
        state = after_move(state, move)
