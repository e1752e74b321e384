"""How soon a guest is in the lobby, and how many round trips a roll takes."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from parchis.tools.build import site
from tests import chromium, servers
from tests.browser.friends import begin, settings
from tests.browser.visitor import Visitor
from tests.trials.hosting import hosted

ROUND_TRIP = 600
"""Milliseconds added to every connection: enough to dwarf the time spent computing."""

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


def measure(playwright, runs):
    browser = playwright.chromium.launch(**chromium.options())
    joins, rolls = [], ([], [])
    with (
        TemporaryDirectory() as work,
        servers.relay(Path(work)) as relay,
        hosted(site.built(), [relay]) as host,
    ):
        for run in range(runs):
            print(f"room {run + 1} of {runs}", flush=True)
            script = settings(players=2, forced_moves=False)
            pair = ana, bea = [
                Visitor(browser.new_context(locale="en-GB"), "about:blank") for _ in range(2)
            ]
            for friend in pair:
                friend.context.add_init_script(script)
                friend.page.goto(host.url)
                friend.sees("Ready to play offline")
            bea.page.get_by_role("textbox", name="Room code").fill(ana.invite())
            bea.page.wait_for_timeout(2000)
            joins.append(bea.page.evaluate(TIMED, ["#joining button", "#seats li"]))
            begin(pair)
            for friend in pair:
                friend.page.evaluate(f"() => {{ {DELAY} }}")
            for _ in range(4):
                ana.page.wait_for_timeout(3 * ROUND_TRIP)
                for friend, times in zip(pair, rolls, strict=True):
                    if friend.moves.count():
                        friend.moves.first.click()
                    elif friend.roll.is_enabled():
                        times.append(friend.page.evaluate(TIMED, ["#roll", "#log p"]) / ROUND_TRIP)
                        break
            for friend in pair:
                friend.context.close()
    browser.close()
    return {
        "From Join to the lobby": f"median {median(joins):.0f} ms, worst {max(joins):.0f} ms",
        "Round trips for the host's roll, computing included": f"median {median(rolls[0]):.2f}",
        "Round trips for a guest's roll, computing included": f"median {median(rolls[1]):.2f}",
    }
