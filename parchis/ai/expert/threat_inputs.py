"""The inputs that tell what the colours could do to one another."""

from functools import cache

from parchis.engine.board import LAST_ON_CIRCUIT, NEST, SQUARE, START, STEP, Colour
from parchis.engine.layout import Layout
from parchis.engine.rules import CAPTURE_BONUS, EXIT_COUNT, Rules
from parchis.engine.state import Move, State
from parchis.engine.turn import liable_step

from . import inputs
from .features import progress_of
from .inputs import CONTACTS, FAR, NEAR
from .mobility import add_freedom, add_outlook
from .squares import BEFORE, BIT, MENACE, SEEN_AS

_FIVES = {1: 6, 2: 11}
_WITHIN_REACH = [sum(BIT[max(0, step - FAR) : step]) for step in range(LAST_ON_CIRCUIT + 1)]


def of_contact(state: State, racing: tuple[Colour, ...]) -> list[list[int]]:
    """The amount of every contact input, for each of the colours still racing."""
    layout = Layout(state.rules, state.pieces, state.latecomers)
    amounts = [[0] * CONTACTS for _ in state.pieces]
    progress = [0, 0, 0, 0]
    circuit = [0, 0, 0, 0]
    for colour in racing:
        progress[colour] = progress_of(state.pieces[colour])
        a, b, c, d = state.pieces[colour]
        circuit[colour] = BIT[a] | BIT[b] | BIT[c] | BIT[d]
    wait = -racing.index(state.turn)
    for colour, rivals in _rivalries(racing, state.rules.teams):
        ours = amounts[colour]
        leader = menace = 0
        for rival in rivals:
            a, b, c, d = state.pieces[rival]
            ahead = MENACE[rival - colour]
            menace |= ahead[a] | ahead[b] | ahead[c] | ahead[d]
            if progress[rival] > leader:
                leader = progress[rival]
        ours[inputs.LEADER] = leader
        if leader > progress[colour]:
            ours[inputs.TRAILING] = leader - progress[colour]
        ours[inputs.WAIT] = wait % len(racing)
        wait += 1
        walls, posts, runs = add_freedom(state, layout, colour, amounts)
        add_outlook(state, layout, colour, runs, circuit[colour], menace, ours)
        for rival in rivals:
            leads = progress[rival] == leader
            _add_threats(state, layout, colour, rival, circuit[colour], walls, leads, amounts)
            if circuit[rival]:
                _add_posts(posts, rival, circuit[rival], ours, amounts[rival])
        ours[inputs.SHOTS_WITH_ROOM] = ours[inputs.OUR_SHOTS] * ours[inputs.ROOM_FOR_20]
    if state.repeats:
        _add_penalty(state, amounts[state.mover])
    return [amounts[colour] for colour in racing]


@cache
def _rivalries(racing: tuple[Colour, ...], teams: bool) -> list[tuple[Colour, list[Colour]]]:
    allied = Rules(teams=teams).allied
    return [(colour, [other for other in racing if not allied(colour, other)]) for colour in racing]


def _add_posts(
    posts: list[int], prey: Colour, pieces: int, hunting: list[int], hunted: list[int]
) -> None:
    steps = STEP[prey]
    for square in posts:
        post = steps.get(square, NEST)
        if post < LAST_ON_CIRCUIT and (coming := pieces & BEFORE[post]):
            number = coming.bit_count()
            hunted[inputs.TO_PASS] += number
            hunted[inputs.TO_PASS_STAKE] += number * post
            hunting[inputs.LYING_IN_WAIT] += number * post
            if post - coming.bit_length() <= NEAR:
                hunted[inputs.SOON_TO_PASS_STAKE] += post


