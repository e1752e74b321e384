"""What the page can ask for without changing what is being played or watched."""

from collections.abc import Iterator

from parchis.match import record
from parchis.match.match import Match
from parchis.match.record import limits

from . import downloads
from .activities import opening
from .activities.replay import Replay
from .activities.turn_loop import TurnLoop
from .boundary import Effect, effects, messages
from .boundary.storage import ListedGame
from .context import Context
from .saved import saved_games, summary
from .view import score as scores


def export(app: Context, message: messages.Export) -> list[Effect]:
    if message.game:
        return [saved_games.export(message.game["text"])]
    shown = app.activities.shown
    return [saved_games.export(record.write(shown))] if shown else []


def share(app: Context, message: messages.Share) -> list[Effect] | opening.Loading:
    if game := message.game:
        limits.check_length(game["text"])

        def load() -> opening.Loading:
            return [saved_games.share((yield from opening.read_saved(game)))]

        return load()
    shown = app.activities.shown
    return [saved_games.share(shown)] if shown else []


def save_shown(app: Context) -> list[Effect]:
    shown = app.activities.shown
    return [saved_games.add([saved_games.of(shown, shown.id, own=None)], "replay")] if shown else []


def merge(app: Context, message: messages.Merge) -> list[Effect]:
    from .saved import merging

    saving, keys = merging.merge(message, app.words)
    replay = app.activities.current
    if message.source == "backup" or not isinstance(replay, Replay):
        return saving
    [replay.key] = keys
    return [*saving, replay.bookmark]


def list_games(app: Context, message: messages.ListGames) -> list[Effect]:
    return [*saved_games.upgrade(message.games), saved_games.listing(message.games, app.words)]


def statistics(app: Context, message: messages.Statistics) -> list[Effect]:
    from .saved import statistics

    return [
        *saved_games.upgrade(message.games),
        statistics.statistics(_counted(message.games), app.settings),
    ]


def puzzles(app: Context, message: messages.ListPuzzles) -> list[Effect]:
    from .puzzles import sources

    return sources.offer(app, message)


def rating_needs(app: Context, message: messages.Rate) -> Iterator[str]:
    yield downloads.CODE
    yield from app.rater.needs(message)


def score(game: TurnLoop, message: messages.AskScore) -> list[Effect]:
    renewed = saved_games.upgrade(message.games)
    return [*renewed, scores.score(game.match.id, _counted(message.games), game.view.narrator)]


def _counted(games: list[ListedGame]) -> list[ListedGame]:
    return [game for game in games if not summary.is_played_on(game.get("summary"))]


def guide(app: Context) -> list[Effect]:
    """For the rules in force: the game's, the lobby's, or those of the next game."""
    from .view import guide

    shown, room = app.activities.shown, app.activities.room
    table = (shown.table if shown else room and room.table) or app.settings.table()
    return [effects.Guide(sections=guide.guide(table, app.words))]


def name_downloads(app: Context) -> list[Effect]:
    current, shown = app.activities.current, app.activities.shown
    if current is None:
        shown = Match(app.settings.table(), id="", started="")
    elif not (shown and (current.key or isinstance(current, Replay))):
        return []  # A lobby or a lesson.
    return [effects.KeepOffline(files=downloads.networks(shown.opening))]


def share_rules(message: messages.ShareRules) -> list[Effect]:
    from .saved import house_rules

    return [house_rules.share(message.name, message.values)]


def back_up(app: Context, message: messages.BackUp) -> list[Effect]:
    from .saved import backup

    return backup.write(message.preferences, message.games, app.world.timestamp(), app.words)
