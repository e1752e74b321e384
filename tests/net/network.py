"""Devices joined in memory, over links that can be as bad as a test likes."""

import heapq
from dataclasses import replace
from hashlib import blake2s
from itertools import count
from random import Random

from parchis.engine.board import board_for
from parchis.engine.notation import parse_rules
from parchis.match.match import Match
from parchis.match.table import Seat, Table
from parchis.net import saved_room
from parchis.net.mesh import RELAYS
from parchis.net.outbox import Route
from parchis.net.room import Device, Room
from parchis.net.wire import packets
from parchis.net.wire.packets import Options

NAMES = ("ana", "bea", "cruz", "dani", "elena", "fede", "gala", "hugo")
TICK = 0.5
EPOCH = 1_800_000_000
LINK_LINGERS = 10
"""Seconds for which a browser takes a cut link to be open."""


def rules_for(written, players):
    """On a larger board than they name, if the players need one."""
    rules = parse_rules(written)
    return replace(rules, board=board_for(max(players, rules.board)).arms)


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
        assert post.fits
        status, *claims = post.unsigned
        if self.tamper:
            _, serial, honest, _ = packets.read_packet(sign(self.key, status))
            status = packets.write_status(serial, self.tamper(honest))
        own = [sign(self.key, body) for body in (status, *claims)]
        packet = "\n".join([*own, *post.signed, *seal(self.key, post.sealed)])
        assert all(map(is_genuine, post.signed))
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


class Network:
    def __init__(
        self,
        seed=0,
        *,
        delay=(0.02, 0.02),
        loss=0.0,
        echoes=0.0,
        relay_delay=(0.2, 0.3),
        relay_gap=0.1,
    ):
        self.rng = Random(seed)
        self.delay, self.loss, self.echoes = delay, loss, echoes
        self.now = 0.0
        self.nodes = []
        self.relay_delay, self.relay_gap = relay_delay, relay_gap
        self.tick = TICK
        self.cuts = {}
        """When each direct link was cut."""
        self.offline = set()
        """The devices that do not reach the relays either."""
        self.stored = {}
        self.serials = count()
        self.watch = lambda node: None
        self.sent = 0
        self._events = []

    def add(self, name):
        node = Node(self, name)
        self.nodes.append(node)
        self._tick(node)
        return node

    def _tick(self, node):
        node.pump()
        self.after(self.tick, self._tick, node)

    def after(self, seconds, action, *arguments):
        heapq.heappush(self._events, (self.now + seconds, next(self.serials), action, arguments))

    def cut(self, one, other):
        self.cuts = {(one, other): self.now, (other, one): self.now} | self.cuts

    def isolate(self, *group):
        self.offline |= set(group)
        for one in group:
            for other in self.nodes:
                if other not in group:
                    self.cut(one, other)

    def mend(self):
        returned, self.cuts, self.offline = self.offline, {}, set()
        for node in self.nodes:
            if node in returned:
                self.fetch_stored(node)

    def reaches_relays(self, node):
        return node not in self.offline

    def surroundings(self, node):
        """The open links by their addresses, and the addresses that announce themselves in vain.

        A link to a sleeping device still looks open, as it does in a browser.
        """
        links, found = {}, []
        for other in self.nodes:
            if other is node or not other.room:
                continue
            is_cut = self.cuts and self.now - self.cuts.get((node, other), self.now) > LINK_LINGERS
            if not (is_cut or node.is_blocked or other.is_blocked):
                links[other.address] = other
            elif other.is_up and self.reaches_relays(node) and self.reaches_relays(other):
                found.append(other.address)
        return links, found

    def broadcast(self, sender, packet):
        for other in self.nodes if self.reaches_relays(sender) else ():
            if (
                other is not sender
                and self.reaches_relays(other)
                and self.rng.random() >= self.loss
            ):
                self.after(self.rng.uniform(*self.relay_delay), other.pump, RELAYS, packet)

    def fetch_stored(self, node):
        for packet in self.stored.values() if self.reaches_relays(node) else ():
            self.after(self.rng.uniform(*self.relay_delay), node.pump, RELAYS, packet)

    def send(self, sender, receiver, packet):
        if (sender, receiver) in self.cuts:
            return
        for _ in range((self.rng.random() >= self.loss) + (self.rng.random() < self.echoes)):
            self.sent += 1
            self.after(self.rng.uniform(*self.delay), receiver.pump, sender.address, packet)

    def run(self, seconds, until=lambda: False):
        """Returns whether `until` came true in that time."""
        end = self.now + seconds
        while not until():
            if self._events[0][0] > end:
                self.now = end
                return False
            self.now, _, action, arguments = heapq.heappop(self._events)
            action(*arguments)
        return True

    def open_lobby(
        self,
        people,
        rules="one-die",
        computers=0,
        options=None,
        level="medium",
        blocked=0,
        companions=0,
        **settings,
    ):
        """A host and guests. The computer has `computers` seats once they are all in.

        The last `blocked` of them have no direct links, and the last has `companions`.
        """
        nodes = [self.add(name) for name in NAMES[:people]]
        for node in nodes[people - blocked :]:
            node.is_blocked = True
        nodes[-1].room.companions = tuple(f"Companion {n}" for n in range(companions))
        people += companions
        rules = rules_for(rules, people + computers)
        colours = rules.gameboard.spread(people + computers)
        seats = (Seat(colours[0]), *(Seat(colour, level=level) for colour in colours[1:]))
        table = Table(rules, seats, **({"starter": "yellow"} | settings))
        nodes[0].room.host(table, options or Options())
        assert self.run(300, lambda: len(nodes[0].room.lobby.table.people) == people)
        return nodes

    def start(self, *arguments, **settings):
        nodes = self.open_lobby(*arguments, **settings)
        nodes[0].room.start(self.rng.randbytes(12).hex(), "2026-01-06T17:30:00Z")
        assert self.run(900, lambda: all(n.game and not n.match.contenders for n in nodes))
        return nodes

    def act(self, node):
        """Roll or make any move, if it is this device's turn. Returns whether it was."""
        game = node.is_up and not node.is_hidden and node.game
        if not game or game.me is None or game.ledger.person != game.me or game.has_acted:
            return False
        if legal := node.match.state.legal:
            move = self.rng.choice(legal)
            game.move(move.step, move.spent)
        else:
            game.roll()
        node.pump()
        return True

    def play(self, seconds, until=lambda: False):
        def acting():
            done = until()
            if not done:
                for node in self.nodes:
                    self.act(node)
            return done

        return self.run(seconds, acting)
