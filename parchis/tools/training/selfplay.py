"""The games that a network learns from, in which it plays every colour."""

from array import array
from dataclasses import replace
from random import Random
from typing import NamedTuple

from parchis.ai.expert import features
from parchis.ai.expert.evaluator import Chances, Evaluator
from parchis.ai.expert.inputs import INPUTS, ON_ROLL
from parchis.ai.expert.network import Network
from parchis.ai.expert.threat_inputs import threat_amounts
from parchis.ai.levels import EXPERT_KNOWS
from parchis.ai.sequences import ROLLS, sequences
from parchis.engine import Colour, Rules, State, opening
from parchis.engine.rules import PRESETS, SWITCHES
from parchis.engine.turn import after_roll

_MOST_SEQUENCES = 60
_OTHER_PRESET = 0.08
_HOUSE_RULES = 0.12
_SWITCH_CHANGED = 0.25
_UNUSUAL_SEATING = {"duel": 0.12, "table": 0.15, "teams": 0}
# `dice` chooses the network, and `exit_all` means nothing in the games that Expert knows.
_DRAWN = {
    name: known
    for name, options, _ in SWITCHES.values()
    if name not in ("dice", "exit_all") and len(known := EXPERT_KNOWS.get(name, options)) > 1
}


class Game(NamedTuple):
    """A game as the learner needs it. Each array runs by position, and then by seat."""

    seats: int
    inputs: "array[int]"
    """Only of the positions that are learned from, as is `scale`."""
    scale: "array[float]"
    chances: "array[float]"
    """Before every roll, as the network that played saw them."""
    luck: "array[float]"
    """What each roll gave beyond the average roll, or zero if that was not measured."""
    won: tuple[bool, ...]
    stride: int
    """The rolls from one position that is learned from to the next."""


def draw_opening(name: str, rng: Random) -> State:
    """A game of the kind that a network is for: mostly its preset, sometimes other rules."""
    preset, _, table = name.rpartition("-")
    rules = PRESETS[preset]
    draw = rng.random()
    if draw < _OTHER_PRESET:
        rules = PRESETS["traditional" if rules.dice == 1 else "fast"]
    elif draw < _OTHER_PRESET + _HOUSE_RULES:
        rules = _with_house_rules(rules, rng)
    rules = replace(rules, teams=table == "teams", play_for_places=False)

    usual, unusual = ((0, 2), (0, 1)) if table == "duel" else ((0, 1, 2, 3), (0, 1, 2))
    seats = unusual if rng.random() < _UNUSUAL_SEATING[table] else usual
    colours = [Colour(seat) for seat in seats]
    return opening(rules, colours, rng.choice(colours))


def _with_house_rules(rules: Rules, rng: Random) -> Rules:
    house = {
        name: rng.choice(options)
        for name, options in _DRAWN.items()
        if rng.random() < _SWITCH_CHANGED
    }
    return Rules.preset(rules.nearest_preset()[0], house)


def play(state: State, network: Network, rng: Random, measure_luck: bool, stride: int) -> Game:
    """A game at depth 1. Measuring its luck means playing out every roll that could have come."""
    evaluator = Evaluator(state, network)
    colours, rolls = evaluator.racing, ROLLS[state.rules.dice]
    game = Game(len(colours), array("h"), array("f"), array("f"), array("f"), (), stride)
    blank = array("h", [0] * INPUTS)
    for index, amount in features.of_rules(state.rules, len(colours)):
        blank[index] = amount

    chances, played = evaluator.chances(state), 0
    while state.turn is not None:
        if played % stride == 0:
            _record(game, state, colours, blank)
        game.chances.extend([chances[colour] for colour in colours])
        rolled = tuple(sorted([rng.randrange(1, 7) for _ in range(state.rules.dice)]))
        luck = [0.0] * len(colours)
        if measure_luck:
            results = {dice: _best(evaluator, state, dice) for dice, _ in rolls}
            for dice, often in rolls:
                share = (dice == rolled) - often / 36
                for seat, colour in enumerate(colours):
                    luck[seat] += share * results[dice][1][colour]
            state, chances = results[rolled]
        else:
            state, chances = _best(evaluator, state, rolled)
        game.luck.extend(luck)
        played += 1
    return game._replace(won=tuple(colour in state.places for colour in colours))


def _best(evaluator: Evaluator, state: State, dice: tuple[int, ...]) -> tuple[State, Chances]:
    player = state.turn
    assert player is not None
    played = sequences(after_roll(state, dice), _MOST_SEQUENCES)
    ends = [(end, evaluator.chances(end)) for end, _ in played]
    return max(ends, key=lambda end: end[1][player])


def _record(game: Game, state: State, colours: tuple[Colour, ...], blank: "array[int]") -> None:
    inputs = game.inputs
    for colour, amounts in zip(colours, threat_amounts(state, colours), strict=True):
        row = len(inputs)
        inputs.extend(blank)
        for other in colours:
            seat = (other - colour) % state.board.arms
            for index, amount in features.of_pieces(seat, state.pieces[other]):
                inputs[row + index] += amount
        row += ON_ROLL if colour == state.mover else 0
        for index, amount in enumerate(amounts):
            inputs[row + index] = amount
    game.scale.append(features.score_scale(state, colours))
