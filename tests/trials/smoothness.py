"""How the game feels once it runs: taps, frames and long tasks, with four arms and with eight."""

import time
from statistics import median

from parchis.engine.rules import PRESETS
from parchis.tools.build import site
from tests import chromium
from tests.browser.friends import settings
from tests.browser.visitor import PHONE, Visitor
from tests.trials.hosting import hosted
from tests.trials.startup import LONG_TASKS

SECONDS = 45
"""Of play on each board."""

PROBES = """
    window.probe = { taps: [], answers: [], gaps: [], draws: 0 };
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (...all) {
        probe.draws++;
        drawImage.apply(this, all);
    };
    // The time from each frame in which the board was drawn to the next frame, however long.
    let last = { draws: 0 };
    requestAnimationFrame(function watch(now) {
        if (probe.draws > last.draws) probe.gaps.push(now - last.now);
        last = { draws: probe.draws, now };
        requestAnimationFrame(watch);
    });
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


def start_on_a_phone(browser, host, *, script="", preset="one-die", speed="normal", **values):
    """A game against the computer, begun once the page has nothing more to load."""
    context = browser.new_context(**PHONE, device_scale_factor=2, locale="en-GB")
    chosen = settings(preset=preset, speed=speed, **PRESETS[preset].values() | values)
    context.add_init_script(f"{chosen};{LONG_TASKS}{script}")
    you = Visitor(context, host.url).ready()
    you.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    you.press("Play vs computer")
    you.page.evaluate("longest = 0")
    return you.page


def tap_along(page):
    """Play for a while, and return what the probes saw."""
    page.evaluate("probe.gaps = []")
    end = time.monotonic() + SECONDS
    while time.monotonic() < end:
        page.locator(NEXT).first.tap(timeout=120_000)
        page.wait_for_timeout(400)  # Any sooner is half of a double tap, which is ignored.
    page.locator(NEXT).first.wait_for(timeout=120_000)
    page.wait_for_timeout(1000)
    return page.evaluate("({ ...probe, longest })")


def spread(times):
    return f"median {median(times):.0f} ms, worst {max(times):.0f} ms"


def measure(playwright, _runs):
    browser = playwright.chromium.launch(**chromium.options())
    figures = {}
    with hosted(site.built()) as host:
        for arms in (4, 8):
            print(f"{SECONDS} s on the board for {arms}", flush=True)
            # In this preset pieces start out of the nest, so there are moves from the first roll.
            page = start_on_a_phone(browser, host, script=PROBES, preset="fast", players=arms)
            probe = tap_along(page)
            page.wait_for_timeout(3000)
            gaps, idle = probe["gaps"], page.evaluate("probe.draws") - probe["draws"]
            page.context.close()
            found = {
                "Frames a second while pieces move": f"{1000 * len(gaps) / sum(gaps):.1f} "
                f"({sum(gap > 25 for gap in gaps)} of {len(gaps)} frames late)",
                "Longest task in play, ms (0: under 50)": f"{probe['longest']:.0f}",
                "Tap to first visible response": spread(probe["taps"]),
                "Tap to the saved roll or move being shown": spread(probe["answers"]),
                "Frames drawn in 3 idle seconds": str(idle),
            }
            figures |= {f"{arms} arms: {label}": figure for label, figure in found.items()}
    browser.close()
    return figures
