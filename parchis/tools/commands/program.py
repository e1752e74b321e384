"""The other end of the engine protocol: a program that is asked for moves."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from threading import Event, Timer
from typing import Any

from parchis.engine import InputError, Move, State, write_position
from parchis.engine.errors import shown

from .engine_protocol import MAX_LINE, describe

Action = tuple[int, ...] | Move
"""The dice of a roll, or a move."""

SECONDS_TO_EXIT = 1
NOT_FOUND = 127  # The shell's status.


class ProgramError(InputError):
    """What a program did in place of giving a legal move."""


class Program:
    """One process, which is told of each game as far as it has to choose a move in it."""

    def __init__(self, name: str, command: str, timeout: float) -> None:
        self._name = name
        self._timeout = timeout
        self._history: Sequence[Action] | None = None
        self._told = 0
        # A group of its own, so that whatever it starts can be ended with it.
        self._process = subprocess.Popen(
            command,
            shell=True,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        assert self._process.stdin
        assert self._process.stdout
        self._requests, self._replies = self._process.stdin, self._process.stdout

    def best(
        self, level: str, depth: int | None, start: State, history: Sequence[Action], state: State
    ) -> Move:
        """Its move in `state`. A game is one `history`, which grows from `start`."""
        if history is not self._history:
            self._history, self._told = history, 0
            self._ask({"new": _new_game(start)})
        self._ask({"play": [_written(action) for action in history[self._told :]]})
        self._told = len(history)
        reply = self._ask({"best": level} | ({"depth": depth} if depth else {}))

        ours = describe(state)
        for key in ("pieces", "turn", "counts"):
            if reply.get(key, ours[key]) != ours[key]:
                theirs = json.dumps(reply[key])[:300]
                raise self._error(f"has '{key}' as {theirs} in {ours['position']}")
        if "best" not in reply:
            raise self._error("answered 'best' with no move")
        if reply["best"] not in ours["legal"]:
            raise self._error(
                f"played {shown(reply['best'])}, which is illegal in {write_position(state)}"
            )
        return state.legal[int(ours["legal"].index(reply["best"]))]

    def close(self) -> None:
        """End its input, and after a moment end it."""
        try:
            with suppress(OSError):
                self._requests.close()
            self._status()
        finally:
            self._kill()
            self._process.wait()
            self._replies.close()

    def _ask(self, request: dict[str, Any]) -> dict[str, Any]:
        asked = f"'{next(iter(request))}'"
        line = self._exchange(json.dumps(request).encode(), asked)
        if len(line) > MAX_LINE:
            raise self._error(f"answered {asked} with a line over 1 MiB")
        try:
            reply = json.loads(line)
        except (ValueError, RecursionError):
            reply = None
        if not isinstance(reply, dict):
            text = shown(line.decode(errors="replace").strip())
            raise self._error(f"answered {asked} with {text}, which is not a JSON object")
        if "error" in reply:
            raise self._error(f"answered {asked} with the error {str(reply['error'])[:300]!r}")
        return reply

    def _exchange(self, request: bytes, asked: str) -> bytes:
        late = Event()

        def give_up() -> None:
            late.set()
            self._kill()

        timer = Timer(self._timeout, give_up)
        timer.daemon = True
        timer.start()
        try:
            with suppress(OSError):  # If it has gone, what it last printed says more.
                self._requests.write(request + b"\n")
                self._requests.flush()
            line = self._replies.readline(MAX_LINE + 1)
        finally:
            timer.cancel()
        if late.is_set():
            raise self._error(
                f"did not answer {asked} in {self._timeout:g} s: it must flush each line, "
                "or be given a longer --timeout"
            )
        if line:
            return line
        status = self._status()
        if status == NOT_FOUND:
            raise self._error(f"was not found ({self._process.args!r})")
        ended = "closed its output" if status is None else f"exited with status {status}"
        raise self._error(f"{ended} before it answered {asked}")

    def _status(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(SECONDS_TO_EXIT)
        return self._process.returncode

    def _kill(self) -> None:
        if sys.platform == "win32":
            subprocess.run(f"taskkill /f /t /pid {self._process.pid}", capture_output=True)
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)

    def _error(self, what: str) -> ProgramError:
        return ProgramError(f"the program {self._name} {what}")


def _new_game(start: State) -> dict[str, Any]:
    """It names no switch that it can do without, since an older program may not know it."""
    preset, changes = start.rules.nearest_preset()
    house = {name: value for name, value in changes.items() if start.rules.applies(name)}
    new = {"rules": preset, "colours": [*map(str, start.colours)], "turn": str(start.turn)}
    return new | ({"house": house} if house else {})


def _written(action: Action) -> str:
    if isinstance(action, Move):
        return f"move {action.step} {action.spent}"
    return " ".join(["roll", *map(str, action)])
