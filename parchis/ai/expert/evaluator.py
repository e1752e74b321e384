"""Each colour's chances, as the network sees them without looking ahead."""

from parchis.engine.board import PIECES, Colour
from parchis.engine.state import State
from parchis.engine.turn import liable_step

from . import odds
from .facts import Facts, Turn, describe
from .inputs import PARTS
from .network import Network, load, scores
from .tables import game_facts, tables_for

Chances = tuple[float, ...]
"""By colour: its chance to win, which partners share. In a game for places it is the share of its
rivals that it can expect to finish ahead of."""

_CACHE_SIZE = 5000


def is_for_places(state: State) -> bool:
    """Whether the game goes on after its first winner."""
    rules = state.rules
    return rules.play_for_places and not rules.teams and len(state.colours) > 2


def network_name(state: State) -> str:
    """The network that judges every position of a game."""
    rules = state.rules
    family = "one-die" if rules.dice == 1 else "two-dice"
    if rules.teams:
        return f"{family}-teams"
    if rules.dice == 2 and rules.pieces_to_win < PIECES:
        family = "sprint"
    elif rules.dice == 2 and rules.stacking:
        family = "parques"
    return f"{family}-{'duel' if len(state.colours) == 2 else 'table'}"


class Evaluator:
    """Judges the positions of one game."""

    def __init__(self, state: State, network: Network | None = None) -> None:
        self._colours = colours = state.colours
        self._sides = list(dict.fromkeys(map(state.side, colours)))
        self._for_places = is_for_places(state)
        self._tables = tables_for(state.rules, len(colours))
        self._network = network or load(network_name(state))
        self._game = self._network.weigh(game_facts(state.rules, len(colours)))
        self._known: dict[tuple[int, ...], int] = {(): 0}

    def chances(self, state: State) -> Chances:
        """The chances in a position with no counts in hand."""
        chances, rivals = [0.0] * len(state.pieces), len(self._colours) - 1
        if self._for_places:
            for ahead, colour in enumerate(state.places):
                chances[colour] = (rivals - ahead) / rivals
        else:
            for colour in state.winners:
                chances[colour] = 1.0
        if state.turn is None:
            return tuple(chances)

        sides = [side for side in self._sides if side[0] not in state.places]
        facts = self.facts(state)
        scored = scores([self._traits(facts, side) for side in sides])
        shares = [0.0] * len(sides)
        if self._for_places:
            odds.share_places(scored, rivals, shares)
        else:
            odds.share_first_place(scored, shares)
        for side, share in zip(sides, shares, strict=True):
            for colour in side:
                chances[colour] = share
        return tuple(chances)

    def facts(self, state: State) -> Facts:
        """The inputs that hold of each part."""
        assert state.turn is not None
        at_stake = state.repeats == 2 and state.rules.third_repeat_ends_turn
        turn = Turn(
            racing=sum([1 << colour for colour in self._colours if colour not in state.places]),
            player=int(state.turn),
            mover=int(state.mover),
            repeats=state.repeats,
            tries=state.tries,
            liable=(at_stake and liable_step(state)) or 0,
        )
        facts: Facts = [[] for _ in range(PARTS * len(state.pieces))]
        describe(self._tables, state.pieces, turn, facts)
        return facts

    def _traits(self, facts: Facts, side: tuple[Colour, ...]) -> int:
        """A search meets positions that are nearly alike, so most parts are known already."""
        total, known = 0, self._known
        for colour in side:
            for part in map(tuple, facts[colour * PARTS : (colour + 1) * PARTS]):
                traits = known.get(part)
                if traits is None:
                    if len(known) == _CACHE_SIZE:
                        known = self._known = {(): 0}
                    units = self._game + self._network.weigh(part)
                    traits = known[part] = self._network.traits(units)
                total += traits
        return total
