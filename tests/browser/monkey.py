"""Seeded random taps, keys, resizes and reloads, after which a game must still go on."""

from itertools import count
from random import Random

from tests.browser.friends import play_on
from tests.browser.visitor import SIZES

KEYS = ("Space", "Enter", "Escape", "Tab", "ArrowLeft", "ArrowRight", *"1234hubr")

# A point on some control that nothing covers. Links, and what opens the system's own windows,
# would leave the page.
_CONTROL = """(chance) => {
  const reachable = [...document.querySelectorAll("button:enabled, input, select")].flatMap((e) => {
    const { x, y, width, height } = e.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    const isOnTop = width && e.contains(document.elementFromPoint(...point));
    return isOnTop && !e.matches("#import, #restore") ? [[e, point]] : [];
  });
  const [control, point] = reachable[Math.floor(chance * reachable.length)] ?? [];
  if (control?.tagName !== "SELECT") return point;
  const options = [...control.options].filter((option) => !option.disabled);
  control.value = options[Math.floor(chance * 997) % options.length].value;
  control.dispatchEvent(new Event("change"));
}"""
STAY = """addEventListener("click", (event) => {
  if (event.target.closest?.("a:not([download])")) event.preventDefault();
})"""


def use_at_random(you, seed, steps=40):
    rng, page = Random(seed), you.page
    page.on("filechooser", lambda _: None)
    if rng.random() < 0.7:
        page.locator(rng.choice(["#play-computer", "#play-people"])).click()
    for _ in range(steps):
        kinds = {"control": 10, "play": 8, "tap": 4, "key": 6, "resize": 1.5, "back": 0.7}
        [kind] = rng.choices([*kinds, "reload"], [*kinds.values(), 0.5])
        if kind == "control" and (point := page.evaluate(_CONTROL, rng.random())):
            page.mouse.click(*point, click_count=rng.choice([1, 1, 2]))
        elif kind == "play":
            page.evaluate("document.querySelector('#roll:enabled, #moves button')?.click()")
        elif kind == "tap":
            page.mouse.click(*(rng.random() * side for side in page.viewport_size.values()))
        elif kind == "key":
            page.keyboard.press(rng.choice(KEYS))
        elif kind == "resize":
            page.set_viewport_size(dict(zip(("width", "height"), rng.choice(SIZES), strict=True)))
        elif kind == "back" and page.locator("dialog[open], #side:visible").count():
            page.go_back()
        elif kind == "reload":
            # Chromium's own reload can overtake a history entry made in the same few milliseconds,
            # unknown to the page, and then Back leaves the site a step early.
            with page.expect_event("load"):
                page.evaluate("location.reload()")
            you.ready()
        page.wait_for_timeout(rng.choice([0, 0, 20, 120]))
    _still_plays(you)


def _still_plays(you):
    page = you.page
    you.ready()
    page.wait_for_timeout(300)
    page.evaluate("document.querySelectorAll('dialog').forEach((dialog) => dialog.close())")
    assert not page.locator("#failure").is_visible()
    for tries in count():
        if page.locator("[data-screen=game]:not([data-lesson])").count():
            break
        assert tries < 60, f"No game starts from here:\n{page.locator('body').aria_snapshot()}"
        way = "#play-computer" if page.locator("[data-screen=home]").count() else "[data-leave]"
        page.locator(way).first.dispatch_event("click")
        if page.locator("#closing").is_visible():
            page.locator("#leave-room").click()
        page.wait_for_timeout(500)
    page.locator("#open-menu").click()
    page.locator("#preferences [name=speed]").select_option("instant")
    page.keyboard.press("Escape")
    if not page.locator("#open-results").is_visible():
        play_on(you, lines=8)
