"""Where every piece is, in words."""

from collections import Counter
from collections.abc import Iterable

from parchis.app.boundary import effects
from parchis.app.boundary.dialogs import Whereabouts
from parchis.app.boundary.frame import PieceLabel
from parchis.engine.board import NEST, Colour

from .narration import Narrator
from .scene import Scene, colour_of


def describe(
    narrator: Narrator, scene: Scene, marks: Iterable[PieceLabel] = ()
) -> effects.BoardDescription:
    risks = {(colour_of(mark["piece"]), scene.steps[mark["piece"]]): mark["text"] for mark in marks}
    words, rules = narrator.words, narrator.table.rules
    board, layout = rules.gameboard, scene.layout(rules)

    def group(colour: Colour, step: int, pieces: int) -> str:
        if step in (NEST, board.goal):
            return words("whereabouts-nest" if step == NEST else "whereabouts-goal", n=pieces)
        kind = "barrier" if layout.in_barrier(colour, step) and pieces > 1 else "square"
        risk, place = risks.get((colour, step), ""), narrator.place(colour, step)
        status = "risk" if risk else "safe" if board.square[colour][step] in rules.safe else "open"
        return words(f"whereabouts-{kind}", n=pieces, status=status, risk=risk, **place)

    def player(colour: Colour) -> Whereabouts:
        steps = Counter(step for piece, step in scene.steps.items() if colour_of(piece) == colour)
        name, hue = narrator.name(colour), words(f"setting-colour-{colour}")
        places = words.listed(group(colour, *each) for each in sorted(steps.items(), reverse=True))
        return {
            "colour": str(colour),
            "name": name if name == hue else f"{name} ({hue})",
            "places": words("whereabouts-pieces", groups=places),
            "way": words(
                "whereabouts-way",
                start=board.square[colour][1],
                last=board.square[colour][board.last_on_circuit],
            ),
        }

    seats = sorted(narrator.table.seats, key=lambda seat: seat.colour not in narrator.here)
    return effects.BoardDescription(players=[player(seat.colour) for seat in seats])
