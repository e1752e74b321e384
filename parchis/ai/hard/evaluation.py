"""What a position is worth to a player whose roll is spent, in squares.

Online peers must agree to the last bit, so this uses only the four IEEE operations, in a fixed
order. The built-in `sum` of floats rounds differently from one Python to the next.
"""

from bisect import bisect_left

from parchis.ai.threats import RANGE, is_sheltered, reach
from parchis.engine.board import NEST, START, Colour
from parchis.engine.layout import Layout
from parchis.engine.rules import EXIT_COUNT
from parchis.engine.state import Move, State
from parchis.engine.turn import liable_step

from .terms import terms_for

WON = 1e6
_LAST_DIE = 10
"""What the wait for an exact count adds to each piece's way."""

_Stops = dict[tuple[Colour, int], int]
"""For each piece with a wall in range, the step of the nearest."""


class Evaluation:
    """For one decision: the player's own side, less its rivals, of whom the leaders count most."""

    def __init__(self, state: State) -> None:
        assert state.turn is not None
        self.player = state.turn
        self.rules = rules = state.rules
        self.board = state.board
        self.racing = [colour for colour in state.colours if colour not in state.places]
        self.ours = state.side(self.player)
        self.sides = list(dict.fromkeys(map(state.side, self.racing)))
        self.needed = rules.pieces_to_win * len(self.ours)
        self.terms = terms_for(rules, len(self.sides))
        self.reach = reach(rules)
        self.rivals = {c: [r for r in self.racing if not rules.allied(c, r)] for c in self.racing}

        to_go = {side: self._to_go(state, side) for side in self.sides}
        own = to_go.pop(self.ours)
        nearest = min(to_go.values())
        self.lead = (nearest - own) / (nearest + own)
        menace = {side: 10**12 // way**3 for side, way in to_go.items()}
        self.share = {c: -menace[side] / sum(menace.values()) for side in menace for c in side}
        """How much each colour's gain is worth to the player."""
        self.share |= dict.fromkeys(self.ours, 1.0)

    def of(self, state: State) -> float:
        if self.player in state.places:
            return WON
        layout = Layout(self.rules, state.pieces, state.latecomers)
        total = 0.0
        stops: _Stops = {}
        if layout.walls:
            stops = self._stops(state, layout)
            total += self._barriers(state, layout, stops)
        for side in self.sides:
            steps = self._ranked(state, side)
            total += self.share[side[0]] * self._race(steps)
            for colour in side:
                total += self._colour(state, layout, stops, colour, steps)
        if state.repeats == 2 and self.rules.third_repeat_ends_turn:
            total += self._third_repeat(state) / 6
        return total

    def _ranked(self, state: State, side: tuple[Colour, ...]) -> list[int]:
        """A side's steps, leaders first."""
        return sorted([step for colour in side for step in state.pieces[colour]], reverse=True)

    def _to_go(self, state: State, side: tuple[Colour, ...]) -> int:
        goal, leaders = self.board.goal, self._ranked(state, side)[: self.needed]
        return sum(goal - step + _LAST_DIE for step in leaders if step != goal)

    def _stake(self, steps: list[int], step: int) -> float:
        """The squares that a side loses with a piece. A spare one can take a leader's place."""
        if len(steps) == self.needed:
            return step
        return step - steps[self.needed] / 2 if step >= steps[self.needed - 1] else step / 3

    def _race(self, steps: list[int]) -> float:
        """A side's progress, as if it had the board to itself."""
        terms, goal, last = self.terms, self.board.goal, self.board.last_on_circuit
        total, finishing = 0.0, 0
        for step in steps[: self.needed]:
            if step == NEST:
                break
            run = min(step, last)
            total += terms.out + run + terms.far_along * run * run / last
            if step == goal:
                total += terms.goal
                continue
            if step > last:
                total += terms.column + terms.rung * (step - last)
            if goal - step <= RANGE:
                finishing |= self.reach.free[goal - step]
        for rank, step in enumerate(steps[self.needed :]):
            if step != NEST:
                per_step = terms.other_spares if rank else terms.first_spare
                total += terms.spare_out + per_step * min(step, last)

        if steps.count(goal) < self.needed - 1:
            return total + terms.goal_chance * finishing.bit_count() / 36
        one_die = self.rules.one_die_finish and self.rules.applies("one_die_finish")
        rolls = 6 if one_die and goal - steps[self.needed - 1] <= 6 else finishing.bit_count()
        return total + terms.winning_chance * rolls / 36

    def _colour(
        self, state: State, layout: Layout, stops: _Stops, colour: Colour, ranked: list[int]
    ) -> float:
        """How a colour's pieces stand among their rivals."""
        terms, steps, share = self.terms, state.pieces[colour], self.share[colour]
        running = list(filter(self.board.on_circuit, steps))
        total = share * terms.waiting * (steps[0] == NEST)
        if not running and not state.is_home(colour):
            total += share * terms.idle
        for step in running:
            total += self._piece(state, layout, stops, colour, step, self._stake(ranked, step))
        return total

    def _piece(
        self, state: State, layout: Layout, stops: _Stops, colour: Colour, step: int, stake: float
    ) -> float:
        terms, board = self.terms, self.board
        square = board.square[colour][step]
        sheltered = is_sheltered(layout, square)
        if square in self.rules.safe:
            own = terms.safe + terms.safe_stake * stake
        else:
            own = terms.pair_stake * stake * sheltered
        if_near = terms.ambush if sheltered else terms.near_stake * stake
        if_far = 0.0 if sheltered else terms.far_stake * stake
        if_behind = terms.ahead / len(self.rivals[colour])

        theirs = 0.0
        for rival in self.rivals[colour]:
            target, steps = board.step[rival].get(square), state.pieces[rival]
            behind = bisect_left(steps, target) if target else 0
            if not target or not behind:
                continue
            own += if_behind * behind
            rolls = chasing = 0
            runs = self.reach.waiting if steps[0] == NEST else self.reach.free
            for origin in steps[behind - 1 :: -1]:
                if origin == NEST or target - origin > 2 * RANGE:
                    break
                chasing += 1
                if target - origin > RANGE:
                    own += if_far
                    continue
                own += if_near
                if not sheltered and target <= stops.get((rival, origin), target):
                    rolls |= runs[target - origin]
            if steps[0] == NEST and target <= START + 6:
                rolls |= self._from_nest(layout, rival, steps, target, sheltered)
            gain = terms.chasing * chasing
            if rolls:
                chance = rolls.bit_count() / 36
                if self._rolls_first(state, rival, colour):
                    own += chance * self._capture(colour, stake)
                    gain += chance * terms.captor
                else:
                    own += chance * (terms.threat + terms.threat_stake * stake)
            theirs += self.share[rival] * gain
        return self.share[colour] * own + theirs

    def _from_nest(
        self, layout: Layout, rival: Colour, steps: tuple[int, ...], target: int, sheltered: bool
    ) -> int:
        """The rolls with which a piece in the nest captures at a step of its route."""
        if target == START:
            leaving = layout.exit(rival, EXIT_COUNT)
            return self.reach.exits if isinstance(leaving, Move) and leaving.captures else 0
        # A double's second die goes to a second piece in the nest.
        if sheltered or (self.rules.exits_on_doubles and steps[1] == NEST):
            return 0
        return self.reach.past_start[target - START]

    def _rolls_first(self, state: State, rival: Colour, colour: Colour) -> bool:
        """After a double, the player rolls before anybody."""
        assert state.turn is not None
        return (rival - state.turn) % self.board.arms < (colour - state.turn) % self.board.arms

    def _capture(self, colour: Colour, stake: float) -> float:
        terms = self.terms
        per_square = terms.capture_stake
        if colour in self.ours:
            per_square += terms.own_stake + terms.caution * self.lead
        return terms.capture + per_square * stake

    def _third_repeat(self, state: State) -> float:
        """What one more repeat roll would do."""
        if self.rules.penalty == "crown":
            out = [step for step in state.pieces[state.mover] if step != NEST]
            return self.board.goal - out[0] if out else 0
        step = liable_step(state)
        if step is None:
            return 0
        return self._capture(state.mover, self._stake(self._ranked(state, self.ours), step))

    def _stops(self, state: State, layout: Layout) -> _Stops:
        stops = {}
        for colour in self.racing:
            route = self.board.step[colour]
            walls = [route.get(square, NEST) for square in layout.walls]
            for wall in sorted(filter(self.board.on_circuit, walls), reverse=True):
                for step in state.pieces[colour]:
                    if step != NEST and 0 < wall - step <= RANGE:
                        stops[colour, step] = wall
        return stops

    def _barriers(self, state: State, layout: Layout, stops: _Stops) -> float:
        terms, total = self.terms, 0.0
        for square in layout.walls:
            if square <= self.board.circuit:
                total += terms.barrier * self._owners_share(layout, square)
        for (colour, step), wall in stops.items():
            square = self.board.square[colour][wall]
            closeness = state.pieces[colour].count(step) * (RANGE + 1 - wall + step) / RANGE
            if self.rules.allied(colour, layout.occupants[square][0]):
                total += closeness * terms.held_by_own * self.share[colour]
            else:
                holder = terms.holding * self._owners_share(layout, square)
                total += closeness * (terms.held * self.share[colour] + holder)
        return total

    def _owners_share(self, layout: Layout, square: int) -> float:
        """A bridge has two owners."""
        one, other = layout.occupants[square]
        return (self.share[one] + self.share[other]) / 2
