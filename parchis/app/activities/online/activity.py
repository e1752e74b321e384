"""Being online, from the first screen's button to leaving the room.

The bridge reports twice a second and whenever a packet arrives, and only the answers to those
reports touch the network. What is on screen follows behind at its own pace, through `show`.
"""

from collections.abc import Iterable, Sequence

from parchis.app import downloads
from parchis.app.boundary import Effect, effects, messages, room_effects
from parchis.app.boundary.room_messages import Report
from parchis.app.links import ROOM
from parchis.app.saved.settings import Settings
from parchis.app.world import World
from parchis.engine.board import Colour
from parchis.match.fork import fork
from parchis.match.log import Change
from parchis.match.match import Match
from parchis.match.table import Table
from parchis.net.compatibility import STAND_IN
from parchis.net.game import Game
from parchis.net.wire.invitation import Invitation
from parchis.net.wire.packets import MAX_LINKS, MAX_NOTES, MAX_PACKET

from . import fair_dice, lobby, room_view
from .connectivity import Connectivity
from .host_controls import HostControls
from .online_game import OnlineGame
from .quick_match import Queue
from .room_session import RoomSession, unplayable_game
from .states import (
    TRANSITIONS,
    Closed,
    Connecting,
    Gathering,
    InGame,
    InLobby,
    Leaving,
    Queueing,
    State,
)

_LIMITS: room_effects.Limits = {"bytes": MAX_PACKET, "notes": MAX_NOTES, "links": MAX_LINKS}


