"""From a match to Expert's review of it, and from that to what is saved of it."""

from collections.abc import Collection, Iterator

from parchis.ai.expert.review import Progress, Review, review
from parchis.app.boundary.storage import Rating
from parchis.engine.board import Colour
from parchis.match.log import Change, Play, Roll, SeatChange
from parchis.match.match import Match, Reseated


def reviewing(
    match: Match, learners: Collection[Colour], *, briefly: bool = False
) -> Progress[Review]:
    """A brief review has only the learners' choices."""
    played = [(i, e) for i, e in enumerate(match.log) if isinstance(e, Roll | Play)]
    states = [*(match.states[index] for index, _ in played), match.state]
    actions = [e.dice if isinstance(e, Roll) else (e.step, e.count) for _, e in played]
    unfair = set(not_chosen_alone(match))
    left_out = {action for action, (index, _) in enumerate(played) if index in unfair}
    return review(states, actions, left_out, learners, learners if briefly else None)


def not_chosen_alone(match: Match) -> Iterator[int]:
    """The moves at a person's seat that say nothing of their skill, by their place in the log."""
    people = {seat.colour for seat in match.seated.people}
    absent = people - {seat.colour for seat in match.table.people}
    for index, (entry, caused) in enumerate(zip(match.log, match.events, strict=True)):
        turn = match.states[index].turn
        was_helped = index in match.helped or index < match.copied or turn in absent
        if isinstance(entry, Play) and turn in people and (was_helped or entry.timed_out):
            yield index
        for event in caused if isinstance(entry, SeatChange) else ():
            match event:
                case SeatChange(Change.AWAY | Change.QUIT | Change.SPLIT, colour):
                    absent.add(colour)
                case SeatChange(Change.BACK, colour):
                    absent.discard(colour)
                case Reseated(Change.JOIN | Change.TRANSFER, seat, table):
                    absent -= {each.colour for each in table.sharing(seat.colour)}


def ratings(result: Review, colours: Collection[Colour]) -> dict[str, Rating]:
    return {
        str(colour): {
            "choices": report.skill.choices,
            "accuracy": round(report.skill.accuracy, 3),
            "puzzles": [mistake.puzzle.write() for mistake in report.mistakes],
        }
        for colour, report in result.players.items()
        if colour in colours
    }
