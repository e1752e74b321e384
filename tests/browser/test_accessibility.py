"""The site for people who use a keyboard, a screen reader, large text or Spanish."""

import re

from playwright.sync_api import expect

from parchis.app.text import PHRASES, Words
from parchis.tools.build.node import MODULES
from tests.browser.friends import play_on, settings
from tests.support import match_at

AXE = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 90))}`);
}"""
SHOWN = """
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shown = (selector) => [...root.querySelectorAll(selector)].filter((each) =>
    each.checkVisibility() && !each.closest("svg, .on-focus"));"""
SMALL_CONTROLS = f"""() => {{ {SHOWN}
  const size = (each) => Math.min(each.offsetWidth, each.offsetHeight);
  return shown("a, button, input, select").filter((e) => size(e) < 44).map((e) => e.outerHTML);
}}"""
CLIPPED = f"""() => {{ {SHOWN}
  const sticksOut = (each) => each.getBoundingClientRect().right > document.body.clientWidth + 1;
  const spills = (each) => each.matches("button") && each.scrollWidth > each.clientWidth + 16;
  return shown("a, button, input, select, p, h1, h2, h3, td, label, canvas")
    .filter((each) => sticksOut(each) || spills(each)).map((each) => each.outerHTML.slice(0, 90));
}}"""

LATE = "one-die yellow=55,62,68,72 red=20,26,30,40 turn=yellow"
ENGLISH = [
    part
    for english, spanish in PHRASES.values()
    for part in re.split(r"\{\w+\}", english)
    if len(part.strip()) > 3 and not any(part.strip() in es for _, es in PHRASES.values())
]


def tour(visit):
    """Go through every screen in Spanish, on a small phone, and yield at each."""
    words = Words("es")
    options = {"viewport": {"width": 360, "height": 640}, "locale": "es-ES"}
    you = visit(script=settings(danger=True, name="Ana", players=2), **options).ready()

    def press(*keys):
        for key in keys:
            you.button(words(key)).last.click()

    def at(name, selector):
        you.page.locator(selector).first.wait_for()
        return you, name

    yield at("first screen", "#learn")
    press("house")
    you.page.locator("#save-rules input").fill("Abuela")
    press("house.save")
    yield at("house rules", "#saved-rules li")
    you.button("Compartir Abuela").click()
    yield at("sharing", "#sharing[open]")
    link = you.page.locator("#sharing input").input_value()
    press("close", "done")
    you.page.goto(link)
    yield at("offered rules", "#offered li")
    press("house.accept", "guide")
    yield at("guide", "#guide li")
    press("learn")
    yield at("tutorial", "#roll:enabled")
    press("menu")
    yield at("menu", "#preferences select")
    press("new_game")

    you.add(match_at(LATE, "roll 2", "move 55 2", "roll 1", "move 20 1", "roll 1"))
    yield at("replay", "#replay")
    press("replay.close", "play.continue", "hint")
    yield at("a hint", "#moves .primary")
    press("menu", "survey")
    yield at("the pieces", "#survey h3")
    press("close")
    play_on(you)
    yield at("results", "#results li")
    press("review")
    yield at("review", "#review table")
    press("close", "new_game", "games")
    yield at("my games", "#games li")
    press("close", "stats")
    yield at("statistics", ".bars")
    press("close", "join")
    yield at("a notice", "#notice p")
    press("close", "quick")
    yield at("strangers", "#strangers[open]")
    press("quick.accept")
    you.sees("Buscando jugadores")
    yield at("quick match", "#news")

    press("room.leave", "invite")
    friend = visit(
        script=settings(name="Bea"), url=you.page.locator("#invitation input").input_value()
    )
    friend.say("Hola")
    yield at("lobby", "#chat p")
    press("room.invite")
    yield at("inviting", "#inviting .qr svg")
    press("room.direct")
    yield at("direct invitation", "#direct .qr svg")
    press("close", "room.start")
    you.page.locator("#log p").first.wait_for()
    press("voice.on", "fair")
    yield at("fair dice", "#fair li")
    press("close", "chat.open")
    yield at("phrases", "#phrases button")
    press("close")
    friend.context.close()
    yield at("paused", "#news button:visible")
    press("menu", "room.leave")
    yield at("quitting", "#quitting[open]")


def test_every_screen_is_accessible_in_both_themes_roomy_and_in_spanish(visit, online):
    faults = []
    for you, name in tour(visit):
        page = you.page
        if page.evaluate("typeof axe") == "undefined":
            page.evaluate((MODULES / "axe-core" / "axe.min.js").read_text("utf-8"))
        found = []
        for theme in ("dark", "light"):
            page.emulate_media(color_scheme=theme)
            expect(page.locator("html")).to_have_attribute("data-theme", theme)
            found += page.evaluate(AXE)
        found += page.evaluate(SMALL_CONTROLS) + page.evaluate(CLIPPED)
        read = page.locator("body").aria_snapshot()
        read = re.sub(r"(?m)^\s*- .?[\w/]+|\[[\w=]+\]|https?:\S+", "", read)
        found += [part for part in ENGLISH if re.search(rf"\b{re.escape(part.strip())}\b", read)]
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        found += [f"at 200%: {each}" for each in page.evaluate(CLIPPED)]
        page.evaluate("document.documentElement.style.fontSize = ''")
        faults += [f"{name}: {fault}" for fault in dict.fromkeys(found)]
    assert not faults, "\n".join(faults)


def test_a_whole_game_by_keyboard_and_by_what_a_screen_reader_hears(visit):
    table = {"players": 2, "dice": 2, "pieces_out": 2, "starter": "yellow"}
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
    expect(pieces).to_contain_text("A barrier on 5 (safe) and 2 in the nest")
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
    assert all(re.fullmatch(r".+ → .+\s+\w.*", name) for name in names)
    heard = you.log.inner_text()
    assert all(
        part in heard for part in ("You rolled", "You moved from", "Strawberry rolled", " win")
    )
