"""The evaluator of release 26fd481's Expert, compiled, for `one-die` and `two-dice` alone.

It is a fixed rival, so nothing here may change. That release's docs explain its inputs.
"""

import subprocess
import zlib

import numpy as np
from numba import float64, int32, int64, uint64

from parchis.ai.threats import reach
from parchis.engine import Rules
from parchis.engine.board import USUAL_BOARD
from parchis.tools.build.node import ROOT
from parchis.tools.compiled.jit import inner, scratch
from parchis.tools.compiled.turn import liable_step

RELEASE = "26fd481"
SCALES = []


def _inputs(*scales, each=1):
    first = len(SCALES)
    SCALES.extend(scale for scale in scales for _ in range(each))
    return range(first, len(SCALES), each)


# An input with two scales has its stake next to it.
SHOTS_AT_US, _, NEXT_SHOTS_AT_US, _, WORST_STAKE = _inputs(5, 150, 5, 150, 150)
PINNED, _, CHASERS, _, FOLLOWERS, _ = _inputs(12, 350, 2, 50, 4, 150)
NEAR_RIVAL_START, _, TO_PASS, _, SOON_TO_PASS_STAKE = _inputs(1, 40, 4, 150, 60)
OUR_SHOTS, _, OUR_SHOTS_AT_LEADER = _inputs(5, 150, 5)
PINNING, CHASING, FOLLOWING, TO_BE_PASSED = _inputs(12, 2, 4, 150)
BLOCKED, _, _, BLOCKING, _, _ = _inputs(3, 10, 1, 3, 10, 1)
SELF_BLOCKED, SHUT_IN, SHUTTING_IN, BARRIERS, IN_THE_OPEN, _ = _inputs(4, 1, 1, 1, 1, 40)
MOBILITY, SPARE_STEPS, FREE_STEPS, LEADER, TRAILING, WAIT = _inputs(6, 30, 24, 120, 40, 2)
REPEATS, LIABLE, _ = _inputs(1, 1, 30)
ATTACKED_FROM, ATTACKING_FROM = _inputs(40, 40, each=48)
ESCAPES, _, SHELTERS, _, PAIRINGS, FORCED, FORCED_STAKE = _inputs(3, 100, 2, 60, 1, 2, 60)
BREAKS, IDLE, ROOM_FOR_20, ROOM_FOR_10, SHOTS_WITH_ROOM = _inputs(3, 5, 1, 1, 5)
THREATS = len(SCALES)
SCALES *= 2
(OWN_STEP,) = _inputs(1, each=73)
OWN_NESTED, OWN_HOME, OWN_RACING = _inputs(1, 1, 1, each=5)
OWN_PROGRESS, OWN_REARMOST, OWN_SQUARES = _inputs(60, 25, 100)
OWN_IN_COLUMN, OWN_WAYS_HOME, OWN_SPREAD = _inputs(1, 1, 25)
OTHER_ZONE, _, _ = _inputs(2, 2, 2, each=11)
OTHER_PROGRESS, _, _, BIAS = _inputs(100, 100, 100, 1)
SCALES += [1] * (472 - len(SCALES))

