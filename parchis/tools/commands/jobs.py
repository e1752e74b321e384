"""Numbered work, shared among processes. Unlike a pool's, each can clean up however it ends."""

import signal
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection
from typing import TypeVar

from parchis.engine import InputError

T = TypeVar("T")
Job = Callable[[range], Generator[T, None, None]]
"""It yields a result for each of its numbers."""


def shared(job: Job[T], count: int, jobs: int) -> Generator[T, None, None]:
    """The results for all the numbers below `count`, in order."""
    jobs = min(jobs, count)
    if jobs == 1:
        yield from job(range(count))
        return
    processes: list[Process] = []
    pipes: list[Connection] = []
    try:
        for first in range(jobs):
            ours, theirs = Pipe(duplex=False)
            process = Process(
                target=_work, args=(job, range(first, count, jobs), ours, theirs), daemon=True
            )
            process.start()
            theirs.close()
            processes.append(process)
            pipes.append(ours)
        for number in range(count):
            try:
                result = pipes[number % jobs].recv()
            except EOFError:
                raise ChildProcessError(f"job {number % jobs + 1} ended early") from None
            if isinstance(result, InputError):
                raise result
            yield result
    except BaseException:
        for process in processes:
            process.terminate()
        raise
    finally:
        for process in processes:
            process.join()


def _work(job: Job[T], numbers: range, parents: Connection, results: Connection) -> None:
    # Ctrl+C reaches every process. Only the parent acts on it, so a job is interrupted once.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    parents.close()  # Or a send would wait for ever on a parent that has been killed.
    with suppress(KeyboardInterrupt, BrokenPipeError):
        try:
            with closing(job(numbers)) as each:
                for result in each:
                    results.send(result)
        except InputError as error:
            results.send(error)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
