"""Which of the network's inputs hold in a position.

Training compiles this very code with Numba, so it keeps to whole numbers, plain loops, and lists
made by `zeros`. A set of counts has bit n for a count of n.
"""

from collections.abc import Sequence
from typing import NamedTuple

from parchis.ai.threats import ONE_DIE_RANGE, RANGE
from parchis.engine.board import COLOURS, NEST, PIECES, START

from . import inputs
from .inputs import (
    ALLY_RANGE,
    CHASED,
    CHASING,
    COUNT_BAND,
    DISTANCE_BAND,
    DISTANCES,
    NESTED,
    OPEN,
    PARTS,
    ROLL_BANDS,
    ROLLS_BAND,
    ROOM_BAND,
    SHELTERED,
    SPARE_BAND,
    STANCES,
    WALL,
    WHOLE,
)
from .tables import SQUARES, Tables

SEATS = len(COLOURS)
ALL_PARTS = SEATS * PARTS
_CROWDED = 1 << SEATS
"""Beside a bit for each colour on a square, when it holds more than one piece."""
_MOST_ROOM = 27
_ALL_SHOTS = 3 * ALL_PARTS

Steps = Sequence[Sequence[int]]
Facts = list[list[int]]
"""By colour times `PARTS`, plus the part. A part that is not there has none."""


class Turn(NamedTuple):
    racing: int
    """A bit for each colour."""
    player: int
    mover: int
    repeats: int
    tries: int
    liable: int
    """The step of the piece that the next roll would send back if it were a repeat, or 0."""


class Field(NamedTuple):
    """The pieces that are out, and the nests that are not empty. Each list runs by part."""

    size: int
    parts: list[int]
    """The first `size` are those that are there."""
    square: list[int]
    """A nest counts as being on its start."""
    stance: list[int]
    room: list[int]
    owners: list[int]
    """By square."""


class Contact(NamedTuple):
    """What the others mean to each part."""

    danger: list[int]
    """The counts that end within one die of a rival."""
    company: list[int]
    """The counts that make a pair."""
    full: list[int]
    """The counts that end on a full square."""
    capturing: list[int]
    """The rolls with which it captures."""
    shots: list[int]
    """Three for each part, as `inputs.SHOTS` lists them."""
    far_chasers: list[int]


def zeros(size: int) -> list[int]:
    return [0] * size


def describe(tables: Tables, pieces: Steps, turn: Turn, facts: Facts) -> None:
    """Add the inputs that hold of each part, in a position with no counts in hand."""
    wait, racing = zeros(SEATS), 0
    for seat in range(SEATS):
        colour = (turn.player + seat) % SEATS
        if turn.racing >> colour & 1:
            wait[colour] = racing
            racing += 1
    wait[turn.mover] = 0

    field = Field(
        0, zeros(ALL_PARTS), zeros(ALL_PARTS), zeros(ALL_PARTS), zeros(ALL_PARTS), zeros(SQUARES)
    )
    field = _set_out(tables, pieces, turn.racing, field)
    _measure_room(tables, field)
    contact = Contact(
        zeros(ALL_PARTS),
        zeros(ALL_PARTS),
        zeros(ALL_PARTS),
        zeros(ALL_PARTS),
        zeros(_ALL_SHOTS),
        zeros(ALL_PARTS),
    )
    _meet(tables, pieces, field, wait, contact, facts)
    for colour in range(SEATS):
        if turn.racing >> colour & 1:
            order = inputs.TURN + inputs.FIRST_TURN[racing] + wait[colour]
            _add_parts(tables, pieces[colour], colour, order, field, contact, facts)
            _add_next_roll(tables, pieces[colour], colour, field, contact, facts)
    _add_turn(pieces[turn.mover], turn, facts)


