"""How soon a guest is in the lobby, how many round trips a roll takes, and its time by relay."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from parchis.tools.build import site
from tests import chromium, relays, servers
from tests.browser.friends import NO_WEBRTC, begin, settings
from tests.browser.visitor import Visitor
from tests.trials.hosting import hosted

ROUND_TRIP = 600
"""Milliseconds added to every connection: enough to dwarf the time spent computing."""

RELAY_LATENCY = 150
"""Milliseconds each way between a device and the relay, so twice that from one to the other."""

DELAY = f"""
  const {{ send }} = RTCDataChannel.prototype;
  RTCDataChannel.prototype.send = function (data) {{
    const copy = data.slice();
    setTimeout(() => this.readyState === "open" && send.call(this, copy), {ROUND_TRIP / 2});
  }};"""

TIMED = """async ([button, selector]) => {
  const count = () => document.querySelectorAll(selector).length;
  const [before, began] = [count(), performance.now()];
  document.querySelector(button).click();
  while (count() === before) await new Promise((done) => setTimeout(done, 5));
  return performance.now() - began;
}"""


def meet(browser, host, script=""):
    """Two players in a game, and the milliseconds from Join to the lobby."""
    pair = ana, bea = [
        Visitor(browser.new_context(locale="en-GB"), "about:blank") for _ in range(2)
    ]
    for friend in pair:
        friend.context.add_init_script(settings(players=2, forced_moves=False) + script)
        friend.page.goto(host.url)
        friend.sees("Ready to play offline")
    bea.page.locator("#open-joining").click()
    bea.page.get_by_role("textbox", name="Room code").fill(ana.invite())
    bea.page.wait_for_timeout(2000)
    joined = bea.page.evaluate(TIMED, ["#joining button", "#seats li"])
    return begin(pair), joined


def time_rolls(pair, rolls, turns, pause):
    """Adds to the host's and the guest's times, and closes their browsers."""
    for _ in range(turns):
        pair[0].page.wait_for_timeout(pause)
        for friend, times in zip(pair, rolls, strict=True):
            if friend.moves.count():
                friend.moves.first.click()
            elif friend.roll.is_enabled():
                times.append(friend.page.evaluate(TIMED, ["#roll", "#log p"]))
                break
    for friend in pair:
        friend.context.close()


def spread(times):
    return f"median {median(times):.0f} ms, worst {max(times):.0f} ms, of {len(times)}"


def over_links(browser, runs):
    joins, rolls = [], ([], [])
    with (
        TemporaryDirectory() as work,
        servers.relay(Path(work)) as relay,
        hosted(site.built(), [relay]) as host,
    ):
        for run in range(runs):
            print(f"room {run + 1} of {runs}", flush=True)
            pair, joined = meet(browser, host)
            joins.append(joined)
            for friend in pair:
                friend.page.evaluate(f"() => {{ {DELAY} }}")
            time_rolls(pair, rolls, turns=4, pause=3 * ROUND_TRIP)
    hosts, guests = (f"median {median(times) / ROUND_TRIP:.2f}" for times in rolls)
    return {
        "From Join to the lobby": spread(joins),
        "Round trips for the host's roll, computing included": hosts,
        "Round trips for a guest's roll, computing included": guests,
    }


def through_a_relay(browser, runs):
    joins, rolls = [], ([], [])
    relay = relays.Relay(a_minute=60, latency=RELAY_LATENCY / 1000)
    with relays.running(relay) as urls, hosted(site.built(), urls) as host:
        for run in range(runs):
            print(f"room {run + 1} of {runs}, with no WebRTC", flush=True)
            pair, joined = meet(browser, host, NO_WEBRTC)
            joins.append(joined)
            # At a person's pace, since one relay takes under an event a second.
            time_rolls(pair, rolls, turns=6, pause=4000)
    return {
        "From Join to the lobby, with no WebRTC": spread(joins),
        f"The host's roll, with {RELAY_LATENCY} ms each way to the relay": spread(rolls[0]),
        f"A guest's roll, with {RELAY_LATENCY} ms each way to the relay": spread(rolls[1]),
    }


def measure(playwright, runs):
    browser = playwright.chromium.launch(**chromium.options())
    figures = over_links(browser, runs) | through_a_relay(browser, runs)
    browser.close()
    return figures
