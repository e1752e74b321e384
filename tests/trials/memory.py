"""Whether the page grows, or has a long task, over ten whole games."""

import subprocess

from parchis.tools.build import site
from tests import chromium
from tests.trials.hosting import hosted
from tests.trials.smoothness import PLAY_OUT, start_on_a_phone


def renderer_megabytes(browser, page):
    """The resident memory of the page's process, which holds Python's worker too."""
    for target in (page, *page.workers) * 2:
        target.evaluate("gc({ type: 'major', execution: 'sync', flavor: 'last-resort' })")
        page.wait_for_timeout(2000)
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    pids = ",".join(str(each["id"]) for each in processes if each["type"] == "renderer")
    sizes = subprocess.check_output(["ps", "-o", "rss=", "-p", pids], text=True)
    return max(map(int, sizes.split())) / 1024


def measure(playwright, _runs):
    browser = playwright.chromium.launch(**chromium.options("--js-flags=--expose-gc"))
    with hosted(site.built()) as host:
        page, memory = start_on_a_phone(browser, host, preset="fast", speed="instant"), []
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
    return {
        "Longest task in ten games, ms (0: under 50)": f"{longest:.0f}",
        "Memory, ten games against one": f"{memory[1] / memory[0]:.2f} "
        f"({memory[1]:.0f} MB against {memory[0]:.0f} MB)",
    }
