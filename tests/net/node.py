"""One device in memory: a room, with stand-ins for the bridge, its keys and its storage."""

from hashlib import blake2s

from parchis.match.match import Match
from parchis.net import saved_room
from parchis.net.outbox import Route
from parchis.net.room import Device, Room
from parchis.net.wire import packets

EPOCH = 1_800_000_000


def key_of(name):
    return f"{name}-key".ljust(16, "_")


def sign(key, body):
    """Stands in for WebCrypto. Tests that forge a note leave it unsigned, or sign as themselves."""
    return f"{key} {blake2s(f'{key} {body}'.encode(), digest_size=12).hexdigest()} {body}"


def is_genuine(line):
    key, _, rest = line.partition(" ")
    return line == sign(key, rest.partition(" ")[2])


def seal(author, sealed):
    """Stands in for the bridge's encryption: notes that only `opened` reads."""
    return [sign(author, f"sealed {reader} {text.encode().hex()}") for reader, text in sealed]


def opened(packet, reader):
    _, found, rest = packet.partition(f" sealed {reader} ")
    return bytes.fromhex(rest.partition("\n")[0]).decode() if found else ""


class Node:
    """A device: a room, what the bridge does for it, and what a reload would leave."""

    def __init__(self, network, name):
        self.network, self.name = network, name
        self.key = key_of(name)
        self.skew = 0
        self.saved_room, self.saved_game = saved_room.SavedRoom(), None
        self.saved_games = {}
        self.room = self.address = None
        self.asleep = self.is_hidden = False
        self.is_blocked = False
        """Whether its network lets no direct link form."""
        self.relay_events = []
        """When it has written to the relays."""
        self._for_relays = None
        self._last_said = {}
        self.tamper = None
        """May change each status just before it is signed."""
        self.thought = 0.0
        """The seconds that each step of Expert's search takes."""
        self._is_thinking = False
        self.load()

    def __repr__(self):
        return self.name

    @property
    def game(self):
        return self.room.game

    @property
    def ledger(self):
        return self.room.game.ledger

    @property
    def match(self):
        return self.ledger.match

    @property
    def is_up(self):
        return self.room is not None and not self.asleep and not self.room.is_closed

    def load(self):
        network, saved = self.network, None
        if self.saved_game:
            live, length = self.saved_game
            saved = Match(live.table, live.id, live.started)
            saved.log = live.log[:length]
        self.address = f"{self.name}-{next(network.serials)}"
        device = Device(self.key, self.address, network.rng.randbytes)
        self.room = Room(
            device, self._clock(), saved_room.read(saved_room.write(self.saved_room)), saved
        )
        self.room.name = self.name
        network.fetch_stored(self)

    def close(self):
        self.room = self._for_relays = None

    def step_away(self, *, freezes=True):
        """As a phone does: the page is told, and has a moment to say so."""
        self.is_hidden = True
        self.pump()
        self.asleep = freezes

    def wake(self):
        self.asleep = self.is_hidden = False
        self.network.fetch_stored(self)

    def pump(self, link=None, packet=None):
        if not self.is_up:
            return
        room, (links, found) = self.room, self.network.surroundings(self)
        room.stepped_away = self.is_hidden
        room.tick(self._clock(), links, found)
        if room.earlier.wanted:
            room.earlier.supply(self.saved_games.get(room.earlier.wanted))
        if packet and link is None:
            room.echo(packet)
        elif packet:
            room.receive(link, packet, opened(packet, self.key))
            if self._is_heartbeat(packet) and not room.mesh.forwards:
                return  # It waits for the next tick, as in a busy page. That halves the work.
        post, forwards = room.flush()
        self.saved_room = room.saved()
        if room.game and self.key in self.ledger.known:
            self.saved_game = self.match, len(self.match.log)
            self.saved_games[self.match.id] = self.match
        self.network.watch(self)
        for forward in forwards:
            for address in forward.links:
                self.network.send(self, links[address], forward.packet)
        if post:
            self._post(post, links)
        if room.game and self.ledger.pending_decision and not self._is_thinking:
            self._is_thinking = True
            self.network.after(self.thought, self._think, self.ledger.pending_decision)

    def _is_heartbeat(self, packet):
        author, said = packet.partition(" ")[0], packet.split(",", 2)[-1]
        last, self._last_said[author] = self._last_said.get(author), said
        return said == last

    def _think(self, decision):
        decision.think()
        if decision.is_pending:
            self.network.after(self.thought, self._think, decision)
        else:
            self._is_thinking = False
            self.pump()

    def _post(self, post, links):
        self.network.check(post)
        status, *claims = post.unsigned
        if self.tamper:
            _, serial, honest, _ = packets.read_packet(sign(self.key, status))
            status = packets.write_status(serial, self.tamper(honest))
        own = [sign(self.key, body) for body in (status, *claims)]
        packet = "\n".join([*own, *post.signed, *seal(self.key, post.sealed)])
        for other in links.values():
            self.network.send(self, other, packet)
        if post.route is not Route.LINKS:
            self._queue_for_relays(packet)
        if post.route is Route.STORED and self.network.reaches_relays(self):
            self.network.stored[self] = packet
        if claims:
            self.pump(None, packet)

    def _queue_for_relays(self, packet):
        """As the bridge does, send so many a minute, and keep only the latest meanwhile."""
        is_queued, self._for_relays = self._for_relays, packet
        if not is_queued:
            free_at = self.relay_events[-1] + self.network.relay_gap if self.relay_events else 0
            self.network.after(max(0, free_at - self.network.now), self._send_to_relays)

    def _send_to_relays(self):
        packet, self._for_relays = self._for_relays, None
        if packet:
            self.relay_events.append(self.network.now)
            self.network.broadcast(self, packet)

    def _clock(self):
        return EPOCH + self.skew + self.network.now
