"""Builds the site without each workaround in turn, and shows what is lost.

One for speed has a gain if it saves 4 kB, or if the 95% interval of either time's ratio lies
above 1. One for correctness has a test that must fail. Only Linux tells a thread's processor time.
"""

import argparse
import random
import shutil
import subprocess
import sys
from contextlib import ExitStack
from itertools import accumulate, groupby
from math import comb
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from parchis.tools.build.node import MODULES, ROOT
from tests import chromium
from tests.trials.hosting import hosted
from tests.trials.left_out import CORRECTNESS, SPEED
from tests.trials.startup import LONG_TASKS, MARKS, SLOW_LINK

CONTROL = "(nothing)"
"""The whole site against itself, which shows the noise."""
VARIANTS = {CONTROL: ("cold", []), **SPEED}
NAMES = [*SPEED, *CORRECTNESS]


class Sample(NamedTuple):
    seconds: float
    worker_seconds: float
    size: int


def build(clone, edits):
    """Copies the sources, edits them, and returns the site built from them."""
    for name in ("locales", "parchis", "tests", "web"):
        shutil.copytree(ROOT / name, clone / name, ignore=shutil.ignore_patterns("node_modules"))
    for name in ("index.html", "pyproject.toml", "pyscript.toml", "LICENSE"):
        shutil.copy(ROOT / name, clone)
    (clone / "web" / "node_modules").symlink_to(MODULES)
    for file, old, new in edits:
        if old is None:
            (clone / file).unlink()
        else:
            (clone / file).write_text((clone / file).read_text().replace(old, new))
    subprocess.run([sys.executable, "-m", "parchis", "build", "out"], cwd=clone, check=True)
    return clone / "out"


def worker_threads(browser):
    """The seconds that each worker's thread has spent on a processor."""
    session = browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    seconds = {}
    for process in processes:
        try:
            for thread in Path(f"/proc/{process['id']}/task").iterdir():
                if (thread / "comm").read_text().startswith("DedicatedWorker"):
                    seconds[thread] = int((thread / "schedstat").read_text().split()[0]) / 1e9
        except (FileNotFoundError, ProcessLookupError):
            continue  # It has just ended.
    return seconds


def visit(browser, host, kind):
    host.bits_a_second, host.latency = SLOW_LINK if kind == "slow" else (None, 0)
    with browser.new_context(service_workers="block") as context:
        context.add_init_script(LONG_TASKS)
        page = context.new_page()
        earlier = worker_threads(browser)
        host.sent.clear()
        page.goto(host.url, wait_until="commit")
        marks = page.evaluate(MARKS)
        [worker] = [spent for at, spent in worker_threads(browser).items() if at not in earlier]
        size = host.bytes_by((marks["origin"] + marks["ready"]) / 1000)
        return Sample(marks["ready"] / 1000, worker, size)


def visit_all(browser, hosts, kind):
    """One straight after another, in a random order, so that all meet the same load."""
    return {host: visit(browser, host, kind) for host in random.sample(hosts, len(hosts))}


def median_interval(values):
    """The 95% interval of the median, by the sign test, which assumes nothing of the noise."""
    count, ordered = len(values), sorted(values)
    tails = accumulate(comb(count, below) / 2**count for below in range(count))
    outside = sum(tail <= 0.025 for tail in tails)
    return ordered[outside - 1], ordered[-outside]


def describe(pairs):
    cells, gains = [], []
    for time in ("seconds", "worker_seconds"):
        ratios = [getattr(without, time) / getattr(whole, time) for without, whole in pairs]
        low, high = median_interval(ratios)
        cells.append(f"{median(ratios):.3f} ({low:.3f} to {high:.3f})")
        gains.append(low > 1)
    saved = median(without.size - whole.size for without, whole in pairs) / 1000
    return [*cells, f"{saved:+.1f} kB", "gain" if any(gains) or saved >= 4 else "no gain shown"]


def measure(work, names, rounds):
    with ExitStack() as stack:
        whole_site = build(work / "whole", [])
        whole = stack.enter_context(hosted(whole_site))
        hosts = {}
        for name in names:
            edits = VARIANTS[name][1]
            site = build(work / name, edits) if edits else whole_site
            hosts[name] = stack.enter_context(hosted(site))
        playwright = stack.enter_context(sync_playwright())
        client = playwright.request.new_context()
        for host in (whole, *hosts.values()):
            for path in host.site.rglob("*.*"):  # The host gzips each file once.
                client.get(host.url + path.relative_to(host.site).as_posix()).dispose()
        browser = playwright.chromium.launch(**chromium.options())
        pairs = {name: [] for name in names}
        for number in range(rounds):
            print(f"round {number + 1} of {rounds}", flush=True)
            for kind, alike in groupby(names, lambda name: VARIANTS[name][0]):
                group = {name: hosts[name] for name in alike}
                samples = visit_all(browser, [whole, *group.values()], kind)
                for name, host in group.items():
                    pairs[name].append((samples[host], samples[whole]))
    print("Left out | Visit | Time to python-ready | Worker's processor time | Bytes | Verdict")
    for name in names:
        print(name, VARIANTS[name][0], *describe(pairs[name]), sep=" | ")


def run_test(work, name):
    test, edits = CORRECTNESS[name]
    build(work / name, edits)
    places = ("tests/browser", "tests/tools/test_workarounds.py")
    pytest = [sys.executable, "-m", "pytest", "-q", "--tb=line", *places, "-k", test]
    failed = subprocess.run(pytest, cwd=work / name).returncode == 1
    print(f"Without {name}, {test} {'fails' if failed else 'DOES NOT FAIL'}", flush=True)


def main():
    parser = argparse.ArgumentParser(prog="tests/run.py workarounds", description=__doc__)
    parser.add_argument("--rounds", type=int, default=15, help="visits behind each median")
    parser.add_argument("--only", nargs="+", choices=NAMES, default=NAMES, metavar="NAME")
    arguments = parser.parse_args()
    if arguments.rounds < 6:
        parser.error("a 95% interval needs at least 6 rounds")
    names = [name for name in NAMES if name in arguments.only]
    with TemporaryDirectory() as work:
        if for_speed := [name for name in names if name in SPEED]:
            measure(Path(work), [CONTROL, *for_speed], arguments.rounds)
        for name in names:
            if name in CORRECTNESS:
                run_test(Path(work), name)


if __name__ == "__main__":
    main()
