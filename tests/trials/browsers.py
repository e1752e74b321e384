"""Plays Expert and reloads offline in Firefox and WebKitGTK, and plays Firefox against Chromium.

Needs firefox and geckodriver, and WebKitWebDriver with Xvfb (or a display).
"""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.error import HTTPError, URLError
from urllib.request import ProxyHandler, Request, build_opener

from playwright.sync_api import sync_playwright

from parchis.tools.build import site
from tests import chromium, servers
from tests.browser.friends import AUTOPLAY, SPY, play_on, settings
from tests.browser.visitor import Visitor
from tests.trials.hosting import hosted

NEXT = "#roll:enabled, #moves:not(:has(:disabled)) button"
LOG = "return [...document.querySelectorAll('#log p')].map((line) => line.textContent)"

# Left alone, Firefox calls its maker's servers. Sending all but loopback to a closed port stops it.
FIREFOX_PREFERENCES = {
    "network.proxy.type": 1,
    **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
    **{f"network.proxy.{scheme}_port": 9 for scheme in ("http", "ssl")},
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "media.peerconnection.ice.loopback": True,
    "media.peerconnection.ice.obfuscate_host_addresses": False,
    "media.navigator.streams.fake": True,
    "media.navigator.permission.disabled": True,
    "browser.cache.disk.enable": False,
    "browser.cache.memory.enable": False,
}


def until(condition, what):
    deadline = time.monotonic() + 90
    while time.monotonic() < deadline:
        if result := condition():
            return result
        time.sleep(0.1)
    raise TimeoutError(f"gave up waiting for {what}")


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        raise FileNotFoundError(f"{names[0]} is not on PATH")
    return found


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Driver:
    """The few WebDriver calls needed: Playwright cannot drive these builds."""

    def __init__(self, port):
        self.url = f"http://127.0.0.1:{port}"

    def call(self, path, body=None, method=None):
        data = None if body is None else json.dumps(body).encode()
        request = Request(
            self.url + path, data, {"Content-Type": "application/json"}, method=method
        )
        try:
            return json.load(build_opener(ProxyHandler({})).open(request, timeout=120))["value"]
        except HTTPError as error:
            raise RuntimeError(error.read().decode()[:500]) from None

    def is_up(self):
        try:
            return self.call("/status") is not None
        except (URLError, ConnectionError):
            return False

    def run(self, script):
        return self.call("/execute/sync", {"script": script, "args": []})

    def wait_for(self, selector):
        until(lambda: self.run(f"return !!document.querySelector({selector!r})"), selector)

    def click(self, selector):
        self.wait_for(selector)
        [element] = self.call("/element", {"using": "css selector", "value": selector}).values()
        self.call(f"/element/{element}/click", {})

    def play(self, actions):
        for _ in range(actions):
            self.wait_for(NEXT)
            said = len(self.run(LOG))
            time.sleep(0.6)  # Any sooner, and the page takes it for half of a double tap.
            self.click(NEXT)
            until(lambda said=said: len(self.run(LOG)) > said, "the log to grow")
        self.wait_for(NEXT)


@contextmanager
def session(executable, capabilities, env):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with running(executable, f"--port={port}", stdout=subprocess.DEVNULL, env=os.environ | env):
        driver = Driver(port)
        until(driver.is_up, "the driver")
        created = driver.call("/session", {"capabilities": {"alwaysMatch": capabilities}})
        driver.url += f"/session/{created['sessionId']}"
        try:
            yield driver, created["capabilities"]["browserVersion"]
        finally:
            driver.call("", method="DELETE")


def firefox(_stack):
    options = {"binary": program("firefox", "firefox-esr"), "args": ["-headless"]}
    options["prefs"] = FIREFOX_PREFERENCES
    return session(program("geckodriver"), {"moz:firefoxOptions": options}, {})


def webkit(stack):
    env = {}
    if not os.environ.get("DISPLAY"):
        command = (program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24")
        screen = stack.enter_context(running(*command, stdout=subprocess.PIPE, text=True))
        env["DISPLAY"] = f":{screen.stdout.readline().strip()}"
    return session(program("WebKitWebDriver"), {}, env)


def try_out(launch):
    with ExitStack() as stack:
        driver, version = stack.enter_context(launch(stack))
        with hosted(site.built()) as host:
            host.cache_control = "no-store"  # So that only the service worker can serve a reload.
            driver.call("/url", {"url": host.url})
            driver.wait_for("#offline.ready")
            driver.run(
                "document.querySelector('#open-settings').click();"
                "const speed = document.querySelector('[name=speed]');"
                "speed.value = 'fast'; speed.dispatchEvent(new Event('change'));"
                "document.querySelector('#menu').close();"
            )
            driver.run(
                "document.querySelector('#open-next-game').click();"
                "const seat = document.querySelector('[name=seat2]');"
                "seat.value = 'expert'; seat.dispatchEvent(new Event('change'));"
                "document.querySelector('[name^=preset][value=fast]').click();"
                "document.querySelector('#next-game').close();"
            )
            driver.click("#play-computer")
            driver.play(5)
            host.locate = lambda _path: None  # Connections that are still open get nothing either.

        for _ in range(2):
            log = driver.run(LOG)
            # Firefox's own refresh command is a forced reload, which skips service workers.
            driver.call("/url", {"url": "about:blank"})
            driver.call("/url", {"url": host.url})
            driver.wait_for(NEXT)
            if driver.run(LOG) != log:
                raise RuntimeError("the reload lost the game")
            driver.play(2)
        return f"{version} played, and played on after two reloads offline"


def try_online(launch):
    with ExitStack() as stack:
        driver, version = stack.enter_context(launch(stack))
        relay = stack.enter_context(servers.relay(Path(stack.enter_context(TemporaryDirectory()))))
        host = stack.enter_context(hosted(site.built(), [relay]))
        browser = stack.enter_context(sync_playwright()).chromium.launch(**chromium.options())
        context = browser.new_context(locale="en-GB")
        context.add_init_script(settings(players=2, dice=2, pieces_out=2) + SPY)
        ana = Visitor(context, host.url)
        driver.call("/url", {"url": ana.invite()})
        driver.wait_for("#seats li")
        driver.run(
            "document.querySelector('#open-settings').click();"
            "const speed = document.querySelector('[name=speed]');"
            "speed.value = 'instant'; speed.dispatchEvent(new Event('change'));"
            "document.querySelector('#menu').close();"
        )
        driver.click("#voice-on")
        ana.press("Turn voice on", "Start game")
        ana.page.locator("[data-speaking~=red]").wait_for()
        driver.run(f"({AUTOPLAY})()")
        play_on(ana)
        driver.wait_for("#results[open]")
        return f"{version} was heard by Chromium, and played it to the end"


TRIALS = (
    ("Firefox", try_out, firefox),
    ("WebKitGTK", try_out, webkit),
    ("Firefox", try_online, firefox),
)

failures = 0
for name, trial, launch in TRIALS:
    try:
        print(name, trial(launch), flush=True)
    except (OSError, RuntimeError) as error:
        print(f"{name} FAILED: {error}", flush=True)
        failures += 1
sys.exit(failures)
