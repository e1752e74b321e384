"""Being online, from the first screen's button to leaving the room.

The bridge reports twice a second and whenever a packet arrives, and only the answers to those
reports touch the network. What is on screen follows behind at its own pace, through `show`.
"""

from collections.abc import Sequence

from parchis.app.effects import Json, button, effect
from parchis.app.links import ROOM
from parchis.app.saved.settings import Settings
from parchis.app.world import World
from parchis.engine.board import Colour
from parchis.match.fork import fork
from parchis.match.log import Change
from parchis.match.match import Match
from parchis.match.table import Table
from parchis.net.consensus.ledger import STAND_IN
from parchis.net.game import Game
from parchis.net.lobby.join_status import Standing
from parchis.net.room import Room
from parchis.net.wire import packets, room_code
from parchis.net.wire.invitation import Invitation

from . import fair_dice, lobby, status_banner
from .chat import Talk
from .connectivity import Reach
from .direct_invitation import ByHand
from .play import PlayingOnline
from .quick_match import Queue
from .room_session import Visit

_REPORT = effect("report")
"""Asks for a report at once, so that what the player did goes out without waiting."""


class Online:
    def __init__(
        self, settings: Settings, world: World, code: str = "", *, queue: Queue | None = None
    ) -> None:
        """With neither a code nor a queue, it opens a new room."""
        self._settings = settings
        self._world = world
        self._opens = not (code or queue)
        self.code = room_code.draw(world.random_bytes) if self._opens else code
        self.queue = queue
        self.by_hand = ByHand(self.code, world)
        self.is_over = False
        self.is_leaving = False
        self._reach = Reach()
        self._visit: Visit | None = None
        self._talk: Talk | None = None
        self._play: PlayingOnline | None = None
        self._invitation: Invitation | None = None
        self._said: dict[str, object] = {}

    @property
    def match(self) -> Match | None:
        return self._play.match if self._play else None

    @property
    def key(self) -> str:
        """What the game on screen is stored under."""
        return self._visit.key_of(self.match) if self._visit and self.match else ""

    @property
    def table(self) -> Table | None:
        return self.room.terms.table if self.room and self.room.terms else None

    @property
    def here(self) -> Sequence[Colour]:
        return self._play.top.narrator.here if self._play else ()

    @property
    def room(self) -> Room | None:
        return self._visit.room if self._visit else None

    @property
    def _game(self) -> Game | None:
        room = self.room
        return room.game if room and not room.waiting else None

    @property
    def address(self) -> Json:
        """The effect that keeps the bridge running, and the room's link in the address."""
        return effect("online", fragment=ROOM + self.code if self._game or not self.queue else "")

    def open(self) -> list[Json]:
        self._said.pop("room", None)
        game = self._game
        self._play = None
        if game and self.room and self.room.terms:
            hints = self.room.terms.options.hints
            self._play = PlayingOnline(game, self._settings, self._world, hints=hints)
        address = self.address
        if not self._play:
            return [effect("lobby"), address]
        key = self.key if self._play.game.is_playing else ""
        return [*self._play.top.lay(), effect("remember", key=key), address, *self._play.show()]

    def resettle(self, settings: Settings) -> list[Json]:
        old, self._settings = self._settings, settings
        hosting = self.room.hosting if self.room and not self.queue else None
        if hosting and lobby.follows(hosting.lobby, old):
            lobby.impose(hosting, settings, old)
        if self._play and settings.words.language != old.words.language:
            return self.open()
        if self._play:
            self._play.top.settings = settings
        return [_REPORT, *(self._play.show() if self._play else [])]

    def reply_to(self, invitation: Invitation) -> list[Json]:
        if self._visit:
            return [*self.by_hand.answer(invitation), _REPORT]
        self._invitation = invitation
        return []

    def leave(self, how: Change = Change.QUIT) -> list[Json]:
        self.is_leaving = True
        if self.room:
            self.room.leave(how)
        return [_REPORT]

    def go_on_alone(self) -> Match | None:
        """Leave a paused game or the queue for a game against the computer, if one is due."""
        game = self._game
        if game and game.is_playing and (game.is_paused or game.replica.apart):
            self.leave(Change.SPLIT)
            return fork(game.ledger.match, self._world.random_bytes(12).hex(), game.me, STAND_IN)
        if self.queue and not self.queue.insist():
            self.leave()
            return self._world.new_match(self.queue.table)
        return None

    def handle(self, message: Json) -> list[Json]:
        room, game, words = self.room, self._game, self._settings.words
        effects: list[Json] = []
        match message["type"]:
            case "show":
                if game is not (self._play.game if self._play else None):
                    return self.open()
                return self._play.show() if self._play else []
            case "fair" if game:
                return [fair_dice.panel(game, words)]
            case "wait_on" if self.queue:
                self.queue.wait_on()
            case "arrange" if room and room.hosting:
                lobby.arrange(room.hosting, message)
                self._said.pop("room", None)  # A refused choice has to be put back.
            case "own_rules" if room and room.hosting:
                lobby.impose(room.hosting, self._settings, self._settings)
            case "share_room":
                return [effect("share", fragment=ROOM + self.code, about="room")]
            case "begin" if room:
                self._begin(room)
            case "rematch" if room:
                room.rematch()
            case "roll_alone" if game:
                game.roll_alone()
            case "talk" if self._talk:
                effects = self._talk.handle(message, words)
            case "by_hand" if room:
                effects = self.by_hand.invite()
            case "hand":
                effects = self.by_hand.handle(message, words)
            case _ if self._play:
                effects = self._play.handle(message)
        return [_REPORT, *effects]

    def report(self, report: Json) -> list[Json]:
        """Take in all that the bridge has heard, and say what it must do."""
        if self._visit:
            self._visit.think()  # First, since the report comes again if Expert has to be fetched.
        self._reach.hear(report, self._world.clock())
        effects = self._queue_up(report)
        if report["code"] != self.code or not self.code:
            self._visit = self._talk = None
        elif not self._visit and report["device"]:
            self._arrive(report["device"])
        if visit := self._visit:
            visit.hear(report)
            self._attend(visit.room, report)
            effects += visit.speak()
            if visit.pondered:
                effects.append(_REPORT)
            if invitation := self._invitation:
                self._invitation = None
                effects += self.by_hand.answer(invitation)
        if self.is_leaving and not (self.room and not self.room.is_closed):
            self.is_over = True
            return [*effects, effect("hang_up")]

        topic = self.queue.topic if self.queue else ""
        limits = {
            "bytes": packets.MAX_PACKET,
            "notes": packets.MAX_NOTES,
            "links": packets.MAX_LINKS,
        }
        effects += self._once(effect("connect", code=self.code, topic=topic, limits=limits))
        if self.is_leaving:
            return [*effects, *self._once(effect("part"))]
        game = self._game
        is_shown = self._play and self._play.game is game
        outlook = self._play.outlook if self._play and is_shown else game and game.ledger.head
        return [*effects, *self._once(self._view()), *self._once(effect("nudge"), outlook)]

    def _once(self, said: Json, about: object = None) -> list[Json]:
        """An effect, unless it was the last of its kind to be given."""
        last, self._said[said["do"]] = self._said.get(said["do"]), (said, about)
        return [] if last == (said, about) else [said]

    def _queue_up(self, report: Json) -> list[Json]:
        if not self.queue:
            return []
        if self._game or self.is_leaving:
            queue, self.queue = self.queue, None
            return queue.leave(report)
        effects = self.queue.hear(report)
        self.code = self.queue.code
        return effects

    def _arrive(self, device: Json) -> None:
        self._visit = Visit(self.code, device, self._world)
        room, settings = self._visit.room, self._settings
        self._talk = Talk(room)
        if self._opens:
            room.host(lobby.table_for(settings), lobby.options_for(settings))
        if self.is_leaving:
            room.leave()

    def _attend(self, room: Room, report: Json) -> None:
        room.name, room.voice = self._settings.name, report["voice"]
        hosting = room.hosting
        if self.queue and room.waiting:
            self.queue.gather(room)
        elif hosting and hosting.is_rematch_agreed:
            self._begin(room)
        is_in = not self._game.missing if self._game else room.standing is Standing.SEATED
        if self.by_hand.is_replying and is_in and report["links"]:
            self.by_hand.end()

    def _begin(self, room: Room) -> None:
        if room.hosting:
            match = self._world.new_match(room.hosting.lobby.table)
            room.start(match.id, match.started)

    def _view(self) -> Json:
        room, game, words = self.room, self._game, self._settings.words
        told: Json | None
        if self.by_hand.is_replying:
            told = status_banner.news(
                words("hand.waiting"), button(words("hand.show"), "hand", open=True)
            )
        elif game:
            told = status_banner.of_game(game, self._reach, words)
        elif self.queue:
            told = self.queue.news(self._reach, words)
        elif room:
            told = status_banner.of_lobby(room, self._reach, words)
        else:
            told = status_banner.news(words("lobby.connecting"))
        in_lobby = room and not (game or self.queue)
        return effect(
            "room",
            news=told,
            lobby=lobby.view(room, self.code, self._settings) if room and in_lobby else None,
            talk=self._talk.view(words) if self._talk and not self.queue else None,
            hand=self.by_hand.view(words),
            rematch=status_banner.of_rematch(room, words) if room and game else "",
            bound=bool(game and game.is_playing),
        )
