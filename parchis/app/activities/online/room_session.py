"""A stay in one room: it turns what the bridge reports into what the bridge must store and send."""

from parchis.app.effects import Json, effect
from parchis.app.saved import saved_games
from parchis.app.sliced_task import SLICE
from parchis.app.world import World
from parchis.engine.errors import InputError
from parchis.match import record
from parchis.match.match import Match
from parchis.match.record.faults import RecordError
from parchis.net import saved_room
from parchis.net.consensus.computer import Decision
from parchis.net.room import Device, Room


class Visit:
    def __init__(self, code: str, device: Json, world: World) -> None:
        """`device` is this seat's key and address, with all that was stored of the room."""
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
        self._key: str = device["game"]
        game = self.room.game
        if text and not (saved and game and game.ledger.match.log == saved.log):
            self._key = saved_games.spare_key(self._key, text)  # What is there stays as it is.
        self.links: list[str] = []
        self._stored: tuple[object, object] = (None, None)

    @property
    def pondered(self) -> Decision | None:
        return self.room.game.ledger.pondered if self.room.game else None

    def key_of(self, match: Match) -> str:
        return self._key if saved_games.id_of(self._key) == match.id else match.id

    def think(self) -> None:
        """Work for one slice on the computer's move, if it needs that."""
        end = self._world.clock() + SLICE
        while decision := self.pondered:
            decision.think()
            if self._world.clock() >= end:
                return

    def hear(self, report: Json) -> None:
        self.links = report["links"]
        self.room.tick(self._world.clock(), self.links)
        for packet in report["echoes"]:
            self.room.echo(packet)
        for link, packet in report["packets"]:
            self.room.receive(link, packet)

    def speak(self) -> list[Json]:
        post, forwards = self.room.flush()
        effects = [effect("forward", links=links, packet=packet) for links, packet in forwards]
        effects += self._store()
        if post:
            effects.append(effect("post", unsigned=post.unsigned, signed=post.signed))
        return effects

    def _store(self) -> list[Json]:
        game, kept = self.room.game, self.room.memory()
        match = game.ledger.match if game and game.me is not None else None
        left = bool(game and game.leaving)
        progress = match and (match.id, len(match.log), left)
        (last_progress, last_kept), self._stored = self._stored, (progress, kept)
        if (progress, kept) == (last_progress, last_kept):
            return []
        saved = None
        if game and match and progress != last_progress:
            saved = saved_games.stored(match, self.key_of(match), game.me, left=left)
        key = match and self.key_of(match)
        return [effect("store", game=saved, key=key, memory=saved_room.write(kept))]
