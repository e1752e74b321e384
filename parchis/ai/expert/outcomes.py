"""What a way to play does on the board: the facts that the coach's reasons are made of.

Danger is the exact `threats.shots`, of every rival, so no reason contradicts a mark on the board.
"""

from collections import Counter
from functools import cached_property

from parchis.ai import threats
from parchis.ai.sequences import Line
from parchis.engine.board import NEST, START, Colour
from parchis.engine.layout import Layout
from parchis.engine.moves import followers
from parchis.engine.state import Piece, State
from parchis.engine.turn import after_move

_HELD_UP_WITHIN = 12


class Prospects:
    """A position as one side sees it. Its shots are slow to count, so they wait to be needed."""

    def __init__(self, state: State, colour: Colour) -> None:
        self.state = state
        self.colour = colour
        self._layout = Layout(state.rules, state.pieces, state.latecomers)
        self._rivals = [c for c in state.colours if not state.rules.allied(colour, c)]
        self.own = [Piece(c, step) for c in state.side(colour) for step in state.pieces[c]]
        self.on_the_way = [step for step in state.pieces[colour] if state.board.on_square(step)]

    @cached_property
    def shots(self) -> dict[Colour, Counter[Piece]]:
        return {rival: self._shots_of(rival) for rival in self._rivals}

    @cached_property
    def victims(self) -> dict[Piece, int]:
        """The opposing pieces that the colour's next roll could capture, each with its shots."""
        return {p: n for p, n in self._shots_of(self.colour).items() if p.colour in self._rivals}

    @property
    def threatened(self) -> int:
        return sum(self.state.pieces[colour].count(step) for colour, step in self.victims)

    @property
    def attack(self) -> int:
        return sum(self.victims.values())

    @cached_property
    def expected_loss(self) -> float:
        """In squares, if each rival were to capture whenever a roll allowed it."""
        return sum(shots[p] * p.step for shots in self.shots.values() for p in self.own) / 36

    @property
    def furthest_in_danger(self) -> Piece | None:
        return max(filter(self.is_in_danger, self.own), key=lambda p: p.step, default=None)

    def is_in_danger(self, piece: Piece) -> bool:
        return any(shots[piece] for shots in self.shots.values())

    def exposure(self, rival: Colour) -> int:
        return sum(self.shots[rival][piece] for piece in self.own)

    def square(self, piece: Piece) -> int:
        return self.state.board.square[piece.colour][piece.step]

    def is_on_safe_square(self, piece: Piece) -> bool:
        return self.square(piece) in self.state.rules.safe

    def is_sheltered(self, piece: Piece) -> bool:
        if piece not in self.own or not self.state.board.on_circuit(piece.step):
            return False
        return threats.is_sheltered(self._layout, self.square(piece)) and not self.is_in_danger(
            piece
        )

    def has_barrier(self, piece: Piece) -> bool:
        return self.state.board.on_circuit(piece.step) and self._layout.in_barrier(*piece)

    def held_up(self, piece: Piece) -> int:
        gaps = [
            self.state.board.step[rival].get(self.square(piece), NEST) - step
            for rival in self._rivals
            for step in self.state.pieces[rival]
            if step != NEST
        ]
        return sum(0 < gap <= _HELD_UP_WITHIN for gap in gaps)

    def _shots_of(self, colour: Colour) -> Counter[Piece]:
        has_finished = self.state.turn is None or colour in self.state.places
        return Counter() if has_finished else threats.shots(self.state, colour)


class Outcome:
    """The board before and after a line, and where each moved piece began and ended."""

    def __init__(self, before: Prospects, line: Line) -> None:
        self.before = before
        self.captured = [victim for move in line for victim in move.captures]
        self.journeys: list[tuple[Piece, Piece]] = []
        state = before.state
        for move in line:
            colour = state.mover
            self._travel(Piece(colour, move.step), move.target)
            for _ in range(followers(state, move)):
                self._travel(Piece(colour, NEST), START)
            state = after_move(state, move)
        self.after = Prospects(state, before.colour)
        moved = Counter(start for start, _ in self.journeys)
        self.unmoved = list((Counter(before.own) - moved).elements())

    def _travel(self, piece: Piece, target: int) -> None:
        earlier = next((trip for trip in self.journeys if trip[1] == piece), None)
        if earlier:
            self.journeys.remove(earlier)
        self.journeys.append((earlier[0] if earlier else piece, Piece(piece.colour, target)))
