"""Opening a saved game, a file or a link. A long game takes a while, so it is done in slices."""

import binascii
from collections.abc import Generator
from dataclasses import replace

from parchis.app import links
from parchis.app.boundary import Effect, effects, messages, room_messages
from parchis.app.boundary.storage import SavedGame
from parchis.app.context import Context
from parchis.app.errors import RefusalError
from parchis.app.saved import saved_games, summary
from parchis.app.saved.settings import DEFAULT_LEVEL
from parchis.app.sliced_task import SlicedTask
from parchis.engine.board import COLOURS, Colour
from parchis.engine.errors import InputError
from parchis.match import record
from parchis.match.fork import forking
from parchis.match.match import Match
from parchis.match.record import limits
from parchis.match.record.encoding import decode, deflate
from parchis.schema import mapping

from . import navigation
from .local_game import LocalGame
from .replay import Replay
from .turn_loop import TurnLoop

Loading = Generator[float, None, list[Effect]]
"""It yields the share that is done, and changes nothing until its last step."""

_SLICE = 0.4
"""Seconds. A game that opens within one shows no progress."""
READING = 0.6
"""The share of the time that replaying the log takes. Putting it into words takes the rest."""


def begin(app: Context, loading: Loading) -> list[Effect]:
    app.loading.append(SlicedTask(loading, app.world.clock, _SLICE))
    return go_on(app)


def go_on(app: Context) -> list[Effect]:
    tasks, app.loading = app.loading, []  # A refusal ends them too.
    if not tasks:
        return []
    opened = tasks[0].advance()
    app.loading = tasks if opened is None else tasks[1:]
    progress = [effects.Progress(share=task.step or 0) for task in app.loading[:1]]
    return [*(opened or ()), *progress]


def cancel(app: Context) -> list[Effect]:
    was_loading, app.loading, room = bool(app.loading), [], app.activities.room
    if was_loading and room and not (room.turns or room.queue or (room.session and not room.game)):
        return navigation.step_out(app)  # The room has nothing to show without its game.
    return app.activities.stay()


def report(app: Context, message: room_messages.Report) -> list[Effect] | Loading:
    room = app.activities.room
    if not (room and not room.session and message.device and message.device["record"]):
        return app.activities.report(message)
    from .online import rejoining

    return rejoining.take_seat(app, message)


def show(app: Context) -> list[Effect] | Loading:
    room = app.activities.room
    if not (room and room is app.activities.current):
        return []
    if room.turns or not room.game:
        return room.show()
    from .online import rejoining

    return rejoining.show(app, room)


def resume(app: Context, message: messages.Resume) -> Loading:
    reason = _why_not_online(message.game) if message.room else "games-copied"
    if message.room and not reason:
        return (yield from follow(app, messages.Link(text=message.room)))
    match, key = (yield from read_saved(message.game)), message.game["key"]
    if not match.table.protocol:
        game = LocalGame(match, key, app.settings, app.world, message.game)
        return (yield from _open(app, game))
    if match.is_over:
        return (yield from _open(app, _replay_of(message.game, match, app)))
    own = _own_colour(message.game) if message.room else None
    level = None if own is None else DEFAULT_LEVEL
    copy = yield from forking(match, app.world.new_id(), own, level, READING)
    game = LocalGame(copy, copy.id, app.settings, app.world)
    opened = yield from _open(app, game)
    return [game.save(), *opened, effects.Notice(text=app.words(reason))]


def _why_not_online(game: SavedGame) -> str:
    """The phrase that says why this release cannot play a game in its room, if it cannot."""
    from parchis.net.compatibility import mismatch_of

    try:
        mismatch = mismatch_of(record.read_table(mapping(decode(game["text"]))))
    except InputError:
        return ""  # The others in the room will send the game again.
    if mismatch is None:
        return ""
    return "games-copied-protocol" if mismatch.is_of_protocol else "games-copied-computer"


