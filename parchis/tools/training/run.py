"""Training Expert's networks by self-play, side by side, in a run that can stop and resume."""

import signal
import sys
import zlib
from collections.abc import Sequence
from multiprocessing import Pool
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from parchis.engine import InputError
from parchis.engine.errors import shown
from parchis.tools.commands.packages import needed

from .plan import LAPS, NETWORKS


def run(
    names: Sequence[str],
    rounds: int | None,
    seed: int,
    jobs: int,
    work: Path,
    out: Path,
    start: Path | None,
) -> None:
    """Train some networks and their parents. The results do not depend on the number of jobs.

    The networks in the folder `start` take the place of the first lap.
    """
    for name in names:
        if name not in NETWORKS:
            raise InputError(f"unknown network {shown(name)}: use one of {', '.join(NETWORKS)}")
    with needed("training", "NumPy and Numba", "'.[train]'"):
        from .learner import packed, unpacked
        from .stage import train

    wanted = set(names or NETWORKS)
    waiting = [] if start else [(name, 1) for name in _with_parents(wanted)]
    waiting += [(name, 2) for name in LAPS[2] if name in wanted]
    parents: dict[str | None, Any] = {None: None}
    if start:
        for name in wanted:
            source = start / f"{name}.bin"
            try:
                parents[name] = unpacked(source.read_bytes())
            except (ValueError, zlib.error):
                raise InputError(f"{source} is damaged, or is for another network") from None
    work.mkdir(parents=True, exist_ok=True)
    out.mkdir(parents=True, exist_ok=True)
    print(f"Training in {len(waiting)} stages, with checkpoints in {work}", file=sys.stderr)

    results: SimpleQueue[tuple[str, int, Any] | BaseException] = SimpleQueue()
    running = 0
    # Ctrl+C reaches every process. This one ends the others.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        while waiting or running:
            ready = [(name, lap) for name, lap in waiting if LAPS[lap][name].parent in parents]
            for name, lap in ready[: jobs - running]:
                waiting.remove((name, lap))
                stage = LAPS[lap][name]
                parent = parents[stage.parent]
                if lap == 2:
                    # Rounded as in a file, so that going on from one ends with the same weights.
                    parent = unpacked(packed(parent))
                job = (name, lap, parent, rounds or stage.rounds, seed, work)
                pool.apply_async(train, job, callback=results.put, error_callback=results.put)
                running += 1
            result = results.get()
            if isinstance(result, BaseException):
                raise result
            name, lap, weights = result
            running -= 1
            if lap == 1:
                parents[name] = weights
            else:
                target = out / f"{name}.bin"
                target.write_bytes(packed(weights))
                print(f"{name}: written to {target}", flush=True)


def _with_parents(names: set[str]) -> list[str]:
    lineage: set[str | None] = set(names)
    for name in reversed(NETWORKS):
        if name in lineage:
            lineage.add(LAPS[1][name].parent)
    return [name for name in NETWORKS if name in lineage]
