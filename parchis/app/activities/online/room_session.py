"""A stay in one room: it turns what the bridge reports into what the bridge must save and send."""

from parchis.app.boundary import Effect, effects, room_effects
from parchis.app.boundary.room_messages import Report, SavedSeat
from parchis.app.saved import saved_games
from parchis.app.saved.settings import Settings
from parchis.app.sliced_task import SLICE
from parchis.app.world import World
from parchis.engine.errors import InputError
from parchis.engine.state import State
from parchis.match import record
from parchis.match.match import Match
from parchis.match.record.faults import RecordError
from parchis.net import saved_room
from parchis.net.consensus.computer import Decision
from parchis.net.game import Game
from parchis.net.lobby.join_status import Standing
from parchis.net.room import Device, Room

from .chat import ChatPanel
from .direct_invitation import DirectInvitations


class RoomSession:
    def __init__(self, code: str, device: SavedSeat, settings: Settings, world: World) -> None:
        self.code = code
        self._world = world
        try:
            remembered = saved_room.read(device["memory"])
        except InputError:
            remembered = saved_room.Memory()
        own, text = Device(device["key"], device["address"], world.random_bytes), device["record"]
        try:
            saved = record.read(text)
            self.room = Room(own, world.clock(), remembered, saved)
        except RecordError:
            saved = None  # The others will send the game again.
            self.room = Room(own, world.clock(), remembered)
        self._key = device["game"]
        game = self.room.game
        if text and not (saved and game and game.ledger.match.log == saved.log):
            self._key = saved_games.spare_key(self._key, text)  # What is there stays as it is.
        self.room.name = settings.name
        self.chat = ChatPanel(self.room, settings.words)
        self.invitations = DirectInvitations(code, world, settings.words)
        self._last_saved: tuple[object, object] = (None, None)

    @property
    def game(self) -> Game | None:
        """None in a lobby, that of a rematch too."""
        return None if self.room.waiting else self.room.game

    @property
    def allows_hints(self) -> bool:
        return bool(self.room.terms and self.room.terms.options.hints)

    @property
    def experts_position(self) -> State | None:
        """The position, while Expert's move in it has yet to be worked out."""
        game = self.room.game
        return game.ledger.match.state if game and self._decision else None

    @property
    def _decision(self) -> Decision | None:
        return self.room.game.ledger.pondered if self.room.game else None

    def apply_settings(self, settings: Settings) -> None:
        self.room.name = settings.name
        self.chat.words = self.invitations.words = settings.words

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
        room.voice = report.voice
        room.tick(self._world.clock(), report.links)
        for packet in report.echoes:
            room.echo(packet)
        for link, packet in report.packets:
            room.receive(link, packet)
        is_in = not self.game.missing if self.game else room.standing is Standing.SEATED
        if self.invitations.is_replying and is_in and report.links:
            self.invitations.end()

    def speak(self) -> list[Effect]:
        post, forwards = self.room.flush()
        said: list[Effect] = [room_effects.Forward(links=to, packet=it) for to, it in forwards]
        said += self._save()
        if post:
            said.append(room_effects.Post(unsigned=post.unsigned, signed=post.signed))
        if self._decision:
            said.append(effects.RequestReport())
        return said

    def _save(self) -> list[Effect]:
        game, kept = self.room.game, self.room.memory()
        match = game.ledger.match if game and game.me is not None else None
        left = bool(game and game.leaving)
        progress = match and (match.id, len(match.log), left)
        (last_progress, last_kept), self._last_saved = self._last_saved, (progress, kept)
        if (progress, kept) == (last_progress, last_kept):
            return []
        saved = None
        if game and match and progress != last_progress:
            saved = saved_games.of(match, self.key_of(match), game.me, left=left)
        key = self.key_of(match) if match else None
        return [room_effects.SaveRoom(game=saved, key=key, memory=saved_room.write(kept))]
