"""Whole games under seeded mishaps, watched for any disagreement."""

from collections import Counter, defaultdict
from itertools import permutations
from random import Random

from parchis.engine import opening
from parchis.engine.board import BOARDS, COLOURS, NEST, PIECES
from parchis.engine.rules import PRESETS
from parchis.match import record
from parchis.match.log import Change, SeatChange
from parchis.net.consensus.ledger import audit
from parchis.net.wire.packets import CHAT_LENGTH
from tests.net.network import Network, rules_for
from tests.net.node import is_genuine
from tests.support import random_game

LONGEST = 60_000
"""Simulated seconds, after which a game counts as stuck."""
PATIENCE = 400
"""Seconds of one pause, which is far longer than any mishap."""
MISHAPS = {
    "reload": 4,
    "host loss": 3,
    "sleep": 2,
    "step away": 3,
    "hide": 1,
    "timeout": 2,
    "partition": 2,
    "cut": 2,
    "block": 2,
    "chat": 2,
    "rename": 1,
    "latecomer": 1.5,
    "flat battery": 0.7,
    "quit": 0.3,
    "walk off": 0.2,
}


class Simulation:
    def __init__(self, seed, *, with_expert=False):
        self.rng = rng = Random(f"mishaps {seed}")
        self.network = Network(
            seed,
            delay=(0.01, rng.choice([0.03, 0.1, 0.6])),
            loss=rng.choice([0, 0.01, 0.1]),
            echoes=rng.choice([0, 0.05]),
            relay_delay=(0.1, rng.choice([0.3, 1, 4])),
            relay_gap=rng.choice([0.1, 0.1, 1.1, 1.1, 7.5]),
        )
        self.network.tick = rng.choice([0.5] + [1] * 7)  # A browser slows a hidden tab's timers.
        self.with_expert = with_expert
        self.board = min(BOARDS) if with_expert else rng.choice(list(BOARDS))
        # Mostly as many as need this board, and sometimes any number.
        fewest = 2 if self.board == min(BOARDS) or rng.random() < 0.2 else self.board - 1
        self.people = rng.randint(fewest, self.board - with_expert)
        self.late = seed % 500 != 0
        """Most games begin near their end, which packs more mishaps into the same work."""
        self.tally = Counter({"begun from the opening": not self.late})
        self.agreed = {}
        """For each head, the one that the first device to get further reached."""
        self.votes = defaultdict(set)
        self.checked = {}
        self.forks = set()
        self.handed_over = defaultdict(set)
        self.paused_since = {}
        self.wanted = {}
        """For each latecomer, the device whose seat it is after, or None for the computer's."""
        self.dead = set()
        self.nodes = self.network.nodes

    def run(self):
        network, rng = self.network, self.rng
        network.watch = self._watch
        preset, free = rng.choice([*PRESETS]), self.board - self.people
        computers = rng.randint(1, free) if self.with_expert or (free and rng.random() < 0.4) else 0
        companions = (
            rng.randint(1, free - computers) if computers < free and rng.random() < 0.3 else 0
        )
        blocked = rng.choice([0, 0, 0, 1, self.people])
        seats = self.people + computers + companions
        teams = seats >= 4 and seats % 2 == 0 and rng.random() < 0.25
        rules = f"{preset},board={self.board},teams={str(teams).lower()}"
        network.start(
            self.people,
            rules,
            computers,
            level="expert" if self.with_expert else "medium",
            blocked=blocked,
            companions=companions,
            pieces=self._late_position(rules_for(rules, seats), seats) if self.late else None,
            starter=rng.choice(["roll-off", "random", "yellow"]),
            timer=rng.choice([0, 30]),
        )
        for node in self.nodes if self.with_expert else ():
            node.thought = rng.choice([0.001, 0.01, 0.1])
        network.after(rng.uniform(0, 2), self._mishap)
        network.after(1, self._behave)
        assert network.play(LONGEST, self._has_ended), "the game never ended"

        for node in self.nodes:
            if node.room and node.game and not self.forks:
                assert not node.game.replica.refusals, "an honest peer was refused"
        if self.forks:
            self._check_that_split_is_told()
        saved = [node.saved_game[0] for node in self.nodes if node.saved_game]
        longest = max(saved, key=lambda match: len(match.log))
        exported = record.read(record.write(longest))
        audit(exported, lambda note: is_genuine(str(note)), checks_computer=True)
        self.tally.update(
            f"'{e.change.value}' entries" for e in longest.log if type(e) is SeatChange
        )
        self.tally.update(
            {"games": 1, "entries": len(longest.log), "packets": network.sent},
            **{"played to the end together": longest.is_over, "forks declared": bool(self.forks)},
            **{"begun without WebRTC": bool(blocked), "with a shared device": bool(companions)},
            **{"relay events": sum(len(node.relay_events) for node in self.nodes)},
        )
        self.tally.update([f"board for {self.board}", f"{self.people} devices", f"preset {preset}"])
        self.tally["with teams"] += teams
        return self.tally

    def _check_that_split_is_told(self):
        """Once they all meet, nobody is left thinking that theirs is the only game."""
        self._mishap = lambda: None
        self.network.run(400)
        up = [node for node in self.nodes if node.is_up and node.game]
        for one, other in permutations(up, 2):
            length = min(len(one.match.log), len(other.match.log))
            if one.ledger.heads[length] != other.ledger.heads[length]:
                replica = one.game.replica
                assert replica.diverged or replica.has_split, "a game split in silence"

    def _late_position(self, rules, seats):
        start = opening(rules, rules.gameboard.spread(seats), COLOURS[0])
        states = [state for state, _ in random_game(start, self.rng.random())]
        late = states[-self.rng.randint(*self.rng.choice([(15, 35)] * 7 + [(40, 80)]))]
        # In a crowd a leader is soon sent back, so two are put where nobody can do that.
        pieces, goal = list(late.pieces), rules.gameboard.goal
        for colour in self.rng.sample(late.colours, 2) if seats > 4 else ():
            home = [goal] * rules.pieces_to_win + [NEST] * (PIECES - rules.pieces_to_win)
            for partner in late.side(colour):
                pieces[partner] = tuple(sorted(home))
            pieces[colour] = tuple(sorted([goal - self.rng.randint(1, 6), *home[1:]]))
        return tuple(pieces)

    def _has_ended(self):
        """For everyone who has a seat: by a win, by quitting, or by going on with the computer."""
        return all(
            node in self.dead or (node.room and not self._has_unfinished_game(node))
            for node in self.nodes
        )

    def _has_unfinished_game(self, node):
        """Or has been given a seat in one, and does not know it yet."""
        if node.game and (node.match.is_over or node.game.leaving or node.game.is_displaced):
            return False
        if self.forks and not (node.game and node.game.is_playing):
            return False  # Its seat is in the other game.
        return any(n.saved_game and node.key in self._keys(n.saved_game[0]) for n in self.nodes)

    @staticmethod
    def _keys(match):
        return [seat.key for seat in match.seated.seats]

    def _watch(self, node):
        game = node.game
        if not game:
            return
        ledger, accepted = game.ledger, game.replica.accepted
        if accepted and game.me in ledger.members:
            head = ledger.head_after(accepted.entry)
            voters = self.votes[head, accepted.ballot]
            voters.add(node)
            if len(voters) >= ledger.majority:
                self._agree(ledger.head, head)
        checked = self.checked.get(node, 1)
        for length in range(checked, len(ledger.heads)):
            if any(entry.change is Change.TRANSFER for entry in game.approved):
                self.handed_over[ledger.heads[length - 1]].add(node)
            self._agree(ledger.heads[length - 1], ledger.heads[length])
        assert len(ledger.heads) >= checked or not node.saved_game, "a log got shorter"
        self.checked[node] = len(ledger.heads)
        is_told = game.replica.diverged or game.replica.has_split
        assert self.forks or not is_told, "a split was declared for nothing"

    def _agree(self, head, following):
        """What a majority has accepted, or anyone has committed, is the only way on."""
        if self.agreed.setdefault(head, following) != following:
            is_chosen = len(self.handed_over[head]) == 2
            assert is_chosen, "two entries were accepted, and nobody chose that"
            self.forks.add(head)

    def _mishap(self):
        network, rng = self.network, self.rng
        up = [node for node in self.nodes if node.is_up and node.game and not node.is_hidden]
        # Slow relays stretch a game, which would otherwise never see the end of its mishaps.
        is_slow = any(node.game.waits.relayed for node in up) or len(up) < self.people
        pace = (4 if self.late else 30) + is_slow * (15 + 8 * network.relay_gap)
        network.after(rng.expovariate(1 / pace), self._mishap)
        if not up:
            return
        node, lasts = rng.choice(up), rng.choice([0.5, 3, 3, 12, 12, 40, 90])
        [kind] = rng.choices([*MISHAPS], [*MISHAPS.values()])
        self.tally[kind] += 1
        has_room = len(self.nodes) < self.people + 3
        if kind == "host loss":
            node = next((other for other in up if other.game.me == node.game.replica.leader), node)
        if kind in ("reload", "host loss") and not node.game.leaving:
            node.close()
            node.skew = rng.choice([0, 300, -300])
            network.after(lasts, node.load)
        elif kind == "sleep":
            node.asleep = True
            network.after(lasts, node.wake)
        elif kind in ("step away", "hide"):
            node.step_away(freezes=kind == "step away")
            network.after(lasts, node.wake)
        elif kind == "partition":
            network.isolate(*rng.sample(self.nodes, rng.randint(1, len(self.nodes) - 1)))
            network.after(lasts, network.mend)
        elif kind == "cut":
            network.cut(*rng.sample(self.nodes, 2))
            network.after(lasts * 2, network.mend)
        elif kind == "block":
            node.is_blocked = not node.is_blocked
        elif kind == "timeout":
            self._let_time_run_out(node, tries=50)
        elif kind == "chat":
            node.room.say(rng.choice(["hola", "🎲" * CHAT_LENGTH]))
        elif kind == "rename":
            node.room.rename(f"{node.name} {rng.randrange(9)}")
        elif kind == "latecomer" and has_room:
            self.wanted[network.add(f"late{len(self.nodes)}")] = None
        elif kind == "flat battery" and has_room and node.game.is_playing:
            self._lose_device(node, returns=lasts < 10)
        elif kind == "quit":
            node.room.leave()
        elif kind == "walk off":
            node.room.leave(Change.SPLIT)
            network.after(5, self._switch_off, node)

    def _switch_off(self, node):
        node.close()
        node.load = lambda: None
        self.dead.add(node)

    def _lose_device(self, node, returns):
        """Its player opens the link on another. The first may be charged, and come back too."""
        self.wanted[self.network.add(f"spare{len(self.nodes)}")] = node.game.me
        if returns:
            node.close()
            self.network.after(40, node.load)
        else:
            self._switch_off(node)

    def _let_time_run_out(self, node, tries):
        if (
            node.is_up
            and node.game
            and node.match.table.timer
            and node.ledger.person == node.game.me
        ):
            node.game.time_up()
        elif tries:
            self.network.after(0.1, self._let_time_run_out, node, tries - 1)

    def _behave(self):
        """Do what people do: ask for seats, answer, wait in a pause, and in the end give up."""
        network = self.network
        network.after(1, self._behave)
        for node in self.nodes:
            if not node.is_up or node.is_hidden:
                continue
            if node in self.wanted:
                self._ask_for_seat(node)
            if not (node.game and node.game.is_playing) or node.game.leaving:
                continue
            for request in node.room.latecomers.unanswered:
                node.room.latecomers.answer(request.key, agrees=self.rng.random() < 0.8)
            head, since = self.paused_since.get(node, (None, 0))
            if head != node.ledger.head:
                self.paused_since[node] = node.ledger.head, network.now
            elif network.now - since > PATIENCE and self._has_noticed(node):
                self._give_up(node)

    def _ask_for_seat(self, node):
        request, wanted = node.room.request, self.wanted[node]
        if node.game and node.game.me is not None:
            del self.wanted[node]
        elif request.colour is None:
            for colour, _, is_persons in request.vacancies.values():
                if colour == wanted or (wanted is None and not is_persons):
                    request.ask(colour)

    def _has_noticed(self, node):
        """Just after a reload or a sleep, a device has yet to miss anyone."""
        return node.game.waits.lasted("head", node.ledger.head) > PATIENCE / 4

    def _give_up(self, node):
        # Unless too many have gone for good, or are on another history, the protocol is at fault.
        game, ledger = node.game, node.ledger
        keys = [ledger.keys[colour] for colour in ledger.members]
        gone = [
            n
            for n in self.nodes
            if n.key in keys
            if n in self.dead or (n.room and n.game and (n.room.is_closed or n.match.is_over))
        ]
        is_hopeless = len(keys) - len(gone) < ledger.majority
        assert self.forks or is_hopeless, "the game stalled"
        assert game.waits.is_paused or game.replica.diverged, "it stalled, and said nothing"
        self.tally["went on with the computer"] += 1
        node.room.leave(Change.SPLIT)


def simulate(seed):
    try:
        return Simulation(seed).run()
    except AssertionError as error:
        raise AssertionError(f"seed {seed}: {error}") from error
