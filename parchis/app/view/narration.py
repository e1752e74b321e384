"""The engine's events and refusals, as sentences."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from parchis.app.text import Words
from parchis.app.text.catalogues import Argument
from parchis.engine import events
from parchis.engine.board import NEST, PIECES, Board, Colour
from parchis.engine.moves import followers, forms_barrier, refusals
from parchis.engine.refusal import DUTIES, Reason, Refusal
from parchis.engine.rules import CAPTURE_BONUS, CROWN, GOAL_BONUS
from parchis.engine.state import Move, State
from parchis.match.faces import face_of
from parchis.match.log import Change, SeatChange
from parchis.match.match import Event, Obliged, Placed, Reseated, RolledOff, Started, TimedOut
from parchis.match.table import Table

_BONUSES = {CAPTURE_BONUS, GOAL_BONUS}
_SHORT_NAME = 14
_NEEDS_EXIT = (Reason.NEEDS_FIVE, Reason.NEEDS_DOUBLES)


class Place(TypedDict):
    """The arguments of a message about a square."""

    area: str
    square: int


class Narrator:
    def __init__(
        self,
        table: Table,
        words: Words,
        here: Sequence[Colour] = (),
        faces: Mapping[Colour, str] | None = None,
    ) -> None:
        """`here` are the colours played on this device: none, for a replay or a watcher."""
        self.table = table
        self.words = words.for_rules(table.rules)
        self.here = here
        self.faces = faces or {}
        """Those that people have chosen."""

    @property
    def _board(self) -> Board:
        return self.table.rules.gameboard

    @property
    def you(self) -> Colour | None:
        """Not while the story is still of the computer whose seat a latecomer took."""
        is_one = len(self.here) == 1 and self.table.seat(self.here[0]).level is None
        return self.here[0] if is_one else None

    def name(self, colour: Colour) -> str:
        seat = self.table.seat(colour)
        if colour == self.you and not seat.name:
            return self.words("you")
        return self.words.player(colour, seat.name, seat.level)

    def short_name(self, colour: Colour) -> str:
        """For a button or the headline."""
        name = self.name(colour)
        return name if len(name) <= _SHORT_NAME else f"{name[: _SHORT_NAME - 1].rstrip()}…"

    def face(self, colour: Colour) -> str:
        return face_of(self.table.seat(colour), self.faces.get(colour, ""))

    def level(self, colour: Colour) -> str:
        level = self.table.seat(colour).level
        return self.words(f"level-{level}") if level else ""

    def turn(self, colour: Colour, count: int | None = None) -> str:
        who, name = self._who(colour), self.short_name(colour)
        return self.words("turn-count" if count else "turn", who=who, name=name, n=count or 0)

    def event(self, event: Event) -> str | None:
        """The event's line in the log, if it has one."""
        words = self.words
        match event:
            case RolledOff(dice, tied):
                rolls = ", ".join(f"{self.name(colour)}\xa0{die}" for colour, die in dice.items())
                return _joined(words("roll-off", rolls=rolls), tied and words("roll-off-tied"))
            case Started(player):
                return _joined(self.about("starts", player), self._teams())
            case Obliged(player, duty):
                return self.duty(player, duty)
            case TimedOut(player):
                return self.about("timed-out", player)
            case SeatChange(change, player) if change is not Change.RENEW:
                return self.about(f"seat-{change.value}", player)
            case Reseated(change, before):
                old = words.player(before.colour, before.name, before.level)
                return self.about(f"seat-{change.value}", before.colour, old=old)
            case events.Rolled(player, dice, counts):
                return _joined(
                    self.about("rolled", player, dice=self._dice(list(dice), "and")),
                    bool(counts) and counts != dice and words("six-counts", n=counts[0]),
                )
            case events.Moved():
                return self._moved(event)
            case events.NestEmptied(_, _, others):
                return words("followed", n=others)
            case events.Captured():
                return self._captured(event)
            case events.BonusEarned(player, count):
                return self.about("bonus", player, n=count)
            case events.CountsLost(player, stuck):
                return self._lost(player, stuck)
            case events.ThirdRepeat(_, piece):
                third = words(f"third-{self.table.rules.dice}")
                return _joined(third, piece and words("penalised", **self.place(*piece)))
            case events.CrownEarned(player):
                return self.about(f"crown-{self.table.rules.dice}", player)
            case events.RollsAgain(player):
                return self.about("again", player)
            case events.TriesAgain(player, left):
                return self.about("tries", player, n=left)
            case events.Finished(colour):
                return self._finished(colour)
            case events.Withdrawn(colour):
                return words("withdrawn", colour=str(colour))
            case Placed(player, 1):
                return _joined(self.about("wins", player), words("placed-others"))
            case Placed(player, place):
                return self.about("placed", player, place=place)
            case events.GameOver(places):
                return self.result(places)
        return None

    def result(self, places: tuple[Colour, ...]) -> str:
        winner = places[0]
        if not self.table.rules.teams:
            return self.about("wins", winner)
        if self.you is not None and self.you in places:
            return self.words("team-wins-you", name=self.name(self._board.opposite(self.you)))
        return self.words("team-wins", **self.words.group(map(self.name, places)))

    def route(self, colour: Colour, move: Move) -> str:
        """A move as its button names it, such as "10 → 14"."""
        target = self._label(colour, move.target)
        if self._board.in_column(move.step) and self._board.in_column(move.target):
            target = str(move.target - self._board.last_on_circuit)
        return f"{self._label(colour, move.step)} → {target}"

    def action(self, state: State, move: Move) -> str:
        """What one of `state.legal` does, such as "Capture Ana"."""
        rules, board = self.table.rules, self._board
        if len(move.captures) > 1:
            return self.words("action-capture-many", n=len(move.captures))
        if move.captures:
            return self.words("action-capture", name=self.short_name(move.captures[0].colour))
        if followers(state, move):
            kind = "exit-all"
        elif move.target == board.goal:
            kind = "goal"
        elif move.pairs and not rules.stacking:
            kind = "barrier" if forms_barrier(rules, move) else "pair"
        elif move.step == NEST:
            kind = "exit"
        elif board.in_column(move.target):
            kind = "climb" if board.in_column(move.step) else "column"
        else:
            kind = "safe" if board.square[state.mover][move.target] in rules.safe else "open"
        return self.words(f"action-{kind}")

    def refusal(self, state: State, refusal: Refusal) -> str:
        """Why a move is refused."""
        reason, step = refusal
        if reason in (Reason.BARRIER, Reason.BRIDGE, Reason.SQUARE_FULL):
            return self.words(f"why-{reason.name}-at", **self.place(state.mover, step))
        if reason in DUTIES and state.turn is not None:
            return self.duty(state.turn, reason)
        if reason is Reason.OVERSHOOT and state.turn is not None:
            return self._exact(state.turn, [step])
        return self.words(f"why-{reason.name}")

    def duty(self, player: Colour, duty: Reason) -> str:
        if duty is Reason.MUST_OPEN and player in self.here:
            return self.words(f"why-open-{self.table.rules.dice}")
        if duty is Reason.MUST_EXIT and self.table.rules.exits_on_doubles:
            return self.words("why-exit-doubles")
        return self.words(f"why-{duty.name}")

    def _finished(self, colour: Colour) -> str:
        rules = self.table.rules
        needed = PIECES if rules.teams else rules.pieces_to_win
        return self.words("finished", pieces=needed, colour=str(colour))

    def _teams(self) -> str | None:
        if not self.table.rules.teams:
            return None
        board, ours = self._board, self.table.seats[0].colour
        seated = {seat.colour for seat in self.table.seats}
        one, *others = (
            self.words.listed([self.name(colour), self.name(board.opposite(colour))])
            for colour in (board.after(ours, seats) for seats in range(board.arms // 2))
            if colour in seated
        )
        if len(others) == 1:
            return self.words("teams", one=one, other=others[0])
        return self.words("teams-many", teams="; ".join([one, *others]))

    def about(self, key: str, player: Colour, **values: Argument) -> str:
        return self.words(key, who=self._who(player), name=self.name(player), **values)

    def _who(self, player: Colour) -> str:
        return "you" if player == self.you else "other"

    def _dice(self, values: list[int], joint: str) -> str:
        return self.words.listed((self.words("die", n=value) for value in values), joint)

    def place(self, colour: Colour, step: int) -> Place:
        if self._board.in_column(step):
            return {"area": "column", "square": step - self._board.last_on_circuit}
        return {"area": "circuit", "square": self._board.square[colour][step]}

    def _label(self, colour: Colour, step: int) -> str:
        if self._board.on_circuit(step):
            return str(self._board.square[colour][step])
        key = "to-nest" if step == NEST else "to-goal" if step == self._board.goal else "to-column"
        return self.words(key, n=step - self._board.last_on_circuit)

    def _moved(self, event: events.Moved) -> str:
        player, colour, move = event.player, event.colour, event.move
        if move.step == NEST:
            line = self.about("exited", player)
        elif move.spent == CROWN:
            line = self.about("crowned", player, **self.place(colour, move.step))
        elif move.target == self._board.goal:
            line = self.about("arrived", player)
        elif self._board.on_circuit(move.step) and self._board.in_column(move.target):
            line = self.about("entered", player)
        else:
            origin, target = (self.place(colour, at)["square"] for at in (move.step, move.target))
            key = "moved-in-column" if self._board.in_column(move.step) else "moved"
            line = self.about(key, player, origin=origin, target=target)
        return _joined(line, forms_barrier(self.table.rules, move) and self.words("barrier"))

    def _captured(self, event: events.Captured) -> str:
        player, victim = event.player, event.victim
        place = self.place(*victim)
        if victim.colour == self.you:
            line = self.words("captured-yours", name=self.name(player), **place)
        else:
            line = self.about("captured", player, colour=str(victim.colour), **place)
        return _joined(line, event.squashed and self.words("squashed"))

    def unplayed(self, event: events.CountsLost) -> str:
        """Lost counts in the past tense, for when the dice are no longer on show."""
        if CROWN in event.stuck.counts:
            return self.words("crown-lost")
        counts = self.words.listed(event.stuck.counts)
        why = self._why_lost(event.player, event.stuck)
        return _joined(self.about("unplayed", event.player, counts=counts), why)

    def _lost(self, player: Colour, stuck: State) -> str:
        if CROWN in stuck.counts:
            return self.words("crown-lost")
        why = self._why_lost(player, stuck)
        if len(stuck.counts) == stuck.dice_for(stuck.mover) and _BONUSES.isdisjoint(stuck.counts):
            return _joined(self.words("no-move"), why)
        return _joined(self.words("lost", counts=self.words.listed(stuck.counts)), why)

    def _why_lost(self, player: Colour, stuck: State) -> str:
        refused = [r for r in refusals(stuck).values() if r.reason is not Reason.AT_GOAL]
        # With a piece on the board, what the nest takes is not the news.
        refused = [r for r in refused if r.reason not in _NEEDS_EXIT] or refused
        short = [r for r in refused if r.reason is Reason.OVERSHOOT]
        reasons = [self.refusal(stuck, r) for r in refused if r not in short]
        only_bonuses = _BONUSES.issuperset(stuck.counts)
        if short:
            steps = sorted({r.step for r in short})
            reasons.append(
                self.words("why-too-far") if only_bonuses else self._exact(player, steps)
            )
        elif only_bonuses and refused[0].reason in _NEEDS_EXIT:
            reasons = [self.words("why-none-out")]
        return " ".join(list(dict.fromkeys(reasons))[:2])

    def _exact(self, player: Colour, steps: list[int]) -> str:
        needed = self._dice(sorted(self._board.goal - step for step in steps), "or")
        who = "you" if player in self.here else "other"
        return self.words("why-exact", who=who, name=self.name(player), dice=needed)


def bonuses(move: Move) -> str:
    """Such as "+20", with how many times if that is more than once."""
    if len(move.bonuses) < 2:
        return "".join(f"+{bonus}" for bonus in move.bonuses)
    return f"+{move.bonuses[0]}\xa0\xd7{len(move.bonuses)}"


def _joined(sentence: str, more: object) -> str:
    return f"{sentence} {more}" if more else sentence