def _set_out(tables: Tables, pieces: Steps, racing: int, field: Field) -> Field:
    size, parts, squares, stances, room, owners = field
    for colour in range(SEATS):
        if not racing >> colour & 1:
            continue
        steps, route = pieces[colour], tables.square[colour]
        for rank in range(PIECES):
            step, part = steps[rank], colour * PARTS + rank
            if step == NEST and not rank:
                squares[part], stances[part] = route[START], NESTED
            elif NEST < step < tables.goal:
                squares[part] = square = route[step]
                owners[square] |= 1 << colour | (_CROWDED if owners[square] else 0)
            else:
                continue
            parts[size] = part
            size += 1
    for part in parts[:size]:
        square = squares[part]
        if stances[part] == NESTED:
            continue
        if owners[square] & _CROWDED and not tables.stacking:
            is_pair = not owners[square] & ~(_CROWDED | tables.allies[part // PARTS])
            blocks = tables.barriers_block if is_pair else tables.bridges_block
            stances[part] = WALL if blocks else SHELTERED
        elif tables.safe[square]:
            stances[part] = SHELTERED
    return Field(size, parts, squares, stances, room, owners)


def _measure_room(tables: Tables, field: Field) -> None:
    """A nest with a wall on its start has a room of -1."""
    size, parts, squares, stances, room, _ = field
    for part in parts[:size]:
        room[part] = tables.goal - tables.step[part // PARTS][squares[part]]
    for wall in parts[:size]:
        if stances[wall] != WALL:
            continue
        for part in parts[:size]:
            route = tables.step[part // PARTS]
            distance = route[squares[wall]] - route[squares[part]]
            if 0 < distance <= room[part] or (not distance and stances[part] == NESTED):
                room[part] = distance - 1


def _meet(
    tables: Tables, pieces: Steps, field: Field, wait: list[int], contact: Contact, facts: Facts
) -> None:
    """Look from each part at all those ahead of it on its route."""
    size, parts, squares, stances, room, owners = field
    danger, company, full, capturing, shots, far_chasers = contact
    hits, hit_by = zeros(ALL_PARTS), zeros(ALL_PARTS)
    present, horizon = parts[:size], tables.horizon
    for part in present:
        colour, stance, own = part // PARTS, stances[part], facts[part]
        route, allies = tables.step[colour], tables.allies[colour]
        step, far_quarry = route[squares[part]], 0
        runs = tables.runs[2 if stance == NESTED else 1 if pieces[colour][0] == NEST else 0]
        for other in present:
            distance = route[squares[other]] - step
            if distance < 0:
                continue
            ahead, owner = stances[other], other // PARTS
            if allies >> owner & 1:
                if distance > ALLY_RANGE or ahead == NESTED:
                    continue
                if distance:
                    own.append(inputs.ALLY_AHEAD + distance - 1)
                    facts[other].append(inputs.ALLY_BEHIND + distance - 1)
                    if not tables.stacking:
                        company[part] |= 1 << distance
                        if owners[squares[other]] & _CROWDED:
                            full[part] |= 1 << distance
                continue
            if distance > horizon:
                far_quarry += 1
                far_chasers[other] += 1
                continue
            band = DISTANCE_BAND[distance]
            own.append(CHASING + ahead * DISTANCES + band)
            facts[other].append(CHASED + stance * DISTANCES + band)
            if distance > RANGE or ahead == NESTED:
                continue

            square = squares[other]
            danger[part] |= (2 << min(ONE_DIE_RANGE, room[other])) - 2 << distance
            if stance != NESTED:
                danger[other] |= (2 << min(ONE_DIE_RANGE, room[part])) - 1 >> distance
            if owners[square] & _CROWDED and not tables.stacking:
                full[part] |= 1 << distance
            if stance == NESTED and not distance:
                if not _exit_captures(tables, allies, owners[square], owner):
                    continue
            elif ahead != OPEN or distance > room[part]:
                continue
            if hit_by[other] != colour:
                hit_by[other], hits[other] = colour, 0
            when = 0 if not wait[colour] else 1 if wait[colour] < wait[owner] else 2
            shots[3 * other + when] += (runs[distance] & ~hits[other]).bit_count()
            hits[other] |= runs[distance]
            capturing[part] |= runs[distance]
        if far_quarry:
            own.append(inputs.FAR_QUARRY + COUNT_BAND[far_quarry])


def _exit_captures(tables: Tables, allies: int, owners: int, victim: int) -> bool:
    """Of two different rivals on a start, either is taken to have come last."""
    is_mixed = owners & ~(_CROWDED | tables.allies[victim]) != 0
    if tables.exit_always_captures:
        return is_mixed or tables.stacking or not owners & _CROWDED
    return is_mixed and (
        tables.exit_captures_in_crowd or (tables.exit_squashes and owners & allies != 0)
    )


def _add_parts(
    tables: Tables,
    steps: Sequence[int],
    colour: int,
    order: int,
    field: Field,
    contact: Contact,
    facts: Facts,
) -> None:
    """Where each of a colour's parts stands, and what threatens it."""
    _, _, squares, stances, room, owners = field
    shots, far_chasers = contact.shots, contact.far_chasers
    tally = inputs.TALLY
    for step in steps:
        tally += PARTS if step == NEST else 1 if step == tables.goal else 0
    whole = facts[colour * PARTS + WHOLE]
    whole.append(order)
    whole.append(tally)
    for rank in range(PIECES):
        step, part = steps[rank], colour * PARTS + rank
        usual, more_arms = tables.usual_step[step], tables.more_arms[step]
        if rank >= PIECES - tables.needed:
            whole.append(inputs.NEEDED_STEP + usual)
            if more_arms:
                whole.append(inputs.NEEDED_MORE_ARMS + more_arms - 1)
        if not squares[part]:
            continue
        own, in_company = facts[part], owners[squares[part]] >> SEATS
        own.append(order)
        own.append(tally)
        own.append(inputs.STEP + usual)
        own.append(inputs.RANK + rank)
        own.append(inputs.STANCE + STANCES * in_company + stances[part])
        own.append(inputs.ROOM + ROOM_BAND[max(0, room[part])])
        if more_arms:
            own.append(inputs.MORE_ARMS + more_arms - 1)
        if far_chasers[part]:
            own.append(inputs.FAR_CHASERS + COUNT_BAND[far_chasers[part]])
        for when in range(3):
            if shots[3 * part + when]:
                own.append(inputs.SHOTS + when * ROLL_BANDS + ROLLS_BAND[shots[3 * part + when]])


def _add_next_roll(
    tables: Tables, steps: Sequence[int], colour: int, field: Field, contact: Contact, facts: Facts
) -> None:
    """What the faces of a die would offer a colour, or force on it."""
    stances, room, first = field.stance, field.room, colour * PARTS
    waiting = 1 if steps[0] == NEST else 0
    faces, playable = tables.faces[waiting], zeros(PIECES)
    by_any = tables.exit_faces if waiting and room[first] >= 0 else 0
    free = by_any
    by_several = capturing = finishing = most_room = spare_room = previous = 0
    for rank in range(PIECES):
        step, part = steps[rank], first + rank
        capturing |= contact.capturing[part]
        if not NEST < step < tables.goal:
            continue
        reach = min(room[part], _MOST_ROOM)
        these = faces & (2 << reach) - 1 & ~contact.full[part]
        playable[rank] = these
        sheltering = these & (tables.safe_ahead[step] | contact.company[part])
        harmless = sheltering | these & ~contact.danger[part]
        facts[part].append(inputs.SHELTERING_FACES + sheltering.bit_count())
        facts[part].append(inputs.HARMLESS_FACES + harmless.bit_count())
        if step != previous:
            by_several |= by_any & these
            by_any |= these
        previous = step
        most_room = max(most_room, reach)
        if stances[part] != WALL:
            spare_room += reach
            free |= harmless if stances[part] == OPEN else sheltering
        if step + reach == tables.goal and reach <= RANGE:
            finishing |= tables.runs[waiting][reach]
    for rank in range(PIECES):
        forcing = playable[rank] & ~(free | by_several)
        if forcing:
            facts[first + rank].append(inputs.FORCING_FACES + forcing.bit_count())

    whole = facts[first + WHOLE]
    whole.append(inputs.MOST_ROOM + ROOM_BAND[most_room])
    whole.append(inputs.SPARE_ROOM + SPARE_BAND[spare_room])
    whole.append(inputs.COSTLY_FACES + (by_any & ~free).bit_count())
    whole.append(inputs.LOST_FACES + (faces & ~by_any).bit_count())
    whole.append(inputs.CAPTURING_ROLLS + ROLLS_BAND[capturing.bit_count()])
    whole.append(inputs.FINISHING_ROLLS + ROLLS_BAND[finishing.bit_count()])


def _add_turn(steps: Sequence[int], turn: Turn, facts: Facts) -> None:
    first = turn.mover * PARTS
    if turn.repeats:
        facts[first + WHOLE].append(inputs.REPEATS + min(turn.repeats, 2) - 1)
    if turn.tries:
        facts[first + WHOLE].append(inputs.TRIES + min(turn.tries, 2) - 1)
    for rank in range(PIECES):
        if turn.liable and steps[rank] == turn.liable:
            facts[first + rank].append(inputs.LIABLE)
            break
