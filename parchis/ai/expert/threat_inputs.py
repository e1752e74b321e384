"""The inputs that tell what the colours could do to one another."""

from functools import cache

from parchis.ai.threats import exit_shots, shots_by_distance
from parchis.engine.board import NEST, Colour
from parchis.engine.layout import Layout
from parchis.engine.rules import CAPTURE_BONUS, Rules
from parchis.engine.state import State
from parchis.engine.turn import liable_step

from . import inputs
from .board import LAST_ON_CIRCUIT, SQUARE, STEP
from .features import progress_of
from .inputs import FAR, NEAR, THREATS
from .mobility import add_mobility, add_next_die
from .squares import BEFORE, BIT, IN_RANGE, SEEN_AS

_WITHIN_REACH = [sum(BIT[max(0, step - FAR) : step]) for step in range(LAST_ON_CIRCUIT + 1)]


def threat_amounts(state: State, racing: tuple[Colour, ...]) -> list[list[int]]:
    """The amount of every threat input, for each of the colours still racing."""
    layout = Layout(state.rules, state.pieces, state.latecomers)
    amounts = [[0] * THREATS for _ in state.pieces]
    progress = [0, 0, 0, 0]
    circuit = [0, 0, 0, 0]
    for colour in racing:
        progress[colour] = progress_of(state.pieces[colour])
        a, b, c, d = state.pieces[colour]
        circuit[colour] = BIT[a] | BIT[b] | BIT[c] | BIT[d]
    wait = -racing.index(state.turn)
    for colour, rivals in _rivalries(racing, state.rules.teams):
        ours = amounts[colour]
        leader = attacked = 0
        for rival in rivals:
            a, b, c, d = state.pieces[rival]
            ahead = IN_RANGE[rival - colour]
            attacked |= ahead[a] | ahead[b] | ahead[c] | ahead[d]
            if progress[rival] > leader:
                leader = progress[rival]
        ours[inputs.LEADER] = leader
        if leader > progress[colour]:
            ours[inputs.TRAILING] = leader - progress[colour]
        ours[inputs.WAIT] = wait % len(racing)
        wait += 1
        walls, shelters, reaches = add_mobility(state, layout, colour, amounts)
        add_next_die(state, layout, colour, reaches, circuit[colour], attacked, ours)
        for rival in rivals:
            leads = progress[rival] == leader
            _add_threats(state, layout, colour, rival, circuit[colour], walls, leads, amounts)
            if circuit[rival]:
                _add_passing(shelters, rival, circuit[rival], ours, amounts[rival])
        ours[inputs.SHOTS_WITH_ROOM] = ours[inputs.OUR_SHOTS] * ours[inputs.ROOM_FOR_20]
    if state.repeats:
        _add_penalty(state, amounts[state.mover])
    return [amounts[colour] for colour in racing]


@cache
def _rivalries(racing: tuple[Colour, ...], teams: bool) -> list[tuple[Colour, list[Colour]]]:
    allied = Rules(teams=teams).allied
    return [(colour, [other for other in racing if not allied(colour, other)]) for colour in racing]


def _add_passing(
    shelters: list[int], victim: Colour, pieces: int, attacking: list[int], attacked: list[int]
) -> None:
    steps = STEP[victim]
    for square in shelters:
        shelter = steps.get(square, NEST)
        if shelter < LAST_ON_CIRCUIT and (coming := pieces & BEFORE[shelter]):
            number = coming.bit_count()
            attacked[inputs.TO_PASS] += number
            attacked[inputs.TO_PASS_STAKE] += number * shelter
            attacking[inputs.TO_BE_PASSED] += number * shelter
            if shelter - coming.bit_length() <= NEAR:
                attacked[inputs.SOON_TO_PASS_STAKE] += shelter


def _add_threats(
    state: State,
    layout: Layout,
    attacker: Colour,
    victim: Colour,
    attackers: int,
    walls: int,
    victim_leads: bool,
    amounts: list[list[int]],
) -> None:
    """Count what one colour could do to another."""
    rules, attacking, attacked = state.rules, amounts[attacker], amounts[victim]
    nested = state.pieces[attacker][0] == NEST
    targets = SEEN_AS[victim - attacker]

    for step in state.pieces[victim]:
        target = targets[step]
        if not target:
            continue
        behind = attackers & BEFORE[target]
        if behind:
            followers = behind.bit_count()
            attacked[inputs.FOLLOWERS] += followers
            attacked[inputs.FOLLOWERS_STAKE] += followers * step
            attacking[inputs.FOLLOWING] += followers
        if not (behind & _WITHIN_REACH[target] or (nested and target <= NEAR)):
            continue
        in_the_way = walls & BEFORE[target]
        if in_the_way:
            behind &= ~BEFORE[in_the_way.bit_length()]

        square = SQUARE[victim][step]
        sheltered = square in rules.safe or len(layout.occupants[square]) > 1
        window = behind >> target - 1 - FAR if target > FAR else behind << FAR + 1 - target
        shots = shots_by_distance(rules.dice, state.six_for(attacker))[window >> FAR - NEAR]
        chasers = (window & (1 << FAR - NEAR) - 1).bit_count()
        attacked[inputs.CHASERS] += chasers
        attacked[inputs.CHASERS_STAKE] += chasers * step
        attacking[inputs.CHASING] += chasers
        while window:
            nearest = window.bit_length() - 1
            window ^= 1 << nearest
            attacked[inputs.ATTACKED_FROM + FAR * sheltered + nearest] += step + CAPTURE_BONUS
            attacking[inputs.ATTACKING_FROM + FAR * sheltered + nearest] += step + CAPTURE_BONUS
        if sheltered:
            attacked[inputs.PINNED] += shots
            attacked[inputs.PINNED_STAKE] += shots * step
            attacking[inputs.PINNING] += shots
            shots = 0
        if nested and target <= NEAR and not in_the_way:
            attacked[inputs.NEAR_RIVAL_START] += 1
            attacked[inputs.NEAR_RIVAL_START_STAKE] += step
            shots += exit_shots(layout, attacker, target, sheltered)
        if shots:
            stake = shots * step
            attacked[inputs.SHOTS_AT_US] += shots
            attacked[inputs.SHOTS_AT_US_STAKE] += stake
            attacked[inputs.WORST_STAKE] = max(attacked[inputs.WORST_STAKE], stake)
            attacking[inputs.OUR_SHOTS] += shots
            attacking[inputs.OUR_SHOTS_STAKE] += stake
            attacking[inputs.OUR_SHOTS_AT_LEADER] += shots * victim_leads
            if attacker == state.turn:
                attacked[inputs.NEXT_SHOTS_AT_US] += shots
                attacked[inputs.NEXT_SHOTS_AT_US_STAKE] += stake


def _add_penalty(state: State, ours: list[int]) -> None:
    ours[inputs.REPEATS] = 1
    rules = state.rules
    if state.repeats == 2 and rules.third_repeat_ends_turn and (step := liable_step(state)):
        ours[inputs.LIABLE] = 1
        ours[inputs.LIABLE_STAKE] = step
