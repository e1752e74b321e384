"""The inputs that tell how freely a colour can move, and what its next die could do for it."""

from parchis.engine.board import NEST, START, Colour
from parchis.engine.layout import Layout
from parchis.engine.rules import CAPTURE_BONUS, EXIT_COUNT, GOAL_BONUS
from parchis.engine.state import State

from . import inputs
from .board import GOAL, LAST_ON_CIRCUIT, SQUARE, STEP
from .inputs import FAR
from .squares import BIT, bits_of

Reaches = list[tuple[int, int]]
"""For each piece that is out, rearmost first: its step, and how far it can go, up to `FAR`."""


def add_mobility(
    state: State, layout: Layout, colour: Colour, amounts: list[list[int]]
) -> tuple[int, list[int], Reaches]:
    """Count the walls in a colour's way, and the room that they leave.

    It returns those walls as bits, the squares on which the colour can wait in shelter for a rival
    to pass, and its reaches.
    """
    ours, route, rules = amounts[colour], SQUARE[colour], state.rules
    walls, bits, shelters, reaches = [], 0, [], []
    for square in layout.walls:
        if wall := STEP[colour].get(square):
            walls.append(wall)
            bits |= BIT[wall]
    if state.pieces[colour][0] == NEST:
        shelters.append(route[START])
    for step in state.pieces[colour]:
        if step == GOAL:
            break
        wall = GOAL + 1
        for candidate in walls:
            if step < candidate < wall:
                wall = candidate
        if wall <= GOAL and (step != NEST or wall == START):
            owner = layout.occupants[route[wall]][0]
            _add_block(step, wall, ours, None if rules.allied(colour, owner) else amounts[owner])
        if step == NEST:
            continue
        room = wall - step - 1
        if room > ours[inputs.MOBILITY]:
            ours[inputs.MOBILITY] = room if room < 7 else 7
        if room > FAR:
            room = FAR
        reaches.append((step, room))
        if step > LAST_ON_CIRCUIT:
            continue
        square = route[step]
        if square in layout.walls:
            ours[inputs.BARRIERS] += 1
        elif square in rules.safe:
            ours[inputs.SPARE_STEPS] += room
        else:
            ours[inputs.SPARE_STEPS] += room
            ours[inputs.FREE_STEPS] += room
            ours[inputs.IN_THE_OPEN] += 1
            ours[inputs.IN_THE_OPEN_STAKE] += step
            continue
        if step < LAST_ON_CIRCUIT:
            shelters.append(square)
    return bits, shelters, reaches


def _add_block(step: int, wall: int, ours: list[int], theirs: list[int] | None) -> None:
    distance = wall - step
    if theirs is None:
        ours[inputs.SELF_BLOCKED] += max(0, 7 - distance)
    elif step == NEST:
        ours[inputs.SHUT_IN] += 1
        theirs[inputs.SHUTTING_IN] += 1
    else:
        tight, loose = max(0, 7 - distance), max(0, 17 - distance)
        ours[inputs.BLOCKED] += tight
        ours[inputs.NEARLY_BLOCKED] += loose
        ours[inputs.WALLED_IN] += 1
        theirs[inputs.BLOCKING] += tight
        theirs[inputs.NEARLY_BLOCKING] += loose
        theirs[inputs.WALLING_IN] += 1


def add_next_die(
    state: State,
    layout: Layout,
    colour: Colour,
    reaches: Reaches,
    own: int,
    attacked: int,
    ours: list[int],
) -> None:
    """Count the faces of a die by what they allow. In a set of faces, bit n is a count of n + 1."""
    route, safe = SQUARE[colour], state.rules.safe
    sheltered = bits_of(safe) | own
    danger = attacked & ~sheltered
    faces = 0b11111 | 1 << state.six_for(colour) - 1
    unbroken = unforced = idle = (state.pieces[colour][0] == NEST) << EXIT_COUNT - 1
    playable = pairing = longest = 0
    for step, room in reaches:
        if room > longest:
            longest = room
        these = faces & (1 << room) - 1
        harmless = these & ~(danger >> step)
        playable |= these
        unforced |= harmless
        pairing |= these & own >> step
        if step <= LAST_ON_CIRCUIT and route[step] in layout.walls:
            continue
        unbroken |= these
        if route[step] in safe:
            continue
        idle |= harmless
        if shelters := (these & sheltered >> step).bit_count():
            ours[inputs.SHELTERS] += shelters
            ours[inputs.SHELTERS_STAKE] += shelters * step
        if attacked >> step - 1 & 1:
            ours[inputs.ESCAPES] += harmless.bit_count()
            ours[inputs.ESCAPES_STAKE] += harmless.bit_count() * step
    ours[inputs.PAIRINGS] = pairing.bit_count()
    ours[inputs.BREAKS] = (playable & ~unbroken).bit_count()
    ours[inputs.IDLE] = idle.bit_count()
    ours[inputs.ROOM_FOR_20] = longest >= CAPTURE_BONUS
    ours[inputs.ROOM_FOR_10] = longest >= GOAL_BONUS
    if forced := playable & ~unforced:
        ours[inputs.FORCED] = forced.bit_count()
        # The rearmost piece that can take a count has the least to lose by it.
        for step, room in reaches:
            ours[inputs.FORCED_STAKE] += (forced & (1 << room) - 1).bit_count() * step
            forced = forced >> room << room