GOAL, LAST, NEAR, FAR, MOST_UNITS = 72, 64, 12, 24, 384
ALL_THREATS = 4 * THREATS
ZONE = np.array([0, *(1 + step // 8 for step in range(LAST)), *[9] * 7, 10])
WORTH = np.array([0, *(12 + min(step, LAST + 1) for step in range(1, GOAL)), 88])
BIT = np.array([1 << step - 1 if 0 < step < LAST else 0 for step in range(GOAL + 1)])
BEFORE = np.array([BIT[:step].sum() for step in range(LAST + 1)])
SEEN_AS = np.array(
    [[USUAL_BOARD.step[0].get(n, 0) * (n <= 68) for n in route] for route in USUAL_BOARD.square]
)
IN_RANGE = np.array(
    [
        [
            sum(1 << int(n) - 1 for n in steps[at + 1 : at + 8] if n) * (0 < at <= LAST)
            for at in range(73)
        ]
        for steps in SEEN_AS
    ],
    np.uint64,
).view(np.int64)
SAFE = sum(1 << n - 1 for at, n in USUAL_BOARD.step[0].items() if at in Rules().safe) - (1 << 64)
RUNS = np.array([reach(Rules(**r)).free for r in ({"six_counts": 6}, {}, {"dice": 2})])


def network(name):
    """Its weights, as a record with a row for each input."""
    path = f"{RELEASE}:parchis/ai/expert/weights/{name}.bin"
    raw = zlib.decompress(subprocess.check_output(["git", "show", path], cwd=ROOT))
    gains = [[max(1, (512 + scale // 2) // scale)] for scale in SCALES]
    rows = (np.frombuffer(raw, "<u2").reshape(len(SCALES), -1).astype(int) - 32768) * gains
    record = np.zeros(1, [("rows", "i4", rows.shape)])
    record["rows"] = rows
    return record[0]


@inner
def _down(bits, places):
    return int64(uint64(bits) >> uint64(places)) if places < 64 else 0


@inner
def _length(bits):
    for shift in (1, 2, 4, 8, 16, 32):
        bits |= bits >> shift
    return bits.bit_count()


@inner
def _staked(amounts, index, number, step):
    amounts[index] += number
    amounts[index + 1] += number * step


@inner
def evaluate(game, net, state, chances):
    for colour in range(len(chances)):
        chances[colour] = state.turn < 0 and colour == state.places[1]
    if state.turn < 0:
        return
    amounts, progress = scratch(ALL_THREATS, int64), scratch(4, int64)
    _threats(game, state, progress, amounts)
    scores, best = scratch(4, float64), -np.inf
    for colour in range(4):
        if game.seated >> colour & 1:
            scores[colour] = _score(game, net, state, colour, progress, amounts[colour * THREATS :])
            best = max(best, scores[colour])
    scale, total = 0.4 + 140 / (4 * 88 - max(progress) + 40), 0.0
    for colour in range(4):
        if game.seated >> colour & 1:
            x = (best - scores[colour]) * scale / (16 << 23)
            chances[colour] = 1 + x * (1 + x * (1 / 2 + x / 6))
            for _ in range(4):
                chances[colour] *= chances[colour]
            chances[colour] = 1 / chances[colour]
            total += chances[colour]
    for colour in range(4):
        chances[colour] /= total


@inner
def _add(net, units, index, amount):
    if amount:
        row, times = net.rows[index], int32(amount)
        for unit in range(len(row)):
            units[unit] += row[unit] * times


@inner
def _score(game, net, state, colour, progress, amounts):
    units, steps = scratch(MOST_UNITS, int32), state.pieces[colour]
    for index in range(THREATS):
        _add(net, units, index + THREATS * (colour == state.turn), amounts[index])
    nested = home = racing = squares = column = ways = rear = front = previous = 0
    for step in steps:
        _add(net, units, OWN_STEP + step, 1)
        nested, home, squares = nested + (step == 0), home + (step == GOAL), squares + step * step
        if 0 < step <= LAST:
            racing, rear, front = racing + 1, rear if rear else step, step
        elif LAST < step < GOAL:
            column, ways = column + 1, ways + (step != previous)
        previous = step
    for index in (BIAS, OWN_NESTED + nested, OWN_HOME + home, OWN_RACING + racing):
        _add(net, units, index, 1)
    own = (progress[colour], int64(steps[0]), squares // 32, column, ways, front - rear)
    for index in range(len(own)):
        _add(net, units, OWN_PROGRESS + index, own[index])
    for seat in range(3):
        other = (colour + seat + 1) % 4
        if game.seated >> other & 1:
            _add(net, units, OTHER_PROGRESS + seat, progress[other])
            for step in state.pieces[other]:
                _add(net, units, OTHER_ZONE + 11 * seat + ZONE[step], 1)
    half, score = net.rows.shape[1] // 2, 0
    for unit in range(half):
        score += max(0, units[half + unit]) - max(0, units[unit])
    return score


@inner
def _threats(game, state, progress, amounts):
    circuit, there = scratch(4, int64), scratch(128, int64)
    for colour in range(4):
        for step in state.pieces[colour]:
            progress[colour] += WORTH[step]
            circuit[colour] |= BIT[step]
            if 0 < step < GOAL:
                there[game.square[colour, step]] = 8 * there[game.square[colour, step]] + colour + 1
    wait = -(game.seated & (1 << state.turn) - 1).bit_count()
    for colour in range(4):
        if not game.seated >> colour & 1:
            continue
        ours, leader, attacked = amounts[colour * THREATS :], 0, 0
        for rival in range(4):
            if rival != colour:
                leader = max(leader, progress[rival])
                for step in state.pieces[rival]:
                    attacked |= IN_RANGE[rival - colour, step]
        ours[LEADER], ours[TRAILING] = leader, max(0, leader - progress[colour])
        ours[WAIT], wait = wait % game.seated.bit_count(), wait + 1
        rooms = scratch(4, int64)
        walls = _mobility(game, state, there, colour, amounts, rooms)
        _next_die(game, state, there, colour, rooms, circuit[colour], attacked, ours)
        for rival in range(4):
            if rival != colour and game.seated >> rival & 1:
                theirs, leads = amounts[rival * THREATS :], progress[rival] == leader
                _attack(
                    game, state, there, colour, rival, circuit[colour], walls, leads, ours, theirs
                )
                _passing(game, state, there, colour, rival, circuit[rival], ours, theirs)
        ours[SHOTS_WITH_ROOM] = ours[OUR_SHOTS] * ours[ROOM_FOR_20]
    if state.repeats:
        amounts[state.turn * THREATS + REPEATS] = 1
        if state.repeats == 2 and liable_step(game, state):
            _staked(amounts, state.turn * THREATS + LIABLE, 1, liable_step(game, state))


@inner
def _is_wall(occupants):
    return occupants > 8 and occupants // 8 == occupants % 8


@inner
def _mobility(game, state, there, colour, amounts, rooms):
    ours, walls, found, bits = amounts[colour * THREATS :], scratch(16, int64), 0, 0
    for other in range(4):
        for step in state.pieces[other]:
            wall = game.step[colour, game.square[other, step]]
            if wall and _is_wall(there[game.square[other, step]]):
                walls[found], found, bits = wall, found + 1, bits | BIT[wall]
    for rank in range(4):
        step, wall = state.pieces[colour, rank], GOAL + 1
        if step == GOAL:
            break
        for each in walls[:found]:
            wall = each if step < each < wall else wall
        if wall <= GOAL and (step or wall == 1):
            owner = there[game.square[colour, wall]] % 8 - 1
            block = (max(0, 7 - wall + step), max(0, 17 - wall + step), 1)
            if owner == colour:
                ours[SELF_BLOCKED] += block[0]
            elif not step:
                ours[SHUT_IN] += 1
                amounts[owner * THREATS + SHUTTING_IN] += 1
            else:
                for index in range(3):
                    ours[BLOCKED + index] += block[index]
                    amounts[owner * THREATS + BLOCKING + index] += block[index]
        if not step:
            continue
        rooms[rank] = room = min(FAR, wall - step - 1)
        ours[MOBILITY] = max(ours[MOBILITY], min(room, 7))
        if step <= LAST and _is_wall(there[game.square[colour, step]]):
            ours[BARRIERS] += 1
        elif step <= LAST:
            ours[SPARE_STEPS] += room
            if not game.safe[game.square[colour, step]]:
                ours[FREE_STEPS] += room
                _staked(ours, IN_THE_OPEN, 1, step)
    return bits


@inner
def _next_die(game, state, there, colour, rooms, own, attacked, ours):
    steps, sheltered = state.pieces[colour], SAFE | own
    faces = 0b11111 | 1 << (6 if game.dice == 1 and steps[0] else 5)
    unbroken = unforced = idle = 0 if steps[0] else 16
    playable = pairing = 0
    for rank in range(4):
        step = steps[rank]
        these = faces & (1 << rooms[rank]) - 1
        harmless = these & ~_down(attacked & ~sheltered, step)
        playable, unforced = playable | these, unforced | harmless
        pairing |= these & _down(own, step)
        if not these or (step <= LAST and _is_wall(there[game.square[colour, step]])):
            continue
        unbroken |= these
        if step <= LAST and game.safe[game.square[colour, step]]:
            continue
        idle |= harmless
        _staked(ours, SHELTERS, (these & _down(sheltered, step)).bit_count(), step)
        if _down(attacked, step - 1) & 1:
            _staked(ours, ESCAPES, harmless.bit_count(), step)
    ours[PAIRINGS], ours[IDLE] = pairing.bit_count(), idle.bit_count()
    ours[BREAKS] = (playable & ~unbroken).bit_count()
    ours[ROOM_FOR_20], ours[ROOM_FOR_10] = max(rooms) >= 20, max(rooms) >= 10
    forced = playable & ~unforced
    ours[FORCED] = forced.bit_count()
    for rank in range(4):
        ours[FORCED_STAKE] += (forced & (1 << rooms[rank]) - 1).bit_count() * steps[rank]
        forced = forced >> rooms[rank] << rooms[rank]


@inner
def _passing(game, state, there, colour, victim, pieces, ours, theirs):
    for rank in range(4):
        step = state.pieces[colour, rank]
        square = game.square[colour, max(1, step)]
        waits = step < LAST and (game.safe[square] or _is_wall(there[square]))
        shelter = game.step[victim, square]
        if waits and (step or not rank) and shelter < LAST and pieces & BEFORE[shelter]:
            coming = pieces & BEFORE[shelter]
            _staked(theirs, TO_PASS, coming.bit_count(), shelter)
            ours[TO_BE_PASSED] += coming.bit_count() * shelter
            theirs[SOON_TO_PASS_STAKE] += shelter * (shelter - _length(coming) <= NEAR)


@inner
def _attack(game, state, there, attacker, victim, attackers, walls, leads, ours, theirs):
    nested = not state.pieces[attacker, 0]
    runs = RUNS[2 if game.dice == 2 else 0 if nested else 1]
    for step in state.pieces[victim]:
        target, square = SEEN_AS[victim - attacker, step], game.square[victim, step]
        behind, in_the_way = attackers & BEFORE[target], walls & BEFORE[target]
        _staked(theirs, FOLLOWERS, behind.bit_count(), step)
        ours[FOLLOWING] += behind.bit_count()
        if not target:
            continue
        behind &= ~BEFORE[_length(in_the_way)]
        sheltered, hits = int64(game.safe[square] or there[square] > 8), 0
        while behind:
            distance = target - _length(behind)
            behind ^= BIT[target - distance]
            if distance > FAR:
                break
            if distance > NEAR:
                _staked(theirs, CHASERS, 1, step)
                ours[CHASING] += 1
            else:
                hits |= runs[distance]
            theirs[ATTACKED_FROM + FAR * sheltered + FAR - distance] += step + 20
            ours[ATTACKING_FROM + FAR * sheltered + FAR - distance] += step + 20
        shots = hits.bit_count()
        if sheltered:
            _staked(theirs, PINNED, shots, step)
            ours[PINNING] += shots
            shots = 0
        if nested and target <= NEAR and not in_the_way:
            _staked(theirs, NEAR_RIVAL_START, 1, step)
            squashes = attacker + 1 in divmod(there[square], 8)
            if target == 1 and (game.dice == 2 or squashes):
                shots += 11 if game.dice == 2 else 6
            elif 1 < target <= 7 and game.dice == 2 and not sheltered:
                shots += 2
        _staked(theirs, SHOTS_AT_US, shots, step)
        _staked(theirs, NEXT_SHOTS_AT_US, shots * (attacker == state.turn), step)
        _staked(ours, OUR_SHOTS, shots, step)
        theirs[WORST_STAKE] = max(theirs[WORST_STAKE], shots * step)
        ours[OUR_SHOTS_AT_LEADER] += shots * leads
