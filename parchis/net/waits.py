"""Whom a game is waiting for, and whether it has waited too long."""

from parchis.engine.board import Colour

from .consensus.replica import Replica
from .mesh import HEARTBEAT, QUIET
from .presence import RELAY_LAG, Presence

# Seconds.
LEADER_WAIT = 7.0
SEAT_WAIT = 10.0
SEAT_HOLD = 60.0
"""For a device that has said that it is stepping away."""
TIMER_GRACE = 45.0
"""On top of the turn timer, which a device starts only when it has shown the moves before."""
_GRACE_FOR_A_SEAT = 15.0
"""At a large table there are more of those to show."""
STUCK_AFTER = 25.0


class Waits:
    def __init__(self, replica: Replica, now: float) -> None:
        self.presence = Presence(replica.key, now)
        self.owing: tuple[Colour, ...] = ()
        """The devices whose share of a wanted roll has not come."""
        self._replica = replica
        self._ledger = replica.ledger
        self._stillness = self._roll_held_for = self._owed_for = self._stuck_for = 0.0
        self._since: dict[str, tuple[object, float]] = {}
        self._action = -1
        self._timed = self._held = 0.0
        """The seconds of this action with the timer running, and with its player stepped away."""

    def tick(self, now: float, owing: tuple[Colour, ...], *, is_thinking: bool) -> None:
        """`is_thinking` is whether the game waits for nothing but a person's choice."""
        passed, self.presence.now = now - self.presence.now, now
        self.owing = owing
        if self._action != self._ledger.actions:
            self._action, self._timed, self._held = self._ledger.actions, 0, 0
        elif self._is_turn_held:
            self._held += passed
        elif not self._lacks_majority:
            self._timed += passed

        head = self._ledger.head
        self._stillness = self.lasted("head", head)
        self._roll_held_for = self.lasted("roll", head if owing else None)
        # This one starts again when someone comes back, who may not have heard of the roll yet.
        self._owed_for = self.lasted("owed", (head, self.stepped_away) if owing else None)
        # Only a person's time to think, or to come back, may hold the game up for long.
        is_held = bool(self._replica.accepted) or not is_thinking or self._is_overdue
        self._stuck_for = self.lasted("stuck", head if is_held and self.hold_left is None else None)

    def lasted(self, name: str, state: object) -> float:
        """For how long something has been in this state. None stops its clock."""
        now = self.presence.now
        if name not in self._since or self._since[name][0] != state or state is None:
            self._since[name] = state, now
        return now - self._since[name][1]

    # Who is there.

    def is_present(self, colour: Colour) -> bool:
        return self.presence.is_present(self._ledger.keys[colour])

    def silence(self, colour: Colour) -> float:
        return self.presence.silence(self._ledger.keys[colour])

    @property
    def has_majority(self) -> bool:
        return sum(map(self.is_present, self._ledger.members)) >= self._ledger.majority

    @property
    def missing(self) -> tuple[Colour, ...]:
        """The members not heard of late. Just after a reload, nobody is missed yet."""
        return tuple(c for c in self._ledger.members if self.silence(c) >= QUIET)

    @property
    def stepped_away(self) -> tuple[Colour, ...]:
        ledger, since = self._ledger, self.presence.stepped_away
        return tuple(c for c in ledger.members if ledger.keys[c] in since) if since else ()

    @property
    def relayed(self) -> tuple[Colour, ...]:
        ledger = self._ledger
        return tuple(c for c in ledger.members if self.presence.is_relayed(ledger.keys[c]))

    # What holds the game up.

    @property
    def is_paused(self) -> bool:
        """Whether the game cannot go on: for want of a majority, or because someone stalls it."""
        if self._ledger.match.is_over:
            return False
        return (
            self._lacks_majority or self._stuck_for > STUCK_AFTER + self._lag or self._is_left_open
        )

    @property
    def is_timer_stopped(self) -> bool:
        return self._is_turn_held or self.is_paused

    @property
    def awaited(self) -> tuple[Colour, ...]:
        """The devices whose share of a roll is late."""
        is_late = self._owed_for > (SEAT_WAIT if self._lag else QUIET)
        return self.owing if is_late else ()

    @property
    def held_for(self) -> tuple[Colour, ...]:
        """The devices that have stepped away, and without which the game cannot go on."""
        return tuple(colour for colour in self.stepped_away if colour in self._needed)

    @property
    def hold_left(self) -> float | None:
        """Seconds until the computer stands in for those, if it is going to."""
        if len(self._ledger.members) <= 2 or not self.stepped_away:
            return None
        left = max(map(self._hold_left, self.held_for), default=0)
        return left if left > 0 else None

    @property
    def silent(self) -> list[Colour]:
        """The devices that the game waits for in vain, while a majority can leave them out."""
        ledger = self._ledger
        if len(ledger.members) <= 2 or not self.is_still:
            return []
        others = (c for c in dict.fromkeys(self._needed) if c != self._replica.me)
        late = list(filter(self._is_late, others))
        present = set(filter(self.is_present, ledger.members)) if late else set()
        return [colour for colour in late if len(present - {colour}) >= ledger.majority]

    def leader_fails(self, *, is_entry_due: bool) -> bool:
        replica, ledger = self._replica, self._ledger
        leader = replica.leader
        cheats = any(r.culprit == leader and r.length == replica.length for r in replica.refusals)
        if leader not in ledger.members or self.silence(leader) > LEADER_WAIT or cheats:
            return True
        due = (ledger.head, replica.ballot) if is_entry_due else None
        return self.lasted("due", due) > LEADER_WAIT + self._lag

    @property
    def is_still(self) -> bool:
        return self.lasted("head", self._ledger.head) >= HEARTBEAT

    @property
    def _needed(self) -> list[Colour]:
        ledger = self._ledger
        spent = [c for c in ledger.contributors if ledger.chains[c].is_spent(ledger.draw)]
        needed = (*self.owing, *spent, ledger.person)
        return [colour for colour in needed if colour is not None and colour not in ledger.away]

    def _is_late(self, colour: Colour) -> bool:
        if self._stepped_away_for(colour) is not None:
            is_late = self._hold_left(colour) <= 0
        else:
            is_withheld = colour in self.owing and self._owed_for > SEAT_WAIT + self._lag
            is_late = is_withheld or self.silence(colour) > SEAT_WAIT
        if colour in self.owing:
            # Stepping away again and again does not hold a roll up for ever.
            return is_late or self._roll_held_for > 3 * SEAT_HOLD
        return is_late or self._is_overdue

    def _hold_left(self, colour: Colour) -> float:
        away_for = self._stepped_away_for(colour) or 0
        # A page that still runs behind another calls its player, who is given time to come.
        is_running = self.silence(colour) < QUIET
        return SEAT_HOLD - (min(away_for, self._stillness) if is_running else away_for)

    @property
    def _is_turn_held(self) -> bool:
        return self._ledger.person in self.stepped_away and self._held < SEAT_HOLD

    @property
    def _is_left_open(self) -> bool:
        """Whether the other of two has left a page running, with no timer to play for them."""
        ledger = self._ledger
        is_others = ledger.person != self._replica.me and ledger.person in self.stepped_away
        is_untimed = len(ledger.members) == 2 and not ledger.match.table.timer
        return is_others and is_untimed and self._held >= SEAT_HOLD

    @property
    def _is_overdue(self) -> bool:
        table = self._ledger.match.table
        grace = max(TIMER_GRACE, _GRACE_FOR_A_SEAT * (len(table.seats) - 1))
        return bool(table.timer) and self._timed > table.timer + grace + self._lag

    @property
    def _lacks_majority(self) -> bool:
        return len(self._ledger.members) - len(self.missing) < self._ledger.majority

    @property
    def _lag(self) -> float:
        return RELAY_LAG if self.relayed else 0

    def _stepped_away_for(self, colour: Colour) -> float | None:
        return self.presence.stepped_away_for(self._ledger.keys[colour])
