"""What was remarkable in a finished game. It goes by the log alone, so all devices agree."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from parchis.engine import events
from parchis.engine.board import NEST, Colour
from parchis.engine.moves import refusals
from parchis.engine.refusal import Reason
from parchis.engine.state import State

from .log import Change, Roll, SeatChange
from .match import Match, Reseated
from .tally import tally

Side = tuple[Colour, ...]

_NOTABLE = 1
_STAND_INS = (Change.AWAY, Change.QUIT, Change.SPLIT)


class Highlight(NamedTuple):
    kind: str
    about: Side
    """One player, a team, or nobody."""
    n: int
    weight: float
    """About 1 for what is worth a mention, and 2 for what is rare."""


def highlight(match: Match) -> Highlight:
    """The most remarkable, or else the length of the game."""
    rolls = sum(type(entry) is Roll for entry in match.log)
    length = Highlight("length", (), rolls, _NOTABLE)
    return max([*highlights(match), length], key=lambda each: each.weight)


def highlights(match: Match) -> list[Highlight]:
    """All that is true, however dull. Nobody is named whose seat another played for a while."""
    found = (_race, _shutout, _captures, _waits, _penalties, _barriers, _long_turns)
    shared = set(_shared_seats(match))
    return [each for find in found for each in find(match) if shared.isdisjoint(each.about)]


def _shared_seats(match: Match) -> Iterator[Colour]:
    for entry, caused in zip(match.log, match.events, strict=True):
        for event in caused if type(entry) is SeatChange else ():
            if isinstance(event, SeatChange) and event.change in _STAND_INS:
                yield event.colour
            elif isinstance(event, Reseated) and event.change is Change.JOIN:
                yield event.before.colour


def _race(match: Match) -> Iterator[Highlight]:
    """Up to the first place, by the squares that each side has left to go."""
    if match.opening.places:
        return
    end = match.state
    winner, goal = end.side(end.places[0]), end.board.goal
    rivals = sorted({end.side(colour) for colour in end.colours} - {winner})
    needed = end.rules.pieces_to_win * len(winner)
    known: dict[tuple[int, ...], int] = {}

    def to_go(state: State, side: Side) -> int:
        steps = state.pieces[side[0]] + (state.pieces[side[1]] if side[1:] else ())
        if steps not in known:
            known[steps] = needed * goal - sum(sorted(steps)[-needed:])
        return known[steps]

    rolls = led = behind = behind_when_last = 0
    for entry, state in zip(match.log, match.states, strict=True):
        if state.places:
            end = state
            break
        if type(entry) is Roll:
            own, others = to_go(state, winner), [to_go(state, side) for side in rivals]
            gap = own - min(others)
            rolls, led, behind = rolls + 1, led + 1 if gap < 0 else 0, max(behind, gap)
            if own > max(others):
                behind_when_last = max(behind_when_last, gap)

    # The more rivals, the further ahead the best of them usually is.
    far = needed * goal * (5 + len(rivals)) / 24
    if behind > 1:
        yield Highlight("comeback", winner, behind, behind / far)
    if behind_when_last > 1 and len(rivals) > 1 and not end.rules.teams:
        yield Highlight("from_last", winner, behind_when_last, 1.2 * behind_when_last / far)
    if led > 1:
        yield Highlight("lead", winner, led, 2 * led / (rolls + 10))
    left, second = min((to_go(end, side), side) for side in rivals)
    yield Highlight("photo_finish", second, left, 18 / (left + 8))


def _shutout(match: Match) -> Iterator[Highlight]:
    end = match.state
    scored = {colour for colour in end.colours if end.at_goal(colour)}
    if scored <= {*end.winners}:
        yield Highlight("shutout", (), 0, end.rules.pieces_to_win / 2)


def _captures(match: Match) -> Iterator[Highlight]:
    counts = {colour: own.captures for colour, own in tally(match).items()}
    total = sum(made for made, _ in counts.values())
    many = 2 + total / len(counts)
    for colour, (made, suffered) in sorted(counts.items()):
        if made > 1:
            yield Highlight("feast", (colour,), made, made / many)
        if suffered > 1:
            yield Highlight("victim", (colour,), suffered, suffered / many)
        if total > 1 and not suffered and colour in match.state.winners:
            yield Highlight("unscathed", (colour,), total, 0.8 + total / len(counts) / 3)


def _waits(match: Match) -> Iterator[Highlight]:
    """Rolls with no piece on the board, up to the one that brought a piece out."""
    waited = Counter[Colour]()
    for state, caused in zip(match.states, match.events, strict=True):
        for event in caused:
            if type(event) is events.Rolled and not state.has_pieces_out(event.player):
                waited[event.player] += 1
            elif type(event) is events.Moved and event.move.step == NEST:
                rolls = waited.pop(event.colour, 0)
                if rolls > 1 and event.player == event.colour:
                    yield Highlight("wait", (event.colour,), rolls, rolls / 16)


def _penalties(match: Match) -> Iterator[Highlight]:
    goal, kind = match.state.board.goal, "sixes" if match.table.rules.dice == 1 else "doubles"
    for caused in match.events:
        for event in caused:
            if type(event) is events.ThirdRepeat and event.penalised:
                step = event.penalised.step
                yield Highlight(kind, (event.player,), goal - step, 0.6 + step / goal)


def _barriers(match: Match) -> Iterator[Highlight]:
    """How often a rival lost a count that a player's barrier kept from being played."""
    blocks = Counter[Colour]()
    for caused in match.events:
        for event in caused:
            if type(event) is events.CountsLost and event.stuck.has_pieces_out(event.stuck.mover):
                blocks.update(_blockers(event.stuck))
    many = 3 + blocks.total() / len(match.table.seats)
    for colour, times in sorted(blocks.items()):
        if times > 1:
            yield Highlight("barrier", (colour,), times, 0.8 * times / many)


def _blockers(stuck: State) -> set[Colour]:
    board, mover = stuck.board, stuck.mover
    return {
        colour
        for reason, step in refusals(stuck).values()
        if reason is Reason.BARRIER
        for colour in stuck.colours
        if colour not in stuck.side(mover)
        and stuck.pieces[colour].count(board.step[colour].get(board.square[mover][step], -1)) == 2
    }


def _long_turns(match: Match) -> Iterator[Highlight]:
    longest, squares = Counter[Colour](), 0
    for caused in match.events:
        for event in caused:
            if type(event) is events.TurnPassed:
                squares = 0
            elif type(event) is events.Moved and event.move.step != NEST:
                squares += event.move.target - event.move.step
                longest[event.player] = max(longest[event.player], squares)
    for colour, squares in sorted(longest.items()):
        if squares > 1:
            yield Highlight("long_turn", (colour,), squares, squares / 60)
