"""Online games in memory, over links that drop, delay, repeat and partition."""

import argparse
import os
from collections import Counter
from multiprocessing import Pool

from tests.net.simulation import simulate

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="tests/run.py simulate", description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="the first game's")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    arguments = parser.parse_args()

    total = Counter()
    with Pool(arguments.jobs) as pool:
        seeds = range(arguments.seed, arguments.seed + arguments.games)
        for tally in pool.imap_unordered(simulate, seeds):
            total.update(tally)
            if total["games"] % 50 == 0:
                print(f"{total['games']}/{arguments.games} games", flush=True)
    print("No two devices disagreed without a declared split, and every game ended.")
    for name, number in sorted(total.items()):
        print(f"{name:<32}{number:>12,}")
