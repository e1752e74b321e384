"""Going from one activity to another."""

from collections.abc import Iterable

from parchis.app import downloads
from parchis.app.boundary import Effect, effects, messages, room_messages
from parchis.app.boundary.storage import LessonBookmark
from parchis.app.context import Context
from parchis.match.match import Match

from .local_game import LocalGame
from .replay import Replay


def apply_settings(app: Context) -> list[Effect]:
    current = app.activities.current
    return current.apply_settings(app.settings) if current else []


def start(app: Context, message: messages.Start) -> list[Effect]:
    return _play(app, app.world.new_match(app.settings.table(pass_and_play=message.pass_and_play)))


def rematch(app: Context) -> list[Effect]:
    current, room = app.activities.current, app.activities.room
    if isinstance(current, LocalGame) and current.match.is_over:
        return _play(app, app.world.new_match(current.rematch))
    return room.rematch() if room and room is current else []


def play_computer(app: Context) -> list[Effect]:
    room = app.activities.room
    match = room.go_on_alone() if room and room is app.activities.current else None
    return _play(app, match) if match else []


def _play(app: Context, match: Match) -> list[Effect]:
    game = LocalGame(match, match.id, app.settings, app.world)
    return [game.save(), *app.activities.open(game)]


def go_online(app: Context, *, quick: bool) -> list[Effect]:
    from .online import entry

    return app.activities.go_online(entry.begin(app.settings, app.world, quick=quick))


def say_farewell(app: Context, message: room_messages.SayFarewell) -> list[Effect]:
    from .online import entry

    if app.activities.online:
        return []
    app.activities.online = entry.farewell(message.code, app.settings, app.world)
    return [effects.StartBridge()]


def learn(app: Context, place: LessonBookmark | None = None) -> list[Effect]:
    from .lessons import first_for
    from .tutorial import Tutorial

    place = place or {"lesson": first_for(app.settings.table().rules), "actions": []}
    return app.activities.open(Tutorial(app.settings, app.world, place))


def next_lesson(app: Context, message: messages.NextLesson) -> list[Effect]:
    from .tutorial import Tutorial

    current = app.activities.current
    if not (isinstance(current, Tutorial) and current.at == message.at):
        return []
    return learn(app, {"lesson": current.following, "actions": []})


def set_puzzles(
    app: Context, message: messages.DailyPuzzle | messages.OwnPuzzles | messages.Practise
) -> list[Effect]:
    from parchis.app.puzzles import sources

    if isinstance(message, messages.Practise):
        return sources.from_review(app, message)
    if isinstance(message, messages.OwnPuzzles):
        return sources.from_own_games(app, message)
    return sources.of_the_day(app, message)


def watch_again(app: Context) -> list[Effect]:
    current = app.activities.current
    if not (current and current.match):
        return []
    faces = current.turns.view.narrator.faces if current.turns else None
    return app.activities.cover(Replay(current.match, app.settings, current.key, faces=faces))


def review_needs(app: Context) -> Iterable[str]:
    match = app.activities.shown
    return downloads.for_expert(match.opening) if match and match.is_over else ()


def review(app: Context) -> list[Effect]:
    match, game = app.activities.shown, app.activities.behind or app.activities.current
    if not (game and match and match.is_over):
        return []
    from .review import GameReview

    if not (app.review and app.review.match is match):
        here = game.played_here if isinstance(game, Replay) else game.here
        app.review = GameReview(match, here, app.world)
    return app.review.advance(app.words, game.key)


def back(app: Context) -> list[Effect]:
    if not app.activities.behind:
        return leave(app)
    was_practising = app.activities.current is app.practice
    uncovered = app.activities.uncover(app.settings)
    is_over = app.activities.shown and app.activities.shown.is_over
    return [*uncovered, effects.OpenReview()] if was_practising and is_over else uncovered


def leave(app: Context) -> list[Effect]:
    room = app.activities.room
    return app.activities.go_home(*(room.leave() if room else []))


def step_out(app: Context, *then: Effect) -> list[Effect]:
    app.activities.online = None
    return app.activities.go_home(*then)


def ousted(app: Context) -> list[Effect]:
    if app.activities.room:
        return step_out(app, effects.Notice(text=app.words("ousted")))
    app.activities.online = None
    return []


def do_without(app: Context, message: messages.Unavailable) -> list[Effect]:
    told = app.activities.stay(
        effects.StopWaiting(), effects.Notice(text=app.words(message.phrase))
    )
    if message.link.startswith("#") and not app.activities.current:
        told.append(effects.Address(fragment=message.link[1:]))  # So that a reload tries again.
    return told
