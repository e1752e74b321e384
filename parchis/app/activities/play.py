"""Playing a game on one device."""

import json
from collections.abc import Iterator
from dataclasses import replace

from parchis.ai.levels import best_move
from parchis.app.effects import Json, again, effect, notice, turn_timer, wake
from parchis.app.saved import saved_games
from parchis.app.saved.settings import DEFAULT_LEVEL, Settings
from parchis.app.saved.summary import only_person
from parchis.app.sliced_task import Effort
from parchis.app.view.match_view import Tabletop
from parchis.app.view.narration import Narrator
from parchis.app.world import World
from parchis.engine.board import Colour
from parchis.engine.state import Move
from parchis.match import record
from parchis.match.log import Entry, Play, Roll
from parchis.match.match import Match
from parchis.match.table import Table

_COMPUTER_WAIT = 250
"""Milliseconds at normal speed."""
_EXPERTS_STAND_IN = "hard"


class Playing:
    def __init__(
        self, match: Match, key: str, settings: Settings, world: World, summary: Json
    ) -> None:
        """`key` names the game in the page's storage, and `summary` is any that it has there."""
        self.match = match
        self.key = key
        self._world = world
        self._opened_with = settings
        self._undos = 0
        self._is_own = summary.get("own", True) is not None
        """An imported game is someone else's until a person here plays in it."""
        self._redo: list[list[str]] = summary.get("redo", [])
        """The entries that each undo took back, as a record writes them. The latest is last."""
        self._news = ""
        self._thinking: Effort[Move, Move] | None = None
        self._has_stood_in = False
        self._top = self._lay_out(settings)

    @property
    def here(self) -> list[Colour]:
        return [seat.colour for seat in self.match.table.people]

    @property
    def rematch(self) -> Table:
        """The next game's table: this one, unless the house rules have changed meanwhile."""
        settings = self._top.settings
        return settings.under_rules(self.match.table) if self._is_renewed else self.match.table

    def prepare(self) -> Iterator[float]:
        return self._top.story.prepare()

    def save(self) -> Json:
        own = only_person(self.match.table) if self._is_own else None
        game = saved_games.stored(self.match, self.key, own)
        game["summary"]["redo"] = self._redo
        return effect("save", game=game)

    def open(self) -> list[Json]:
        return [*self._top.lay(), effect("remember", key=self.key), *self._await_action()]

    def resettle(self, settings: Settings) -> list[Json]:
        if settings.words.language == self._top.narrator.words.language:
            self._top.settings = settings
            return self._await_action()
        self._top, self._news = self._lay_out(settings), ""
        return self.open()

    def handle(self, message: Json) -> list[Json]:
        """Act on a tap or a timer, unless the game has moved on since it was offered."""
        kind, top = message["type"], self._top
        if kind == "survey":
            return [top.survey()]
        if kind == "undo" and self._may_undo():
            return self._undo()
        if kind == "redo" and self._redo:
            return self._put_back()
        if message.get("at") != self._at or self.match.is_over:
            return []
        if kind == "wake" and self._is_experts_choice():
            return self._think(message)
        if kind == "stand_in" and self._is_experts_choice():
            return self._stand_in()
        if kind == "wake" and self._wait() is not None:
            return self._append(self._automatic(timed_out=self.match.timed_out))
        if self._is_computers() or top.is_forced:
            return []
        if kind == "timeout":
            return self._append(self._automatic(timed_out=True))
        self._is_own = True
        if top.choosing is None:
            return self._append(self._roll()) if kind == "roll" else []
        if kind == "hint":
            return top.hint(message, self._world) or [self._view()]
        play = top.choose(message)
        return self._append(play) if play else [self._view()]

    @property
    def _at(self) -> str:
        return f"{self.key}:{len(self.match.log)}:{self._undos}"

    @property
    def _is_renewed(self) -> bool:
        table, before, now = self.match.table, self._opened_with, self._top.settings
        return now.under_rules(table) not in (table, before.under_rules(table))

    def _rematch_note(self) -> str:
        if self._is_renewed:
            return "rematch.renewed"
        table = self.match.table
        is_usual = self._top.settings.under_rules(table) == replace(table, pieces=None)
        return "" if is_usual else "rematch.same"

    def _lay_out(self, settings: Settings) -> Tabletop:
        narrator = Narrator(self.match.table, settings.words, self.here)
        return Tabletop(self.match, narrator, settings, coached=True)

    def _may_undo(self) -> bool:
        return not self.match.is_over and self.match.last_choice() is not None

    def _undo(self) -> list[Json]:
        taken = self.match.undo()
        self._redo = [*self._redo, [record.write_entry(entry) for entry in taken]]
        self._undos, self._thinking = self._undos + 1, None
        self._news = self._describe("undone", taken)
        return [self.save(), self._top.rewind(), *self._await_action()]

    def _put_back(self) -> list[Json]:
        *self._redo, written = self._redo
        entries = [record.read_entry(json.loads(each)) for each in written]
        self._news = self._describe("redone", entries)
        for entry in entries:
            self.match.append(entry)
        return [self.save(), *self._top.catch_up(animated=False), *self._await_action()]

    def _describe(self, key: str, entries: list[Entry]) -> str:
        """Entries that begin with a choice in the present position."""
        state, narrator = self.match.state, self._top.narrator
        chosen, *later = (entry for entry in entries if isinstance(entry, Play))
        move = next(m for m in state.legal if (m.step, m.spent) == (chosen.step, chosen.count))
        what = narrator.route(state.mover, move)
        if later:
            what = f"{what} {narrator.words.counted('undone.later', len(later))}"
        return narrator.words(key, move=what)

    def _is_experts_choice(self) -> bool:
        return self._level() == "expert" and len(self.match.state.legal) > 1

    def _think(self, message: Json) -> list[Json]:
        from . import coach

        self._thinking = self._thinking or coach.think(self.match.state, self._world)
        move = self._thinking.advance()
        return self._append(Play(move.step, move.spent)) if move else [again(message)]

    def _stand_in(self) -> list[Json]:
        """Expert could not be downloaded. It is tried again at its next move."""
        move = best_move(_EXPERTS_STAND_IN, self.match.state, self._world.noise)
        told = [] if self._has_stood_in else [notice(self._top.settings.words("offline.expert"))]
        self._has_stood_in = True
        return [*told, *self._append(Play(move.step, move.spent))]

    def _append(self, entry: Entry) -> list[Json]:
        self.match.append(entry)
        self._thinking, self._redo, self._news = None, [], ""
        return [self.save(), *self._top.catch_up(), *self._await_action()]

    def _level(self) -> str | None:
        """The level that plays the current turn, or None if a person does."""
        turn = self.match.state.turn
        if turn is None:
            return None
        return DEFAULT_LEVEL if self.match.timed_out else self.match.table.seat(turn).level

    def _is_computers(self) -> bool:
        return bool(self.match.contenders or self._level())

    def _wait(self) -> float | None:
        """How long before the next action makes itself, if it does."""
        top = self._top
        if self._is_experts_choice():
            return 0
        return _COMPUTER_WAIT * top.settings.pace if self._is_computers() else top.unasked_wait

    def _roll(self, *, timed_out: bool = False) -> Entry:
        return Roll(self.match.next_roll(self._world.dice), timed_out)

    def _automatic(self, *, timed_out: bool) -> Entry:
        if self.match.contenders:
            return self.match.draw_start(self._world.dice)
        if not self.match.state.counts:
            return self._roll(timed_out=timed_out)
        move = best_move(self._level() or DEFAULT_LEVEL, self.match.state, self._world.noise)
        return Play(move.step, move.spent, timed_out)

    def _await_action(self) -> list[Json]:
        self._top.offer(not self._is_computers())
        self._top.mark()
        view = self._view()
        if self.match.is_over:
            return [view, effect("rest"), self._top.results(note=self._rematch_note())]
        if (wait := self._wait()) is not None:
            return [view, wake(wait, {"type": "wake", "at": self._at})]
        if timer := self.match.table.timer:
            return [
                view,
                turn_timer(timer, self._at, f"{self.key}:{len(self.match.log)}", shown=timer),
            ]
        return [view, effect("rest")]

    def _view(self) -> Json:
        to_roll = not (self.match.is_over or self._is_computers())
        frame = self._top.frame(self._at, to_roll=to_roll, news=self._news)
        return effect("view", frame=frame | {"undo": self._may_undo(), "redo": bool(self._redo)})