class Online:
    def __init__(self, state: Connecting | Queueing, settings: Settings, world: World) -> None:
        self.state: State = state
        self.turns: OnlineGame | None = None
        """The game on screen, which may be behind the room's."""
        self._worded: OnlineGame | None = None
        self._settings = settings
        self._world = world
        self._connectivity = Connectivity()
        self._last_sent: dict[type[Effect], object] = {}

    # What the state holds.

    @property
    def session(self) -> RoomSession | None:
        state = self.state
        return state.session if isinstance(state, Gathering | InLobby | InGame | Leaving) else None

    @property
    def queue(self) -> Queue | None:
        return self.state.queue if isinstance(self.state, Queueing | Gathering) else None

    @property
    def game(self) -> Game | None:
        return self.state.game if isinstance(self.state, InGame) else None

    @property
    def code(self) -> str:
        """The room to be in, if there is one."""
        if isinstance(self.state, Connecting):
            return self.state.code
        return self.session.code if self.session else self.queue.code if self.queue else ""

    @property
    def host_controls(self) -> HostControls | None:
        if isinstance(self.state, InLobby) and self.state.session.room.hosting:
            return HostControls(self.state.session.room, self._settings, self._world)
        return None

    @property
    def is_leaving(self) -> bool:
        state = self.state
        return isinstance(state, Leaving) or (isinstance(state, Connecting) and state.leaves)

    @property
    def is_closed(self) -> bool:
        return isinstance(self.state, Closed)

    # The screen.

    @property
    def match(self) -> Match | None:
        return self.turns.match if self.turns else None

    @property
    def key(self) -> str:
        return self.session.key_of(self.match) if self.session and self.match else ""

    @property
    def here(self) -> Sequence[Colour]:
        return self.turns.here if self.turns else ()

    @property
    def table(self) -> Table | None:
        return self.session.room.table if self.session else None

    @property
    def address(self) -> Effect:
        return effects.Online(fragment="" if self.queue else ROOM + self.code)

    def open(self) -> list[Effect]:
        self._last_sent.pop(room_effects.Room, None)
        if not isinstance(self.state, InGame):
            self.turns = None
            queue = [effects.Bookmark(place={"queue": True})] if self.queue else []
            return [effects.Lobby(), self.address, *queue]
        self.turns = self.game_to_show()
        playing = effects.MarkPlaying(key=self.key if self.state.game.is_playing else "")
        return [*self.turns.view.open(), playing, self.address, *self.turns.await_action()]

    def game_to_show(self) -> OnlineGame:
        """A long game is put into words once, however often it comes back on screen."""
        assert isinstance(self.state, InGame)
        (session, game), known, settings = self.state, self._worded, self._settings
        language = settings.words.language
        if known and known.shows(game) and known.view.narrator.words.language == language:
            known.view.settings, known.view.picker = settings, None
            return known
        faces, hints = session.room.faces, session.allows_hints
        self._worded = OnlineGame(game, faces, settings, self._world, hints=hints)
        return self._worded

    def show(self) -> list[Effect]:
        is_shown = self.turns.shows(self.game) if self.turns else self.game is None
        if not is_shown:
            return self.open()
        return self.turns.catch_up() if self.turns else []

    def apply_settings(self, settings: Settings) -> list[Effect]:
        old, self._settings = self._settings, settings
        if self.session:
            self.session.apply_settings(settings)
        if controls := self.host_controls:
            controls.follow_settings(before=old)
        if not self.turns:
            return [effects.RequestReport()]
        if settings.words.language != old.words.language:
            return self.open()
        self.turns.view.settings = settings
        return [effects.RequestReport(), *self.turns.catch_up()]

    def share(self) -> list[Effect]:
        return [effects.Share(fragment=ROOM + self.code, about="room")]

    def fair_dice(self) -> list[Effect]:
        return [fair_dice.panel(self.game, self._settings.words)] if self.game else []

    # What the player does.

    def announce(self, then: list[Effect]) -> list[Effect]:
        """Have an action sent at once. The room is drawn anew, to put back a refused choice."""
        self._last_sent.pop(room_effects.Room, None)
        return [effects.RequestReport(), *then]

    def answer(self, invitation: Invitation) -> list[Effect]:
        if self.session:
            return [*self.session.invitations.answer(invitation), effects.RequestReport()]
        if isinstance(self.state, Connecting):
            self._become(self.state._replace(invitation=invitation))
        return []

    def rematch(self) -> list[Effect]:
        if isinstance(self.state, InGame):
            self.state.session.room.rematch()
            self._follow_room(self.state.session)
        return [effects.RequestReport()]

    def set_companions(self, names: Sequence[str], faces: Sequence[str]) -> None:
        if isinstance(self.state, InLobby):
            self.state.session.set_companions(names, faces)

    def leave(self, how: Change = Change.QUIT) -> list[Effect]:
        if self.session:
            self.session.room.leave(how)
        self._become(Leaving(self.queue, self.session))
        return [effects.RequestReport()]

    def go_on_alone(self) -> Match | None:
        """Leave a paused game or the queue for a game against the computer, if one is due."""
        game, queue = self.game, self.queue
        if game and game.is_playing and (game.waits.is_paused or game.replica.diverged):
            self.leave(Change.SPLIT)
            return fork(game.ledger.match, self._world.new_id(), game.me, STAND_IN)
        if queue and not queue.stop_waiting():
            self.leave()
            return self._world.new_match(queue.table)
        return None

    # What the network does.

    def report_needs(self) -> Iterable[str]:
        position = self.session.experts_position if self.session else None
        return downloads.for_expert(position) if position else ()

    def report(self, report: Report, saved: Match | None = None) -> list[Effect]:
        """Take in all that the bridge has heard, and say what it must do.

        `saved` is the game of the seat in the report, if that has been read already.
        """
        if self.session:
            self.session.think()  # Only on the position that `report_needs` was asked about.
        self._connectivity.hear(report, self._world.clock())
        answer = self._before_room(report, saved)
        if session := self.session:
            session.hear(report)
            answer += self._after_hearing(session)
            answer += session.speak()
        if isinstance(self.state, Leaving) and not (session and not session.room.is_closed):
            self._become(Closed())
            return [*answer, effects.HangUp()]

        topic = self.queue.topic if self.queue else ""
        answer += self._if_new(room_effects.Connect(code=self.code, topic=topic, limits=_LIMITS))
        if session:
            answer += self._if_new(room_effects.Announce(briskly=session.room.is_awaiting))
        if self.is_leaving:
            return [*answer, *self._if_new(room_effects.ClearRoom())]
        game, turns = self.game, self.turns
        progress = turns.progress if turns and turns.game is game else game and game.ledger.head
        view = room_view.view(self.state, self._connectivity, self._settings)
        return [*answer, *self._if_new(view), *self._if_new(room_effects.ShowPending(), progress)]

    def _before_room(self, report: Report, saved: Match | None) -> list[Effect]:
        """The transitions that the bridge and the queue cause."""
        match self.state:
            case Connecting(code, leaves=True) if report.code == code and report.device:
                session = RoomSession(code, report.device, self._settings, self._world)
                session.room.leave()
                self._become(Leaving(None, session))
            case Connecting(code, hosts, invitation) if report.code == code and report.device:
                if game := unplayable_game(report.device):
                    return [effects.Again(message=messages.Resume(game=game, room=code))]
                session = RoomSession(code, report.device, self._settings, self._world, saved)
                if hosts:
                    lobby.host(session.room, self._settings)
                self._follow_room(session)
                return session.invitations.answer(invitation) if invitation else []
            case Queueing(queue):
                posted = queue.hear(report.board)
                if queue.code and report.code == queue.code and report.device:
                    session = RoomSession(queue.code, report.device, self._settings, self._world)
                    self._become(Gathering(queue, session))
                return posted
            case Gathering(queue, session):
                posted = queue.hear(report.board)
                if queue.code != session.code:
                    self._become(Queueing(queue))
                return posted
            case Leaving(Queue() as queue, staying):
                self._become(Leaving(None, staying))
                return queue.leave()
        return []

    def _after_hearing(self, session: RoomSession) -> list[Effect]:
        """The transitions that the others in the room cause."""
        match self.state:
            case Gathering(queue) if session.game:
                self._follow_room(session)
                return queue.leave()
            case Gathering(queue):
                queue.gather(session.room)
            case InLobby() | InGame():
                self._follow_room(session)
                if controls := self.host_controls:
                    controls.begin_agreed_rematch()
        return []

    def _follow_room(self, session: RoomSession) -> None:
        self._become(InGame(session, session.game) if session.game else InLobby(session))

    def _become(self, state: State) -> None:
        old, new = type(self.state), type(state)
        assert new is old or new in TRANSITIONS[old], f"{old.__name__} to {new.__name__}"
        self.state = state

    def _if_new(self, effect: Effect, about: object = None) -> list[Effect]:
        """An effect, unless it was the last of its kind to be given."""
        last = self._last_sent.get(type(effect))
        self._last_sent[type(effect)] = effect, about
        return [] if last == (effect, about) else [effect]
