"""The one table of messages: who receives each, what it does, and what that has to download."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from parchis.engine.board import Colour

from . import downloads, requests
from .activities import navigation, opening
from .activities.local_game import LocalGame
from .activities.replay import Replay
from .activities.turn_loop import TurnLoop
from .boundary import Effect, Message, messages, room_messages
from .context import Context

if TYPE_CHECKING:
    from parchis.net.lobby.latecomers import Latecomers
    from parchis.net.room import Room

    from .activities.online.activity import Online
    from .activities.online.chat import ChatPanel
    from .activities.online.direct_invitation import DirectInvitations
    from .activities.online.host_controls import HostControls
    from .puzzles.practice import Practice

M = TypeVar("M", bound=Message)
R = TypeVar("R")


class Route(Generic[M, R]):
    def __init__(
        self,
        message: type[M],
        receiver: Callable[[Context, M], R | None],
        action: Callable[[R, M], list[Effect] | opening.Loading],
        needs: Callable[[R, M], Iterable[str]] = lambda *_: (),
        without: Callable[[M], Message] = lambda _: messages.Unavailable(),
    ) -> None:
        """A message whose receiver has gone is late, and is dropped.

        The action runs only once the files that it `needs` are installed. If one cannot be
        downloaded, the page sends the message from `without` in its place.
        """
        self.message = message
        self.receiver = receiver
        self.action = action
        self.needs = needs
        self.without = without


def _in_room(
    message: type[M],
    part: "Callable[[Online], R | None]",
    action: Callable[[R, M], list[Effect] | None],
) -> "Route[M, Online]":
    """A route to a part of the online room. The others are told of the action at once."""

    def act(online: "Online", given: M) -> list[Effect]:
        receiver = part(online)
        return online.announce([] if receiver is None else action(receiver, given) or [])

    return Route(message, _room, act)


def _app(app: Context, _: Message) -> Context:
    return app


def _turn(app: Context, message: messages.InTurn) -> TurnLoop | None:
    turns = app.activities.turns
    return turns if turns and turns.at == message.at else None


def _finished(app: Context, _: Message) -> TurnLoop | None:
    turns = app.activities.turns
    return turns if turns and turns.match.is_over else None


def _local(app: Context, _: Message) -> LocalGame | None:
    return current if isinstance(current := app.activities.current, LocalGame) else None


def _replay(app: Context, _: Message) -> Replay | None:
    return current if isinstance(current := app.activities.current, Replay) else None


def _practice(app: Context, _: Message) -> "Practice | None":
    return app.practice if app.practice is app.activities.current else None


def _puzzle(app: Context, message: messages.InTurn) -> "Practice | None":
    return _practice(app, message) if _turn(app, message) else None


def _board(app: Context, message: Message) -> TurnLoop | Replay | None:
    return app.activities.turns or _replay(app, message)


def _room(app: Context, _: Message) -> "Online | None":
    return app.activities.room


def _host(online: "Online") -> "HostControls | None":
    return online.host_controls


def _seats(online: "Online") -> "Room | None":
    return online.session.room if online.session else None


def _latecomers(online: "Online") -> "Latecomers | None":
    return online.session.room.latecomers if online.session else None


def _chat(online: "Online") -> "ChatPanel | None":
    return online.session.chat if online.session else None


def _direct(online: "Online") -> "DirectInvitations | None":
    return online.session.invitations if online.session else None


def _code(*_: object) -> tuple[str]:
    return (downloads.CODE,)


_TABLE: tuple[Route[Any, Any], ...] = (
    Route(messages.Hello, _app, lambda app, m: []),
    Route(messages.ApplySettings, _app, lambda app, m: navigation.apply_settings(app)),
    Route(messages.Unavailable, _app, navigation.do_without),
    # Going from one activity to another.
    Route(messages.Start, _app, navigation.start),
    Route(messages.Rematch, _app, lambda app, m: navigation.rematch(app)),
    Route(messages.Invite, _app, lambda app, m: navigation.go_online(app, quick=False), _code),
    Route(messages.QuickMatch, _app, lambda app, m: navigation.go_online(app, quick=True), _code),
    Route(messages.Tutorial, _app, lambda app, m: navigation.learn(app), _code),
    Route(messages.WatchAgain, _app, lambda app, m: navigation.watch_again(app)),
    Route(
        messages.Review,
        _app,
        lambda app, m: navigation.review(app),
        lambda app, m: navigation.review_needs(app),
        lambda m: messages.Unavailable(phrase="offline-review"),
    ),
    Route(messages.Practise, _app, navigation.set_puzzles, _code),
    Route(messages.DailyPuzzle, _app, navigation.set_puzzles, _code),
    Route(messages.OwnPuzzles, _app, navigation.set_puzzles, _code),
    Route(messages.Back, _app, lambda app, m: navigation.back(app)),
    Route(messages.Leave, _app, lambda app, m: navigation.leave(app)),
    Route(messages.StepOut, _app, lambda app, m: navigation.step_out(app)),
    # Opening saved games, files and links.
    Route(messages.Resume, _app, opening.resume, lambda app, m: _code() if m.room else ()),
    Route(messages.Replay, _app, opening.replay),
    Route(messages.Import, _app, opening.import_file, _code),
    Route(messages.Link, _app, opening.follow, _code, lambda m: messages.Unavailable(link=m.text)),
    Route(
        messages.Return,
        _app,
        opening.return_to,
        lambda app, m: () if "step" in m.place else _code(),
    ),
    Route(messages.Load, _app, lambda app, m: opening.go_on(app)),
    Route(messages.Cancel, _app, lambda app, m: opening.cancel(app)),
    Route(messages.Merge, _app, requests.merge, _code),
    # Requests that leave the activity as it is.
    Route(messages.Export, _app, requests.export),
    Route(messages.Share, _app, requests.share),
    Route(messages.SaveShown, _app, lambda app, m: requests.save_shown(app)),
    Route(messages.ListGames, _app, requests.list_games),
    Route(messages.Statistics, _app, requests.statistics, _code),
    Route(messages.ListPuzzles, _app, requests.puzzles, _code, lambda m: messages.Hello()),
    Route(messages.AskTrends, _app, lambda app, m: app.rater.trends(m, app.settings), _code),
    Route(
        messages.Rate,
        _app,
        lambda app, m: app.rater.advance(m),
        requests.rating_needs,
        lambda m: messages.LeaveUnrated(),
    ),
    Route(messages.LeaveUnrated, _app, lambda app, m: app.rater.do_without_expert(), _code),
    Route(messages.AskScore, _finished, requests.score),
    Route(messages.Guide, _app, lambda app, m: requests.guide(app), _code),
    Route(
        messages.NameDownloads,
        _app,
        lambda app, m: requests.name_downloads(app),
        _code,
        lambda m: messages.Hello(),
    ),
    Route(messages.ShareRules, _app, lambda app, m: requests.share_rules(m), _code),
    Route(messages.BackUp, _app, requests.back_up, _code),
    Route(messages.DescribeBoard, _board, lambda board, m: [board.describe_board()]),
    # Playing.
    Route(messages.Roll, _turn, lambda turn, m: turn.roll()),
    Route(messages.Move, _turn, lambda turn, m: turn.move(m.step, m.count)),
    Route(messages.Pick, _turn, lambda turn, m: turn.pick(m.token)),
    Route(messages.Tap, _turn, lambda turn, m: turn.tap(m.piece, m.count, previewed=m.previewed)),
    Route(
        messages.Hint,
        _turn,
        lambda turn, m: turn.hint(),
        lambda turn, m: turn.hint_needs(),
        lambda m: messages.Unavailable(phrase="offline-hint"),
    ),
    Route(
        messages.Wake,
        _turn,
        lambda turn, m: turn.wake(),
        lambda turn, m: turn.wake_needs(),
        lambda m: messages.StandIn(at=m.at),
    ),
    Route(messages.Timeout, _turn, lambda turn, m: turn.time_out()),
    Route(messages.StandIn, _local, lambda game, m: game.stand_in() if game.at == m.at else []),
    Route(messages.NextLesson, _app, navigation.next_lesson, _code),
    Route(messages.Undo, lambda app, m: app.activities.turns, lambda turn, m: turn.undo()),
    Route(messages.Redo, _local, lambda game, m: game.redo()),
    # Solving puzzles.
    Route(messages.Retry, _puzzle, lambda practice, m: practice.retry()),
    Route(messages.ShowAnswer, _puzzle, lambda practice, m: practice.show_answer()),
    Route(messages.NextPuzzle, _puzzle, lambda practice, m: practice.go_on()),
    Route(messages.SharePuzzle, _practice, lambda practice, m: practice.share()),
    # Watching a replay.
    Route(messages.Seek, _replay, lambda replay, m: replay.seek(m.to)),
    Route(messages.Skip, _replay, lambda replay, m: replay.skip(m.by)),
    Route(messages.Run, _replay, lambda replay, m: replay.run()),
    Route(messages.Advance, _replay, lambda replay, m: replay.advance_from(m.step)),
    Route(messages.OfferPlayOn, _app, lambda app, m: opening.offer_play_on(app), _code),
    Route(messages.PlayOn, _app, opening.play_on, _code),
    # Online.
    Route(
        room_messages.Report,
        _app,
        opening.report,
        lambda app, m: app.activities.online.report_needs() if app.activities.online else (),
        lambda m: messages.Unavailable(phrase="offline-report"),
    ),
    Route(room_messages.Show, _app, lambda app, m: opening.show(app)),
    Route(room_messages.Ousted, _app, lambda app, m: navigation.ousted(app)),
    Route(room_messages.PlayComputer, _app, lambda app, m: navigation.play_computer(app)),
    Route(room_messages.ShareRoom, _room, lambda online, m: online.share()),
    Route(room_messages.FairDice, _room, lambda online, m: online.fair_dice()),
    Route(
        room_messages.SayFarewell, _app, navigation.say_farewell, _code, lambda m: messages.Hello()
    ),
    _in_room(
        room_messages.ChangeTableSize,
        lambda o: o.queue,
        lambda queue, m: queue.change_size(m.players),
    ),
    _in_room(
        room_messages.SetCompanions, lambda o: o, lambda o, m: o.set_companions(m.names, m.faces)
    ),
    _in_room(room_messages.AskToPlay, _seats, lambda room, m: room.rematch()),
    _in_room(
        room_messages.AskForSeat,
        _seats,
        lambda room, m: room.request.ask(Colour.parse(m.colour) if m.colour else None),
    ),
    _in_room(
        room_messages.AnswerLatecomer,
        _latecomers,
        lambda late, m: late.answer(m.key, agrees=m.agrees),
    ),
    _in_room(room_messages.KeepWaiting, lambda o: o.queue, lambda queue, m: queue.keep_waiting()),
    _in_room(
        room_messages.Begin, _host, lambda host, m: host.begin(without_awaited=m.without_awaited)
    ),
    _in_room(room_messages.Lock, _host, lambda host, m: host.lock(m.locked)),
    _in_room(room_messages.SetTeams, _host, lambda host, m: host.set_teams(m.teams)),
    _in_room(room_messages.RemovePlayer, _host, lambda host, m: host.remove(m.key)),
    _in_room(room_messages.SetColour, _host, lambda host, m: host.set_colour(m.colour, m.value)),
    _in_room(room_messages.SetLevel, _host, lambda host, m: host.set_level(m.colour, m.value)),
    _in_room(room_messages.UseOwnRules, _host, lambda host, m: host.use_own_rules()),
    _in_room(room_messages.Say, _chat, lambda chat, m: chat.say(m.text)),
    _in_room(room_messages.SayPhrase, _chat, lambda chat, m: chat.say_phrase(m.phrase)),
    _in_room(room_messages.Trust, _chat, lambda chat, m: chat.trust(m.trusts)),
    _in_room(room_messages.ToggleChat, _chat, lambda chat, m: chat.toggle_chat(m.key)),
    _in_room(room_messages.ToggleVoice, _chat, lambda chat, m: chat.toggle_voice(m.key)),
    _in_room(room_messages.InviteDirectly, _direct, lambda direct, m: direct.invite()),
    _in_room(room_messages.ShowInvitation, _direct, lambda direct, m: direct.show(m.open)),
    _in_room(room_messages.Described, _direct, lambda direct, m: direct.described(m.id, m.sdp)),
    _in_room(room_messages.Connected, _direct, lambda direct, m: direct.connected(m.id)),
    _in_room(room_messages.ConnectionFailed, _direct, lambda direct, m: direct.failed(m.id)),
)

ROUTES = {route.message.kind: route for route in _TABLE}
