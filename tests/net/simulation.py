"""Whole games under seeded mishaps, watched for any disagreement."""

from collections import Counter, defaultdict
from random import Random

from parchis.engine import opening
from parchis.engine.rules import PRESETS
from parchis.match import record
from parchis.match.log import Change
from parchis.net.consensus.ledger import audit
from tests.net.network import SEATING, Network, is_genuine
from tests.support import random_game

LONGEST = 20_000
"""Simulated seconds, after which a game counts as stuck."""


class Simulation:
    def __init__(self, seed, *, with_expert=False):
        self.rng = rng = Random(f"mishaps {seed}")
        self.network = Network(
            seed,
            delay=(0.01, rng.choice([0.03, 0.1, 0.6])),
            loss=rng.choice([0, 0.01, 0.1]),
            echoes=rng.choice([0, 0.05]),
        )
        self.with_expert = with_expert
        self.people = rng.randint(2, 3 if with_expert else 4)
        self.late = seed % 10 != 0
        """Most games begin near their end, which packs more mishaps into the same work."""
        self.tally = Counter({"begun from the opening": not self.late})
        self.agreed = {}
        """For each head, the one that the first device to get further reached."""
        self.votes = defaultdict(set)
        self.checked = {}
        self.forks = set()
        self.alone = defaultdict(set)
        self.paused_since = {}
        self.nodes = []

    def run(self):
        network, rng = self.network, self.rng
        network.watch = self._watch
        rules = rng.choice(list(PRESETS))
        computers = rng.choice([0, 0, 0, 1]) if self.people < 4 else 0
        computers = 1 if self.with_expert else computers
        self.nodes = network.start(
            self.people,
            rules,
            computers,
            level="expert" if self.with_expert else "medium",
            pieces=self._late_position(rules, self.people + computers) if self.late else None,
            starter=rng.choice(["roll-off", "random", "yellow"]),
            timer=rng.choice([0, 30]),
        )
        for node in self.nodes if self.with_expert else ():
            node.thought = rng.choice([0.001, 0.01, 0.1])
        network.after(rng.uniform(0, 2), self._mishap)
        network.after(1, self._lose_patience)
        assert network.play(LONGEST, self._has_ended), "the game never ended"

        for node in self.nodes:
            if node.room:
                assert not node.game.replica.refusals, "an honest peer was refused"
        longest = max((node.saved_game[0] for node in self.nodes), key=lambda match: len(match.log))
        exported = record.read(record.write(longest))
        audit(exported, lambda note: is_genuine(str(note)), checks_computer=True)
        self.tally.update(
            {"games": 1, "entries": len(longest.log), "packets": network.sent},
            **{"played to the end together": longest.is_over, "forks declared": bool(self.forks)},
        )
        return self.tally

    def _late_position(self, rules, seats):
        start = opening(PRESETS[rules], SEATING[:seats], SEATING[0])
        states = [state for state, _ in random_game(start, self.rng.random())]
        return states[-self.rng.randint(40, 80)].pieces

    def _has_ended(self):
        """For everyone: by a win, by quitting, or by going on with the computer."""
        return all(node.room and (node.match.is_over or node.game.leaving) for node in self.nodes)

    def _watch(self, node):
        game = node.game
        if not game:
            return
        ledger, accepted = game.ledger, game.replica.accepted
        if accepted:
            head = ledger.head_after(accepted.entry)
            voters = self.votes[head, accepted.ballot]
            voters.add(node)
            if len(voters) >= ledger.majority:
                self._agree(ledger.head, head)
        for length in range(self.checked.get(node, 1), len(ledger.heads)):
            self._agree(ledger.heads[length - 1], ledger.heads[length])
        assert len(ledger.heads) >= self.checked.get(node, 0), "a log got shorter"
        self.checked[node] = len(ledger.heads)
        assert self.forks or not game.replica.diverged, "a split was declared for nothing"

    def _agree(self, head, following):
        """What a majority has accepted, or anyone has committed, is the only way on."""
        if self.agreed.setdefault(head, following) != following:
            assert len(self.alone[head]) == 2, "two entries were accepted, and nobody chose that"
            self.forks.add(head)

    def _mishap(self):
        network, rng = self.network, self.rng
        network.after(rng.expovariate(1 / (8 if self.late else 30)), self._mishap)
        up = [node for node in self.nodes if node.is_up]
        if not up:
            return
        node, lasts = rng.choice(up), rng.choice([0.5, 3, 12, 40, 120])
        kinds = {"reload": 4, "host loss": 3, "sleep": 2, "partition": 3, "cut": 3, "timeout": 2}
        [kind] = rng.choices([*kinds, "quit"], [*kinds.values(), 0.3])
        self.tally[kind] += 1
        if kind == "host loss":
            node = next((other for other in up if other.game.me == node.game.replica.leader), node)
        if kind in ("reload", "host loss") and not node.game.leaving:
            node.close()
            node.skew = rng.choice([0, 300, -300])
            network.after(lasts, node.load)
        elif kind == "sleep":
            node.asleep = True
            network.after(lasts, setattr, node, "asleep", False)
        elif kind == "partition":
            network.isolate(*rng.sample(self.nodes, rng.randint(1, self.people - 1)))
            network.after(lasts, network.cuts.clear)
        elif kind == "cut":
            network.cut(*rng.sample(self.nodes, 2))
            network.after(lasts * 2, network.cuts.clear)
        elif kind == "timeout":
            self._let_time_run_out(node, tries=50)
        elif kind == "quit":
            node.room.leave()

    def _let_time_run_out(self, node, tries):
        if node.is_up and node.match.table.timer and node.ledger.person == node.game.me:
            node.game.time_up()
        elif tries:
            self.network.after(0.1, self._let_time_run_out, node, tries - 1)

    def _lose_patience(self):
        """Do what people do in a paused game: wait, roll alone, and in the end give up."""
        network = self.network
        network.after(1, self._lose_patience)
        for node in self.nodes:
            if not node.is_up or node.game.leaving:
                continue
            game = node.game
            if game.may_roll_alone and self.rng.random() < 0.05:
                self.tally["rolls alone"] += 1
                self.alone[game.ledger.head].add(node)
                game.roll_alone()
                node.pump()
            if not game.is_paused:
                self.paused_since.pop(node, None)
            elif network.now - self.paused_since.setdefault(node, network.now) > 600:
                self._give_up(node)

    def _give_up(self, node):
        # The longest mishap is far shorter than this wait. So unless the others have left for
        # good, or are on another history, the pause is the protocol's fault.
        game = node.game
        members = [n for n in self.nodes if n.saved and self._colour(n) in game.ledger.members]
        left = [n for n in members if n.room and (n.room.is_closed or n.match.is_over)]
        assert game.replica.diverged or left, "the game stalled"
        self.tally["went on with the computer"] += 1
        node.room.leave(Change.SPLIT)

    def _colour(self, node):
        return next(seat.colour for seat in node.saved_game[0].table.people if seat.key == node.key)


def simulate(seed):
    try:
        return Simulation(seed).run()
    except AssertionError as error:
        raise AssertionError(f"seed {seed}: {error}") from error
