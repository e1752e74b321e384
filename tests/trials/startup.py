"""Start-up, measured beside a stock PyScript page on the same versions."""

import shutil
import tempfile
from collections import defaultdict
from contextlib import nullcontext
from pathlib import Path
from statistics import median

from parchis.tools.build import site
from parchis.tools.build.node import MODULES
from tests import chromium
from tests.trials.hosting import hosted
from tests.trials.slow_processor import slowed

SLOW_LINK = (9e6, 0.06)
"""Bits a second, and seconds of latency."""
CHEAP_PHONE = 4
"""So many times slower, on the slow link."""
VISITS = (("cold", "return"), ("slow",), ("cheap",))

STOCK = """<!doctype html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'self' 'unsafe-eval' blob: data:">
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<py-config>{"interpreter": "./pyodide/pyodide.mjs"}</py-config>
<script type="py">
import js
js.performance.mark("python-ready")
</script>
"""

LONG_TASKS = """
    window.longest = 0;
    new PerformanceObserver((list) => {
        for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
    }).observe({ type: "longtask", buffered: true });
"""

MARKS = """new Promise((resolve) => new PerformanceObserver(() => {
    const at = (name) => performance.getEntriesByName(name)[0]?.startTime;
    if (!at("python-ready")) return;
    const [ready, board] = [at("python-ready"), at("board-drawn")];
    const screen = board && Math.max(board, at("first-contentful-paint") ?? 0);
    setTimeout(() => resolve({ origin: performance.timeOrigin, ready, screen, longest }), 100);
}).observe({ type: "mark", buffered: true }))"""


def write_stock(folder):
    shutil.copytree(MODULES / "@pyscript" / "core" / "dist", folder / "pyscript")
    shutil.copytree(MODULES / "pyodide", folder / "pyodide")
    (folder / "index.html").write_text(STOCK)
    return folder


def visits(playwright, host, names):
    """A first visit with a new profile, and perhaps a return to it."""
    slow = names[0] != "cold"
    host.bits_a_second, host.latency = SLOW_LINK if slow else (None, 0)
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(profile, **chromium.options())
        context.add_init_script(LONG_TASKS)
        for name in names:
            page = context.new_page()
            page.wait_for_timeout(1500)  # For the browser's own start-up to settle.
            host.sent.clear()
            with slowed(profile, CHEAP_PHONE) if name == "cheap" else nullcontext():
                page.goto(host.url, wait_until="commit")
                marks = page.evaluate(MARKS)
            for mark in ("ready", "screen"):
                if marks[mark]:
                    moment = (marks["origin"] + marks[mark]) / 1000
                    yield f"{name} {mark}", marks[mark] / 1000
                    yield f"{name} {mark} bytes", host.bytes_by(moment)
            yield f"{name} longest", marks["longest"]
            page.wait_for_timeout(2500 if name == "cold" else 0)  # For the caches to fill.
            page.close()
        context.close()


def measure(playwright, runs):
    samples = {"game": defaultdict(list), "stock": defaultdict(list)}
    with (
        tempfile.TemporaryDirectory() as folder,
        hosted(site.built()) as game,
        hosted(write_stock(Path(folder))) as stock,
    ):
        hosts = {"game": game, "stock": stock}
        for host in hosts.values():
            list(visits(playwright, host, ["cold"]))  # The host gzips each file once.
        for run in range(runs):
            print(f"start-up, run {run + 1} of {runs}", flush=True)
            for names in VISITS:
                for name in sorted(hosts, reverse=run % 2):
                    for figure, value in visits(playwright, hosts[name], names):
                        samples[name][figure].append(value)

    ours, theirs = ({k: median(v) for k, v in samples[name].items()} for name in ("game", "stock"))

    def against_stock(figure):
        ratio = ours[figure] / theirs[figure]
        return f"{ratio:.2f} ({ours[figure]:.2f} s against {theirs[figure]:.2f} s)"

    longest = {name: samples["game"][f"{name} longest"] for name in ("cold", "slow", "return")}
    return {
        "First screen at 9 Mbit/s and 60 ms": f"{ours['slow screen']:.2f} s, "
        f"{ours['slow screen bytes'] / 1e3:.0f} kB",
        "python-ready, cold": against_stock("cold ready"),
        "python-ready, cold, at 9 Mbit/s": against_stock("slow ready"),
        "First screen on a cheap phone": f"{ours['cheap screen']:.2f} s",
        "python-ready, cold, on a cheap phone": against_stock("cheap ready"),
        "python-ready, return visit": against_stock("return ready"),
        "Bytes up to python-ready": f"{ours['slow ready bytes'] / 1e6:.2f} MB "
        f"(stock: {theirs['slow ready bytes'] / 1e6:.2f} MB)",
        "Longest task of each load, ms (0: under 50)": str(longest),
    }
