"""A stay in one room: it turns what the bridge reports into what the bridge must save and send."""

from collections.abc import Generator, Sequence

from parchis.app.boundary import Effect, effects, room_effects
from parchis.app.boundary.room_messages import Report, SavedSeat
from parchis.app.boundary.storage import SavedGame
from parchis.app.saved import saved_games
from parchis.app.saved.saver import Saver
from parchis.app.saved.settings import Settings
from parchis.app.sliced_task import SLICE
from parchis.app.world import World
from parchis.engine.errors import InputError
from parchis.engine.state import State
from parchis.match import record
from parchis.match.faces import FACES
from parchis.match.match import Match
from parchis.match.record.faults import RecordError
from parchis.match.table import tidy_name
from parchis.net import saved_match, saved_room
from parchis.net.compatibility import mismatch_of
from parchis.net.consensus.computer import Decision
from parchis.net.game import Game
from parchis.net.lobby import seating
from parchis.net.lobby.join_status import JoinStatus
from parchis.net.room import Device, Room
from parchis.net.wire.packets import MAX_COMPANIONS

from .chat import ChatPanel
from .direct_invitation import DirectInvitations


def read_record(text: str, whole: float = 1) -> Generator[float, None, Match | None]:
    """None if the record is damaged. The others will then send the game again."""
    try:
        return (yield from saved_match.read(text, whole))
    except RecordError:
        return None


def unplayable_game(device: SavedSeat) -> SavedGame | None:
    """The seat's unfinished game, if this release cannot play it online."""
    seat = _saved_room(device).seat
    if seat is None or seat.leaving or not mismatch_of(seat.opening()[0].lobby.table):
        return None
    if (match := _readable(device["record"])) is None:
        return None
    own = seating.seat_of(match.seated, device["key"])
    return saved_games.of(match, device["game"], own.colour) if own and not match.is_over else None


def _readable(text: str) -> Match | None:
    try:
        return record.read(text)
    except RecordError:
        return None


def _saved_room(device: SavedSeat) -> saved_room.SavedRoom:
    try:
        return saved_room.read(device["memory"])
    except InputError:
        return saved_room.SavedRoom()


class RoomSession:
    def __init__(
        self,
        code: str,
        device: SavedSeat,
        settings: Settings,
        world: World,
        saved: Match | None = None,
    ) -> None:
        """`saved` is the seat's game, if that has been read already."""
        self.code = code
        self._world = world
        room = _saved_room(device)
        own, text = Device(device["key"], device["address"], world.random_bytes), device["record"]
        saved = saved or record.at_once(read_record(text))
        self.room = Room(own, world.clock(), room, saved)
        self._key = device["game"]
        game = self.room.game
        if text and not (saved and game and game.ledger.match is saved):
            self._key = saved_games.spare_key(self._key, text)  # What is there stays as it is.
        self._saver: Saver | None = None
        if game:
            match = game.ledger.match
            key = self.key_of(match)
            self._saver = Saver(match, key, text if key == device["game"] else "")
        self.room.name = settings.name
        self._wear(settings)
        self.chat = ChatPanel(self.room, settings.words)
        self.invitations = DirectInvitations(code, world, settings.words)
        self._last_saved: tuple[object, object] = (None, None)
        self._recalling = ""

    @property
    def game(self) -> Game | None:
        """None in a lobby, that of a rematch too."""
        return None if self.room.waiting else self.room.game

    @property
    def allows_hints(self) -> bool:
        return bool(self.room.current_lobby and self.room.current_lobby.options.hints)

    @property
    def experts_position(self) -> State | None:
        """The position, while Expert's move in it has yet to be worked out."""
        game = self.room.game
        return game.ledger.match.state if game and self._decision else None

    @property
    def _decision(self) -> Decision | None:
        return self.room.game.ledger.pending_decision if self.room.game else None

    def apply_settings(self, settings: Settings) -> None:
        self.room.rename(settings.name)
        self._wear(settings)
        self.chat.words = self.invitations.words = settings.words

    def _wear(self, settings: Settings) -> None:
        self.room.faces.own = (settings["face"], *self.room.faces.own[1:])

    def set_companions(self, names: Sequence[str], faces: Sequence[str]) -> None:
        room = self.room
        room.companions = tuple(map(tidy_name, names[:MAX_COMPANIONS]))
        chosen = (face if face in FACES else "" for face in faces[: len(room.companions)])
        room.faces.own = (room.faces.own[0], *chosen)

    def key_of(self, match: Match) -> str:
        return self._key if saved_games.id_of(self._key) == match.id else match.id

    def think(self) -> None:
        """Work for one slice on the computer's move, if it needs that."""
        end = self._world.clock() + SLICE
        while decision := self._decision:
            decision.think()
            if self._world.clock() >= end:
                return

    def hear(self, report: Report) -> None:
        room = self.room
        room.voice, room.muted, room.stepped_away = report.voice, report.muted, report.hidden
        room.hides_typed = not self.chat.may_type
        room.direct = room.direct or self.invitations.has_connected
        room.tick(self._world.clock(), report.links, report.found)
        if report.recalled is not None:
            room.earlier.supply(_readable(report.recalled))
        for packet in report.echoes:
            room.echo(packet)
        for link, packet, opened in report.packets:
            room.receive(link, packet, opened)
        is_in = not self.game.waits.missing if self.game else room.join_status is JoinStatus.SEATED
        if self.invitations.is_replying and is_in and report.links:
            self.invitations.end()

    def speak(self) -> list[Effect]:
        post, forwards = self.room.flush()
        said: list[Effect] = [room_effects.Forward(links=to, packet=it) for to, it in forwards]
        said += self._save()
        if post:
            unsigned, signed, sealed, route = post
            said.append(
                room_effects.Post(
                    unsigned=unsigned, signed=signed, sealed=sealed, route=route.value
                )
            )
        if self.room.earlier.wanted not in ("", self._recalling):
            self._recalling = self.room.earlier.wanted
            said.append(room_effects.Recall(id=self._recalling))
        if self._decision:
            said.append(effects.RequestReport())
        return said

    def _save(self) -> list[Effect]:
        game, room = self.room.game, self.room.saved()
        match = game.ledger.match if game and self.room.key in game.ledger.known else None
        left = bool(game and (game.leaving or game.is_displaced))
        progress = match and (match.id, len(match.log), left)
        state = room, self.room.owes_farewell
        (last_progress, last_state), self._last_saved = self._last_saved, (progress, state)
        if (progress, state) == (last_progress, last_state):
            return []
        saved = None
        if game and match and progress != last_progress:
            if not (self._saver and self._saver.match is match):
                self._saver = Saver(match, self.key_of(match))
            saved = self._saver.change(game.me, left=left, faces=self.room.faces.at(match.seated))
        return [
            room_effects.SaveRoom(
                game=saved,
                key=self.key_of(match) if match else None,
                memory=saved_room.write(room),
                hosts=self.room.hosts_friends,
                farewell=self.room.owes_farewell,
            )
        ]
