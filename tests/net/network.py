"""Devices joined in memory, over links that can be as bad as a test likes."""

import heapq
from dataclasses import replace
from itertools import count
from random import Random

from parchis.engine.board import board_for
from parchis.engine.notation import parse_rules
from parchis.match.table import Seat, Table
from parchis.net.mesh import RELAYS
from parchis.net.wire.packets import Options
from tests.net.node import Node, is_genuine

NAMES = ("ana", "bea", "cruz", "dani", "elena", "fede", "gala", "hugo")
TICK = 0.5
LINK_LINGERS = 10
"""Seconds for which a browser takes a cut link to be open."""


def rules_for(written, players):
    """On a larger board than they name, if the players need one."""
    rules = parse_rules(written)
    return replace(rules, board=board_for(max(players, rules.board)).arms)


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

    def check(self, post):
        """A real reader would drop these."""
        assert post.fits, "a packet is too big"
        assert all(map(is_genuine, post.signed)), "a packet has a bad signature"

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
