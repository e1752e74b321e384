"""Retakes the README's screenshots and the picture of link previews."""

from playwright.sync_api import sync_playwright

from parchis.tools.build import site
from parchis.tools.build.node import ROOT
from tests import chromium
from tests.browser.visitor import PHONE, Visitor
from tests.support import match_at
from tests.trials.hosting import hosted

GAME = match_at(
    "two-dice yellow=6,20,44,72 blue=0,5,8,42 red=0,0,25,62 green=0,1,27,52 turn=blue",
    *("roll 2 1", "move 5 1", "move 6 2", "roll 2 3", "move 62 2", "move 64 3"),
    *("roll 1 2", "move 52 1", "move 53 2", "roll 4 2"),
    levels={"red": "hard", "green": "easy"},
)
WIDE = {"docs/screenshot.png": (1280, 800), "web/art/preview.png": (1200, 630)}
SPANISH_PHONE = PHONE | {"viewport": {"width": 390, "height": 664}, "device_scale_factor": 1.5}


def take(visitor, path):
    visitor.page.wait_for_timeout(600)  # For the pieces to rise.
    visitor.page.screenshot(path=ROOT / path)


with sync_playwright() as playwright, hosted(site.built()) as host:
    browser = playwright.chromium.launch(**chromium.options())
    for path, (width, height) in WIDE.items():
        context = browser.new_context(viewport={"width": width, "height": height}, locale="en-GB")
        you = Visitor(context, host.url).load(GAME, "Normal")
        you.moves.first.hover()
        take(you, path)

    phone = Visitor(browser.new_context(**SPANISH_PHONE, locale="es-ES"), host.url).ready()
    take(phone, "docs/first-screen.png")
    phone.add(GAME)
    phone.page.locator("#replay-close").click()
    phone.page.locator("#continue").click()
    phone.prompt.wait_for()
    take(phone, "docs/phone.png")
