"""A game on one device, where this device rolls the dice and plays the computer's turns."""

import json
from collections.abc import Iterable
from dataclasses import replace

from parchis.ai.levels import EXPERTS_STAND_IN, best_move
from parchis.app import downloads
from parchis.app.boundary import Effect, effects, messages
from parchis.app.boundary.frame import Frame
from parchis.app.boundary.storage import SavedGame
from parchis.app.saved import summary
from parchis.app.saved.saver import Saver
from parchis.app.saved.settings import DEFAULT_LEVEL, Settings
from parchis.app.sliced_task import SlicedTask
from parchis.app.view.results import results
from parchis.app.world import World
from parchis.engine.state import Move
from parchis.match import record
from parchis.match.log import Entry, Play, Roll
from parchis.match.match import Match
from parchis.match.table import Table

from .turn_loop import TurnLoop


class LocalGame(TurnLoop):
    def __init__(
        self,
        match: Match,
        key: str,
        settings: Settings,
        world: World,
        game: SavedGame | None = None,
    ) -> None:
        """`key` names the game in the page's storage, and `game` is what was read from there."""
        here = [seat.colour for seat in match.table.people]
        super().__init__(match, here, settings, world, coached=True)
        self.key = key
        self._saver = Saver(match, key, game["text"] if game else "")
        saved = summary.current(game.get("summary")) if game else None
        self._opened_with = settings
        self._undos = 0
        self._is_imported = saved is not None and not summary.was_played(saved)
        """Such a game is someone else's until a person here plays in it."""
        self._redo = saved.get("redo", []) if saved else []
        self._thinking: SlicedTask[Move, Move] | None = None
        self._has_stood_in = False

    @property
    def at(self) -> str:
        return f"{self._timer_name}:{self._undos}"

    @property
    def rematch(self) -> Table:
        """The next game's table: this one, unless the house rules have changed meanwhile."""
        table = self.match.table
        return self.view.settings.under_rules(table) if self._have_rules_changed else table

    def save(self) -> Effect:
        is_own = self._has_played or not self._is_imported
        own = summary.only_person(self.match.table) if is_own else None
        return effects.SaveGame(game=self._saver.change(own, imported=not is_own, redo=self._redo))

    def undo(self) -> list[Effect]:
        if not self._may_undo:
            return []
        taken = self.match.undo()
        self._redo = [*self._redo, [record.write_entry(entry) for entry in taken]]
        self._undos, self._thinking = self._undos + 1, None
        rewound = self.view.rewind()
        self.view.remark = self._describe("undone", taken)
        return [self.save(), rewound, *self.await_action()]

    def redo(self) -> list[Effect]:
        if not self._redo:
            return []
        *self._redo, written = self._redo
        entries = [record.read_entry(json.loads(each)) for each in written]
        remark = self._describe("redone", entries)
        for entry in entries:
            self.match.append(entry)
        told = self.view.catch_up(animated=False)
        self.view.remark = remark
        return [self.save(), *told, *self.await_action()]

    def wake_needs(self) -> Iterable[str]:
        return downloads.for_expert(self.match.state) if self._is_experts_choice else ()

    def stand_in(self) -> list[Effect]:
        """Expert could not be downloaded. It is tried again at its next move."""
        if not self._is_experts_choice:
            return []
        move = best_move(EXPERTS_STAND_IN, self.match.state, self._world.noise)
        notice = effects.Notice(text=self.view.settings.words("offline-expert"))
        told, self._has_stood_in = [] if self._has_stood_in else [notice], True
        return [*told, *self._move(Play(move.step, move.spent))]

    @property
    def _timer_name(self) -> str:
        return f"{self.key}:{len(self.match.log)}"

    @property
    def _level(self) -> str | None:
        """The level that plays the current turn, or None if a person does."""
        turn = self.match.state.turn
        if turn is None:
            return None
        return DEFAULT_LEVEL if self.match.timed_out else self.match.table.seat(turn).level

    @property
    def _is_awaited(self) -> bool:
        return not (self.match.is_over or self.match.contenders or self._level)

    @property
    def _is_experts_choice(self) -> bool:
        return self._level == "expert" and len(self.match.state.legal) > 1

    @property
    def _may_undo(self) -> bool:
        return not self.match.is_over and self.match.last_choice() is not None

    @property
    def _have_rules_changed(self) -> bool:
        table, before, now = self.match.table, self._opened_with, self.view.settings
        return now.under_rules(table) not in (table, before.under_rules(table))

    def _on_open(self) -> list[Effect]:
        return [effects.MarkPlaying(key=self.key)]

    def _show(self, frame: Frame) -> list[Effect]:
        return [effects.View(frame=frame | {"undo": self._may_undo, "redo": bool(self._redo)})]

    def _results(self) -> list[Effect]:
        if self._have_rules_changed:
            return [results(self.match, self.view.narrator, note="rematch-renewed")]
        table = self.match.table
        is_usual = self.view.settings.under_rules(table) == replace(table, pieces=None)
        return [
            results(self.match, self.view.narrator, note="" if is_usual else "rematch-rules-same")
        ]

    def _roll(self) -> list[Effect]:
        return self._append(Roll(self.match.next_roll(self._world.dice)))

    def _move(self, play: Play) -> list[Effect]:
        return self._append(play)

    def _time_out(self) -> list[Effect]:
        return self._append(self._computers_action(timed_out=True))

    def _await_others(self) -> Effect:
        return self._wake_after(0 if self._is_experts_choice else self.view.pace.before_computer())

    def _play_others(self) -> list[Effect]:
        if not self._is_experts_choice:
            return self._append(self._computers_action(timed_out=self.match.timed_out))
        from . import coach

        self._thinking = self._thinking or coach.think(self.match.state, self._world)
        if move := self._thinking.advance():
            return self._move(Play(move.step, move.spent))
        return [effects.Again(message=messages.Wake(at=self.at))]

    def _computers_action(self, *, timed_out: bool) -> Entry:
        if self.match.contenders:
            return self.match.draw_start(self._world.dice)
        if not self.match.state.counts:
            return Roll(self.match.next_roll(self._world.dice), timed_out)
        move = best_move(self._level or DEFAULT_LEVEL, self.match.state, self._world.noise)
        return Play(move.step, move.spent, timed_out)

    def _append(self, entry: Entry) -> list[Effect]:
        if self._redo:
            self.match.helped.add(len(self.match.log))
        self.match.append(entry)
        self._thinking, self._redo = None, []
        return [self.save(), *self.advance()]

    def _describe(self, key: str, entries: list[Entry]) -> str:
        """Entries that begin with a choice in the present position."""
        state, narrator = self.match.state, self.view.narrator
        chosen, *later = (entry for entry in entries if isinstance(entry, Play))
        move = next(m for m in state.legal if (m.step, m.spent) == (chosen.step, chosen.count))
        return narrator.words(key, move=narrator.route(state.mover, move), n=len(later))
