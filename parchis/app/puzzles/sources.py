"""Where puzzles come from: a review, the date, the saved games, a link, or a reload."""

import zlib
from collections.abc import Sequence
from typing import Literal

from parchis.ai.puzzle import Puzzle
from parchis.app.activities.replay import Replay
from parchis.app.boundary import Effect, effects, messages
from parchis.app.boundary.storage import Exercise, ListedGame, PuzzleBookmark
from parchis.app.context import Context
from parchis.app.errors import RefusalError
from parchis.app.saved import ratings, saved_games
from parchis.engine.board import Colour
from parchis.engine.errors import InputError

from . import daily, link
from .practice import Practice

_AT_A_TIME = 5


def offer(app: Context, message: messages.ListPuzzles) -> list[Effect]:
    """What the Learn dialog says of each kind."""
    renewed, words = saved_games.upgrade(message.games), app.words
    own, unrated = _own(app, message.games), app.rater.waiting(message.games)
    if fresh := [each for each in own if each["id"] not in message.solved]:
        about_own = words("puzzles-own-some", n=len(fresh))
    else:
        about_own = words(f"puzzles-own-{'working' if unrated else 'solved' if own else 'none'}")
    about_daily = words(
        "puzzles-daily-solved" if message.day in message.solved else "puzzles-daily-new"
    )
    unrated_key = unrated[0] if unrated else None
    return [
        *renewed,
        effects.Puzzles(daily=about_daily, own=about_own, unrated=unrated_key),
    ]


def of_the_day(app: Context, message: messages.DailyPuzzle) -> list[Effect]:
    exercise = _exercise(daily.puzzle_of(message.day)) | {"id": message.day}
    return _open(app, _place(app, "daily", [exercise]))


def from_own_games(app: Context, message: messages.OwnPuzzles) -> list[Effect]:
    """A few at random, of those not yet solved while there are any."""
    own = [each for each in _own(app, message.games) if _is_playable(each)]
    pool = [each for each in own if each["id"] not in message.solved] or own
    if not pool:
        none = "trend-offline" if app.rater.lacked_expert else "puzzles-none"
        raise RefusalError("puzzles-wait" if app.rater.waiting(message.games) else none)
    return _open(app, _place(app, "own", app.world.noise.sample(pool, min(_AT_A_TIME, len(pool)))))


def from_link(app: Context, body: str) -> list[Effect]:
    puzzle = link.read(body)
    opened = _open(app, _place(app, "link", [_exercise(puzzle.write())]))
    return [effects.Address(fragment=link.fragment(puzzle)), *opened]


def from_review(app: Context, message: messages.Practise) -> list[Effect]:
    review, current = app.review, app.activities.current
    if not (review and current and review.match is current.match):
        return []
    colour, table = Colour.parse(message.colour), review.match.seated
    seats = [(str(seat.colour), seat.name, seat.level) for seat in table.seats]
    is_yours = list(review.here) == [colour]
    exercises = [_exercise(each.write(), seats, is_yours) for each in review.puzzles(colour)]
    if message.number is not None:
        exercises = exercises[message.number : message.number + 1]
    if not exercises:
        return []
    place = _place(app, "review", exercises)
    return _open(app, place | {"key": current.key, "direction": table.direction})


def return_to(app: Context, place: PuzzleBookmark, replay: Replay | None) -> list[Effect]:
    """`replay` is that of the game that was reviewed, unless the game is open already."""
    if place["kind"] == "review" and not app.activities.current:
        app.activities.current = replay
        place = place if replay else place | {"kind": "own"}
    return _open(app, place)


def _open(app: Context, place: PuzzleBookmark) -> list[Effect]:
    app.practice = Practice(app.settings, app.world, place)
    show = app.activities.cover if place["kind"] == "review" else app.activities.open
    return show(app.practice)


def _place(
    app: Context, kind: Literal["review", "daily", "own", "link"], exercises: list[Exercise]
) -> PuzzleBookmark:
    return {
        "kind": kind,
        "key": "",
        "direction": app.settings["direction"],
        "exercises": exercises,
        "found": [],
        "number": 0,
        "stage": "trying",
        "moves": [],
        "tried": [],
        "peeked": False,
    }


def _exercise(
    puzzle: str, seats: Sequence[tuple[str, str, str | None]] = (), is_yours: bool = True
) -> Exercise:
    id = f"{zlib.crc32(puzzle.encode(errors='replace')):08x}"
    return {"id": id, "puzzle": puzzle, "seats": list(seats), "yours": is_yours}


def _own(app: Context, games: list[ListedGame]) -> list[Exercise]:
    return [
        _exercise(puzzle, each.seats, each.is_yours)
        for each in ratings.performances(games, app.settings)
        for puzzle in each.puzzles
    ]


def _is_playable(exercise: Exercise) -> bool:
    """A backup may have brought anything."""
    try:
        position = Puzzle.parse(exercise["puzzle"]).position
    except InputError:
        return False
    return sorted(seat[0] for seat in exercise["seats"]) == sorted(map(str, position.colours))
