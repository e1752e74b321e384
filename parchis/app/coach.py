"""Expert at the table: its own moves, its hints, and the marks of danger."""

from collections.abc import Generator

from parchis.ai import risk
from parchis.ai.expert import evaluator, hint, network, search
from parchis.engine.board import Colour
from parchis.engine.state import Move, State

from .choosing import Advice
from .effects import Json
from .effort import Effort
from .narration import Narrator
from .scene import Scene
from .world import World

# Seconds. A slow phone thinks less, not longer.
_THINKING = 0.25
_HINTING = 0.6


def prepare(state: State) -> None:
    """Load the weights. If the page has yet to fetch them, this fails before anything changes."""
    for name in evaluator.network_names(state):
        network.load(name)


def think(state: State, world: World) -> Effort[Move, Move]:
    prepare(state)
    return Effort(search.think(state, world.clock, _THINKING), world.clock)


def advise(state: State, narrator: Narrator, world: World) -> Effort[None, Advice]:
    def work() -> Generator[None, None, Advice]:
        best, line, chances, why = yield from hint.hint(state, world.clock, _HINTING)
        words, key = narrator.words, f"motive.{why.motive.name}"
        reason = words.counted(key, why.number)
        routes = [narrator.route(state.mover, move) for move in line[:2]]
        plan = routes[0] if len(line) == 1 else words("hint.then", first=routes[0], then=routes[1])
        labels = {move: words("hint.chance", n=words.percent(p)) for move, p in chances.items()}
        return Advice(best, labels, words("hint.best", move=plan, why=reason))

    prepare(state)
    return Effort(work(), world.clock)


def marks(state: State, colour: Colour, scene: Scene, narrator: Narrator) -> list[Json]:
    """The chance that the next rival's roll can capture each piece that is in any danger."""
    return [
        {"piece": scene.leaver(colour, step), "text": narrator.words.percent(chance)}
        for step, chance in risk.capture_risks(state, colour).items()
        if chance
    ]