def _own_colour(game: SavedGame) -> Colour | None:
    saved = game.get("summary")
    own = saved.get("own") if isinstance(saved, dict) else None
    return next((colour for colour in COLOURS if str(colour) == own), None)


def replay(app: Context, message: messages.Replay) -> Loading:
    match = yield from read_saved(message.game)
    return (yield from _open(app, _replay_of(message.game, match, app)))


def _replay_of(game: SavedGame, match: Match, app: Context, step: int = 0) -> Replay:
    saved = game.get("summary")
    here = summary.played_here(saved, match.seated)
    faces = (app.settings.faces(match.table) if here else {}) | summary.faces(saved)
    replay = Replay(match, app.settings, game["key"], step, faces)
    replay.played_here = here
    return replay


def offer_play_on(app: Context) -> list[Effect]:
    from . import playing_on

    return playing_on.offer(app)


def play_on(app: Context, message: messages.PlayOn) -> Loading:
    from . import playing_on

    return playing_on.begin(app, message)


def return_to(app: Context, message: messages.Return) -> Loading:
    """The page sends this once any link or game behind the bookmark is open again."""
    place, game, current = message.place, message.game, app.activities.current
    if "lesson" in place:
        return navigation.learn(app, place)
    if "queue" in place:
        return navigation.go_online(app, quick=True)
    if "exercises" in place:
        from parchis.app.puzzles import sources

        reviewed = None
        if game and not current:
            match = yield from read_saved(game)
            reviewed = _replay_of(game, match, app, len(match.log))
            yield from prepare(reviewed)
        return sources.return_to(app, place, reviewed)
    if isinstance(current, Replay):
        return current.seek(place["step"])
    if game is None:
        return app.activities.stay()
    replay = _replay_of(game, (yield from read_saved(game)), app, place["step"])
    yield from prepare(replay)
    return app.activities.cover(replay)


def import_file(app: Context, message: messages.Import) -> Loading:
    from parchis.app.saved import backup

    limits.check_size(message.size)
    document = limits.admit(binascii.a2b_base64(message.file))
    if isinstance(document, dict) and document.get("format") == backup.FORMAT:
        return backup.restore(document)
    match = yield from record.replay(document, READING)
    opened = yield from _open(app, Replay(match, app.settings))
    return [*opened, saved_games.add([saved_games.of(match, match.id, own=None)], "import")]


def follow(app: Context, message: messages.Link) -> Loading:
    from parchis.app import link_reader
    from parchis.app.saved import house_rules

    activities, text, as_reply = app.activities, message.text, message.as_reply
    link = link_reader.read(text, (links.REPLY,) if as_reply else links.KINDS)
    if link is None:
        raise RefusalError("direct-not-a-reply" if as_reply else link_reader.why_not(text))
    if link.kind == links.RULES:
        return activities.stay(house_rules.offer(link.body, app.words))
    if link.kind == links.PUZZLE:
        from parchis.app.puzzles import sources

        return sources.from_link(app, link.body)
    if link.kind == links.GAME:
        data = limits.unpack(link.body)
        match = yield from record.replay(limits.admit(data), READING)
        opened = yield from _open(app, Replay(match, app.settings))
        return [effects.Address(fragment=links.GAME + deflate(data)), *opened]
    from .online.entry import join

    online, then = join(link, activities.room, app.settings, app.world, pasted=as_reply)
    return [*activities.go_online(online), *then] if online else activities.stay(*then)


def read_saved(game: SavedGame) -> Generator[float, None, Match]:
    match = yield from record.replay(decode(game["text"]), READING)
    if saved := summary.current(game.get("summary")):
        match.table = replace(match.table, preset=str(saved.get("preset")))
        match.helped = summary.helped(saved)
    return match


def _open(app: Context, activity: LocalGame | Replay) -> Loading:
    yield from prepare(activity)
    return app.activities.open(activity)


def prepare(activity: TurnLoop | Replay) -> Generator[float, None, None]:
    for share in activity.prepare():
        yield READING + (1 - READING) * share
