"""Long work done in slices, so that other messages get their turn in between."""

from collections.abc import Callable, Generator
from typing import Generic, TypeVar

Step = TypeVar("Step")
Result = TypeVar("Result")

SLICE = 0.03
"""Seconds."""


class SlicedTask(Generic[Step, Result]):
    def __init__(
        self, work: Generator[Step, None, Result], clock: Callable[[], float], slice: float = SLICE
    ) -> None:
        self._work = work
        self._clock = clock
        self._slice = slice
        self.step: Step | None = None
        self.result: Result | None = None

    def advance(self) -> Result | None:
        """Work for one slice. The result is None until the work is done."""
        end = self._clock() + self._slice
        while self.result is None:
            try:
                self.step = next(self._work)
            except StopIteration as done:
                self.result = done.value
            if self._clock() >= end:
                break
        return self.result
