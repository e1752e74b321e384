"""Games of thousands of rolls, on one device or online with every share and signature."""

from dataclasses import replace
from random import Random

from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from parchis.engine.notation import parse_rules
from parchis.match.dice import Dice
from parchis.match.log import Change, Play, Roll, SeatChange
from parchis.match.match import Match
from parchis.match.record.encoding import to_base64url
from parchis.match.table import Seat, Table
from parchis.net import saved_room
from parchis.net.compatibility import PROTOCOL
from parchis.net.consensus import shares
from parchis.net.consensus.ledger import Ledger
from parchis.net.wire import packets
from tests.net.node import key_of, sign

EIGHT = "one-die,board=8"
STARTED = "2026-01-06T17:30:00Z"


def lingering(state):
    """The move of a player who always captures, and is otherwise in no hurry to finish."""
    made = max(state.legal, key=lambda m: (sum(victim.step for victim in m.captures), -m.step))
    return Play(made.step, made.spent)


def local_game(rolls, rules=EIGHT, seed=0):
    """People on every colour, after that many rolls. It is unfinished, unless it could not be."""
    rules, rng = parse_rules(rules), Random(seed)
    table = Table(rules, tuple(map(Seat, rules.colours)))
    match, dice = Match(table, rng.randbytes(12).hex(), STARTED), Dice(rng.randbytes)
    while match.contenders:
        match.append(match.draw_start(dice))
    while not match.is_over and (rolls or match.state.counts):
        rolls -= not match.state.counts
        state = match.state
        match.append(lingering(state) if state.counts else Roll(dice.roll(state.dice)))
    return match


class Device:
    """A seat's key and dice secret, as a browser would have made them."""

    def __init__(self, rng):
        self._private = ec.derive_private_key(rng.getrandbits(250), ec.SECP256R1())
        self._point = self._private.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.key, self.secret = to_base64url(self._point), rng.randbytes(24).hex()

    @property
    def jwk(self):
        secret = self._private.private_numbers().private_value.to_bytes(32)
        numbers = {"x": self._point[1:33], "y": self._point[33:], "d": secret}
        return {"kty": "EC", "crv": "P-256"} | {k: to_base64url(v) for k, v in numbers.items()}

    def sign(self, text):
        pair = utils.decode_dss_signature(self._private.sign(text.encode(), ec.ECDSA(SHA256())))
        return to_base64url(b"".join(number.to_bytes(32) for number in pair))


class SimulatedDevice:
    """One whose signatures are those of `tests.net.node`."""

    def __init__(self, rng):
        self.name, self.secret = rng.randbytes(4).hex(), rng.randbytes(24).hex()
        self.key = key_of(self.name)

    def sign(self, text):
        return sign(self.key, text).split(" ")[1]


class OnlineTable:
    """People on every colour, who agree on each entry with no network between them."""

    def __init__(self, rules=EIGHT, seed=1, devices=None, device=Device):
        """Each person has a device, unless they share that many."""
        rules, rng = parse_rules(rules), Random(seed)
        colours = rules.colours
        self.devices = {colour: device(rng) for colour in colours[:devices]}
        seats = []
        for number, colour in enumerate(colours):
            companion, index = divmod(number, len(self.devices))
            own = self.devices[colours[index]]
            commitment = shares.chain(own.secret, 0)[0]
            name = f"Player {number + 1}"
            seats.append(Seat(colour, name, None, own.key, commitment, companion=companion))
        table = Table(rules, tuple(seats), protocol=PROTOCOL)
        self.match = Match(table, rng.randbytes(12).hex(), STARTED)
        self.ledger = Ledger(self.match)

    def play(self, rolls):
        """That many more rolls with their moves, or else to the end."""
        ledger, match = self.ledger, self.match
        while not match.is_over and (rolls or match.state.counts):
            spent = [c for c in ledger.contributors if ledger.chains[c].is_spent(ledger.draw)]
            if match.state.counts:
                self.agree(ledger.computer_move() or lingering(match.state))
            elif spent:
                self.commit_afresh(Change.RENEW, spent[0])
            else:
                rolls -= not match.contenders
                ledger.append(ledger.roll({c: self._share(c) for c in ledger.contributors}))
        return self

    def agree(self, entry):
        claim = self.ledger.claim(entry)
        proof = tuple(self.devices[colour].sign(claim) for colour in self.ledger.signers(entry))
        self.ledger.append(replace(entry, proof=proof))

    def commit_afresh(self, change, colour):
        generation = self.ledger.chains[colour].generation + 1
        self.agree(SeatChange(change, colour, self._chain(colour, generation)[0]))

    def memory(self, colour):
        """What that device has saved of the room."""
        match, host = self.match, next(iter(self.devices.values()))
        body = packets.write(packets.Opening(match.id, STARTED, packets.Lobby(1, match.table)))
        note = packets.Note(host.key, host.sign(body), body)
        seat = saved_room.SavedSeat(str(note), self.devices[colour].secret, 0, 0, None, "")
        return saved_room.write(saved_room.SavedRoom(waiting=False, seat=seat))

    def _chain(self, colour, generation):
        return shares.chain(self.devices[colour].secret, generation)

    def _share(self, colour):
        state = self.ledger.chains[colour]
        return self._chain(colour, state.generation)[state.place_for(self.ledger.draw)]
