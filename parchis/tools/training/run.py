"""Training Expert's networks by self-play, side by side, in a run that can stop and resume."""

import signal
import sys
from collections.abc import Sequence
from multiprocessing import Pool
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from parchis.engine import InputError
from parchis.engine.errors import shown
from parchis.tools.commands.packages import needed

from .plan import STAGES


def run(
    names: Sequence[str], rounds: int | None, seed: int, jobs: int, work: Path, out: Path
) -> None:
    """Train some networks and their parents. The results do not depend on the number of jobs."""
    for name in names:
        if name not in STAGES:
            raise InputError(f"unknown network {shown(name)}: use one of {', '.join(STAGES)}")
    with needed("training", "NumPy and Numba", "'.[train]'"):
        from .learner import packed
        from .stage import train

    wanted = set(names or STAGES)
    waiting = _with_parents(wanted)
    work.mkdir(parents=True, exist_ok=True)
    out.mkdir(parents=True, exist_ok=True)
    print(f"Training {len(waiting)} networks, with checkpoints in {work}", file=sys.stderr)

    trained: dict[str | None, Any] = {None: None}
    results: SimpleQueue[tuple[str, Any] | BaseException] = SimpleQueue()
    running = 0
    # Ctrl+C reaches every process. This one ends the others.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        while waiting or running:
            ready = [name for name in waiting if STAGES[name].parent in trained]
            for name in ready[: jobs - running]:
                waiting.remove(name)
                stage = STAGES[name]
                job = (name, trained[stage.parent], rounds or stage.rounds, seed, work)
                pool.apply_async(train, job, callback=results.put, error_callback=results.put)
                running += 1
            result = results.get()
            if isinstance(result, BaseException):
                raise result
            name, trained[name] = result
            running -= 1
            if name in wanted:
                target = out / f"{name}.bin"
                target.write_bytes(packed(trained[name]))
                print(f"{name}: written to {target}", flush=True)


def _with_parents(names: set[str]) -> list[str]:
    lineage: set[str | None] = set(names)
    for name in reversed(STAGES):
        if name in lineage:
            lineage.add(STAGES[name].parent)
    return [name for name in STAGES if name in lineage]