def _add_threats(
    state: State,
    layout: Layout,
    hunter: Colour,
    prey: Colour,
    hunters: int,
    walls: int,
    prey_leads: bool,
    amounts: list[list[int]],
) -> None:
    """Count what one colour could do to another."""
    rules, hunting, hunted = state.rules, amounts[hunter], amounts[prey]
    nested = state.pieces[hunter][0] == NEST
    targets = SEEN_AS[prey - hunter]

    for step in state.pieces[prey]:
        target = targets[step]
        if not target:
            continue
        behind = hunters & BEFORE[target]
        if behind:
            followers = behind.bit_count()
            hunted[inputs.FOLLOWERS] += followers
            hunted[inputs.FOLLOWERS_STAKE] += followers * step
            hunting[inputs.FOLLOWING] += followers
        if not (behind & _WITHIN_REACH[target] or (nested and target <= NEAR)):
            continue
        in_the_way = walls & BEFORE[target]
        if in_the_way:
            behind &= ~BEFORE[in_the_way.bit_length()]

        square = SQUARE[prey][step]
        sheltered = square in rules.safe or len(layout.occupants[square]) > 1
        window = behind >> target - 1 - FAR if target > FAR else behind << FAR + 1 - target
        shots = _shots(rules.dice, 6 if nested else rules.six_counts)[window >> FAR - NEAR]
        chasers = (window & (1 << FAR - NEAR) - 1).bit_count()
        hunted[inputs.CHASERS] += chasers
        hunted[inputs.CHASERS_STAKE] += chasers * step
        hunting[inputs.CHASING] += chasers
        while window:
            nearest = window.bit_length() - 1
            window ^= 1 << nearest
            hunted[inputs.HUNTED_FROM + FAR * sheltered + nearest] += step + CAPTURE_BONUS
            hunting[inputs.HUNTING_FROM + FAR * sheltered + nearest] += step + CAPTURE_BONUS
        if sheltered:
            hunted[inputs.PINNED] += shots
            hunted[inputs.PINNED_STAKE] += shots * step
            hunting[inputs.PINNING] += shots
            shots = 0
        if nested and target <= NEAR and not in_the_way:
            hunted[inputs.AMBUSHES] += 1
            hunted[inputs.AMBUSHES_STAKE] += step
            if target == START:
                leaving = layout.attempt(hunter, NEST, EXIT_COUNT)
                shots += _FIVES[rules.dice] * (isinstance(leaving, Move) and bool(leaving.captures))
            elif rules.dice == 2 and target <= 7 and not sheltered:
                shots += 2
        if shots:
            stake = shots * step
            hunted[inputs.SHOTS_AT_US] += shots
            hunted[inputs.SHOTS_AT_US_STAKE] += stake
            hunted[inputs.WORST_STAKE] = max(hunted[inputs.WORST_STAKE], stake)
            hunting[inputs.OUR_SHOTS] += shots
            hunting[inputs.OUR_SHOTS_STAKE] += stake
            hunting[inputs.OUR_SHOTS_AT_LEADER] += shots * prey_leads
            if hunter == state.turn:
                hunted[inputs.NEXT_SHOTS_AT_US] += shots
                hunted[inputs.NEXT_SHOTS_AT_US_STAKE] += stake


def _add_penalty(state: State, ours: list[int]) -> None:
    ours[inputs.REPEATS] = 1
    rules = state.rules
    if state.repeats == 2 and rules.third_repeat_ends_turn and (step := liable_step(state)):
        ours[inputs.LIABLE] = 1
        ours[inputs.LIABLE_STAKE] = step


@cache
def _shots(dice: int, six: int) -> list[int]:
    """The shots at a square for each set of pieces close behind it. The top bit is the nearest."""
    faces = (1, 2, 3, 4, 5, six if dice == 1 else 6)
    rolls = [(first, second) for first in faces for second in faces]
    # With one die, the second of these is the roll that a six earns.
    reaches = [
        {first, second, first + second} if dice == 2 else {first, first + second * (first == six)}
        for first, second in rolls
    ]
    hitting = [0]
    for distance in range(NEAR, 0, -1):
        these = sum(1 << index for index, reach in enumerate(reaches) if distance in reach)
        hitting += [others | these for others in hitting]
    return [each.bit_count() for each in hitting]
