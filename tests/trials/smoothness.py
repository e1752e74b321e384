"""How the game feels once it runs: taps, frames, long tasks and memory."""

import subprocess
from itertools import pairwise
from statistics import median

from parchis.tools.build import site
from tests import chromium
from tests.browser.visitor import PHONE, Visitor
from tests.trials.hosting import hosted
from tests.trials.startup import LONG_TASKS

PROBES = """
    window.probe = { taps: [], answers: [], draws: [] };
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (...all) {
        probe.draws.push(document.timeline.currentTime);
        drawImage.apply(this, all);
    };
    // From a tap to the end of the frame that first shows a change to an element.
    const time = (tap, selector, changes, samples) => {
        const observer = new MutationObserver(() => {
            observer.disconnect();
            const shown = () => samples.push(performance.now() - tap.timeStamp);
            requestAnimationFrame(() => setTimeout(shown));
        });
        observer.observe(document.querySelector(selector), changes);
    };
    addEventListener("click", (tap) => {
        if (!tap.isTrusted || !tap.target.closest("#panel")) return;
        time(tap, "#panel", { subtree: true, attributes: true }, probe.taps);
        time(tap, "#tray", { childList: true }, probe.answers);
    }, true);
"""

# Driven from inside the page, so that Playwright's own searches are not counted as long tasks.
NEXT = "#roll:enabled, #moves:not(:has(:disabled)) button, #results[open]"
PLAY_OUT = f"""async () => {{
    for (;;) {{
        const next = document.querySelector("{NEXT}");
        if (next?.id === "results") return;
        next?.click();
        await new Promise((resolve) => setTimeout(resolve, 10));
    }}
}}"""


def renderer_megabytes(browser, page):
    """The resident memory of the page's process, which holds Python's worker too."""
    for target in (page, *page.workers) * 2:
        target.evaluate("gc({ type: 'major', execution: 'sync', flavor: 'last-resort' })")
        page.wait_for_timeout(2000)
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    pids = ",".join(str(each["id"]) for each in processes if each["type"] == "renderer")
    sizes = subprocess.check_output(["ps", "-o", "rss=", "-p", pids], text=True)
    return max(map(int, sizes.split())) / 1024


def open_on_a_phone(browser, host):
    context = browser.new_context(**PHONE, device_scale_factor=2, locale="en-GB")
    context.add_init_script(LONG_TASKS + PROBES)
    you = Visitor(context, host.url)
    you.sees("Ready to play offline")
    you.tick("Fast")
    you.choose("Speed", "Quick")
    return you


def tap_along(page):
    """Make 25 taps, and return what the probes saw."""
    page.evaluate("longest = 0")
    for _ in range(25):
        page.locator(NEXT).first.tap(timeout=120_000)
        page.wait_for_timeout(400)  # Any sooner is half of a double tap, which is ignored.
    page.locator(NEXT).first.wait_for(timeout=120_000)
    page.wait_for_timeout(400)
    return page.evaluate("structuredClone(probe)")


def frame_rate(probe):
    # A longer gap is a pause between animations, not a slow frame: long tasks catch those.
    gaps = [b - a for a, b in pairwise(probe["draws"]) if 0 < b - a < 70]
    return 1000 * len(gaps) / sum(gaps)


def on_the_largest_board(browser, host):
    """The frame rate and the longest task with eight players, where the view zooms."""
    print("frames on the board for eight", flush=True)
    you = open_on_a_phone(browser, host)
    you.tick("8")
    you.press("Play vs computer")
    figures = frame_rate(tap_along(you.page)), you.page.evaluate("longest")
    you.context.close()
    return figures


def measure(playwright, _runs):
    browser = playwright.chromium.launch(**chromium.options("--js-flags=--expose-gc"))
    with hosted(site.built()) as host:
        large_rate, large_longest = on_the_largest_board(browser, host)
        you = open_on_a_phone(browser, host)
        page = you.page
        you.press("Play vs computer")

        print("taps and frames", flush=True)
        probe = tap_along(page)
        page.wait_for_timeout(3000)
        idle = page.evaluate("probe.draws.length") - len(probe["draws"])

        page.evaluate("probe.draws = { push() {} }")
        you.press("Menu")
        you.choose("Speed", "Instant")
        you.press("Close")
        memory = []
        for game in range(1, 11):
            print(f"game {game} of 10", flush=True)
            page.evaluate(PLAY_OUT)
            if game in (1, 10):
                longest = page.evaluate("longest")
                memory.append(renderer_megabytes(browser, page))
                page.evaluate(f"longest = {longest}")  # A forced collection is not the game's task.
            page.evaluate("document.querySelector('#rematch').click()")
            page.wait_for_timeout(500)
    browser.close()

    def spread(times):
        return f"median {median(times):.0f} ms, worst {max(times):.0f} ms"

    return {
        "Longest task in play, ms (0: under 50)": f"{longest:.0f}",
        "Tap to first visible response": spread(probe["taps"]),
        "Tap to the saved roll or move being shown": spread(probe["answers"]),
        "Frames a second while pieces move": f"{frame_rate(probe):.1f}",
        "The same on the board for eight": f"{large_rate:.1f} "
        f"({large_rate / frame_rate(probe):.2f} of that), longest task {large_longest:.0f} ms",
        "Frames drawn in 3 idle seconds": str(idle),
        "Memory, ten games against one": f"{memory[1] / memory[0]:.2f} "
        f"({memory[1]:.0f} MB against {memory[0]:.0f} MB)",
    }
