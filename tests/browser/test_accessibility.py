"""The site for people who use a keyboard, a screen reader, large text or Spanish."""

import re

from playwright.sync_api import expect

from parchis.app.text import Words
from parchis.tools.build.node import MODULES
from tests.app.catalogues import entries, is_asked_for, uses
from tests.browser import layout
from tests.browser.friends import settings
from tests.browser.tour import tour

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# The themes differ only in their paints.
AXE_RULES = {"dark": ["color-contrast", "link-in-text-block"], "light": WCAG}
AXE = """async (runOnly) => {
  const { violations } = await axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 90))}`);
}"""
SHOWN = """
  const root = document.elementFromPoint(0, 0)?.closest("dialog") ?? document.body;
  const shown = (selector) => [...root.querySelectorAll(selector)].filter((each) =>
    each.checkVisibility({ opacityProperty: true }) && !each.closest("svg, .on-focus"));"""
SMALL_CONTROLS = f"""() => {{ {SHOWN}
  const size = (each) => Math.min(each.offsetWidth, each.offsetHeight);
  return shown("a, button, input, select").filter((e) => size(e) < 44).map((e) => e.outerHTML);
}}"""
TOO_WIDE = f"""() => {{ {SHOWN}
  const sticksOut = (each) => each.getBoundingClientRect().right > document.body.clientWidth + 1;
  const spills = (each) => each.matches("button") && each.scrollWidth > each.clientWidth + 16;
  return shown("a, button, input, select, p, h1, h2, h3, td, label, canvas")
    .filter((each) => sticksOut(each) || spills(each)).map((each) => each.outerHTML.slice(0, 90));
}}"""

KEYS = list(filter(is_asked_for, entries("en")))
SPANISH = "\n".join(part for key in KEYS for part in uses("es", key).texts)
ENGLISH = {
    part
    for key in KEYS
    for part in uses("en", key).texts
    if len(part.strip()) > 3 and part.strip() not in SPANISH and key != "language-name"
}


def test_every_screen_is_accessible_in_both_themes_fits_every_size_and_is_in_spanish(visit, online):
    faults = []
    for you, name in tour(visit, "es-ES", Words("es")):
        page = you.page
        if page.evaluate("typeof axe") == "undefined":
            page.evaluate((MODULES / "axe-core" / "axe.min.js").read_text("utf-8"))
        found = []
        for theme, rules in AXE_RULES.items():
            page.emulate_media(color_scheme=theme)
            expect(page.locator("html")).to_have_attribute("data-theme", theme)
            found += page.evaluate(AXE, rules)
        found += page.evaluate(SMALL_CONTROLS) + layout.faults(page)
        read = page.locator("body").aria_snapshot()
        read = re.sub(r"(?m)^\s*- .?[\w/]+|\[[\w=]+\]|https?:\S+", "", read)
        likely = (part for part in ENGLISH if part.strip() in read)
        found += [part for part in likely if re.search(rf"\b{re.escape(part.strip())}\b", read)]
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        found += [f"at 200%: {each}" for each in page.evaluate(TOO_WIDE)]
        page.evaluate("document.documentElement.style.fontSize = ''")
        faults += [f"{name}: {fault}" for fault in dict.fromkeys(found)]
    assert not faults, "\n".join(faults)


def test_a_whole_game_by_keyboard_and_by_what_a_screen_reader_hears(visit):
    table = {"players": 2, "dice": 2, "pieces_out": 2, "pieces_to_win": 2, "starter": "yellow"}
    you = visit(script=settings(forced_moves=False, **table)).ready()
    page, keys = you.page, you.page.keyboard

    def tab_to(target):
        for _ in range(40):
            if target.evaluate("(each) => each === document.activeElement"):
                return keys.press("Enter")
            keys.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    tab_to(you.button("Play vs computer"))
    status = page.get_by_role("status").filter(has_text="Your turn")
    expect(status).to_have_attribute("aria-live", "polite")
    tab_to(you.button("Where the pieces are"))
    pieces = page.get_by_role("dialog", name="Where the pieces are")
    expect(pieces).to_contain_text("Pieces: a barrier on 5 (safe) and 2 in the nest")
    keys.press("Escape")
    tab_to(you.roll)

    names, lines = set(), page.locator("#log p")
    while you.prompt.wait_for() or not page.locator("#results").is_visible():
        said = lines.count()
        moves = you.moves.all_inner_texts()
        names.update(moves)
        keys.press("1" if moves else "Space")
        lines.nth(said).wait_for(state="attached")
    expect(you.results).to_be_visible()
    expect(you.log.get_by_role("paragraph")).to_have_count(lines.count())
    assert all(re.fullmatch(r"\w.*\s+.+ → .+", name) for name in names)
    heard = you.log.inner_text()
    assert all(
        part in heard for part in ("You rolled", "You moved from", "Strawberry rolled", " win")
    )
