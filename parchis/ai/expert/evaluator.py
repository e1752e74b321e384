"""Each colour's chance of winning, as the network sees it without looking ahead."""

from parchis.engine.board import Colour, Pieces
from parchis.engine.state import State

from .board import BOARD
from .features import of_rules, score_scale
from .inputs import ON_ROLL, THREATS
from .network import ONE, Network, load
from .threat_inputs import threat_amounts

Chances = tuple[float, ...]
"""Indexed by colour. Partners both hold their team's chance, and a colour out of the race 0."""


def racing(state: State) -> tuple[Colour, ...]:
    return tuple(colour for colour in state.colours if colour not in state.places)


def network_name(state: State) -> str:
    """The network that judges a position. It changes only when a colour takes a place."""
    dice = "one-die" if state.rules.dice == 1 else "two-dice"
    table = "teams" if state.rules.teams else "duel" if len(racing(state)) == 2 else "table"
    return f"{dice}-{table}"


def network_names(state: State) -> tuple[str, ...]:
    """Every network that a game can need from this position on."""
    name = network_name(state)
    if state.rules.play_for_places and name.endswith("table"):
        return name, name.replace("table", "duel")
    return (name,)


class Evaluator:
    """Judges the race for the next place to be taken, from one position of a game onward."""

    def __init__(self, state: State, network: Network | None = None) -> None:
        self.racing = racing(state)
        self._placed = len(state.places)
        network = network or load(network_name(state))
        rules = network.weigh(of_rules(state.rules, len(self.racing)))
        self._seats = {
            colour: [
                _Seat(network, rules, self.racing, colour, on_roll) for on_roll in (False, True)
            ]
            for colour in self.racing
        }

    def is_settled(self, state: State) -> bool:
        return len(state.places) > self._placed

    def chances(self, state: State) -> Chances:
        """The chances in a position with no counts in hand."""
        if self.is_settled(state):
            winner = state.places[self._placed]
            return tuple(float(state.rules.allied(winner, colour)) for colour in BOARD.colours)
        scores, scale = self._scores(state), score_scale(state, self.racing)
        if state.rules.teams:
            sides = [scores[0] + scores[2], scores[1] + scores[3]]
            return _shares(sides, scale, BOARD.colours[:2])[:2] * 2
        return _shares(scores, scale, self.racing)

    def _scores(self, state: State) -> list[int]:
        mover, threats = state.mover, threat_amounts(state, self.racing)
        return [
            self._seats[colour][colour == mover].score(state.pieces, amounts)
            for colour, amounts in zip(self.racing, threats, strict=True)
        ]


class _Seat:
    """The network's units for one colour.

    A search sees many positions that are nearly alike, so it adds only what differs from the last.
    Whole numbers leave no trace of the order in which that happened.
    """

    def __init__(
        self,
        network: Network,
        rules: int,
        racing: tuple[Colour, ...],
        colour: Colour,
        on_roll: bool,
    ) -> None:
        first = ON_ROLL if on_roll else 0
        self._network = network
        self._racing = racing
        self._colour = colour
        self._rows = network.rows[first : first + THREATS]
        self._units = rules
        self._amounts = [0] * THREATS
        self._pieces: Pieces = ((), (), (), ())
        self._weighed = [0, 0, 0, 0]

    def score(self, pieces: Pieces, amounts: list[int]) -> int:
        units, weighed = self._units, self._weighed
        for other in self._racing:
            if pieces[other] != self._pieces[other]:
                units -= weighed[other]
                weighed[other] = self._network.weigh_pieces(
                    (other - self._colour) % 4, pieces[other]
                )
                units += weighed[other]
        for row, now, before in zip(self._rows, amounts, self._amounts, strict=True):
            if now != before:
                units += row * (now - before)
        self._units, self._pieces, self._amounts = units, pieces, amounts
        return self._network.score(units)


def _shares(scores: list[int], scale: float, colours: tuple[Colour, ...]) -> Chances:
    """The softmax of the scores, without `math.exp` or `sum`, which differ between platforms."""
    best = max(scores)
    shares = [0.0, 0.0, 0.0, 0.0]
    for colour, each in zip(colours, scores, strict=True):
        x = (best - each) * scale / (16 * ONE)
        power = 1 + x * (1 + x * (1 / 2 + x / 6))
        for _ in range(4):
            power *= power
        shares[colour] = 1 / power
    yellow, blue, red, green = shares
    total = yellow + blue + red + green
    return (yellow / total, blue / total, red / total, green / total)
