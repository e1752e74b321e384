import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from parchis.tools.build.node import MODULES, ROOT
from tests.browser import layout
from tests.support import CAPTURE, match_at

pytestmark = pytest.mark.service_worker

OFFLINE = "Ready to play offline"
UNTIL_KEPT = """async (file) => {
  const folder = (await caches.keys()).find((name) => name.includes(" weights-")).split(" ").at(-1);
  for (let tries = 0; !(await caches.match(`${folder}/${file}`)); tries++) {
    if (tries > 300) throw new Error(`${file} is not kept`);
    await new Promise((done) => setTimeout(done, 100));
  }
}"""


def go_offline(you, host):
    host.gone = True
    you.context.new_cdp_session(you.page).send("Network.clearBrowserCache")


def caches(you):
    return set(you.page.evaluate("caches.keys()"))


def test_the_first_screen_works_before_python_and_honours_a_tap(visit, host):
    host.gate.clear()
    you = visit()
    you.tick("2")
    you.page.get_by_role("button", name="Sprint").click()
    you.sees("2 players · Sprint")
    expect(you.page.locator("button, a, input, select").filter(visible=True)).to_have_count(10)
    you.button("Play vs computer").dblclick()
    you.sees("Laying the table")
    expect(you.page.get_by_role("progressbar")).not_to_have_js_property("value", 0)
    assert you.page.evaluate("performance.getEntriesByName('python-ready').length") == 0

    host.gate.set()
    expect(you.log).to_contain_text("Rolling to start")
    assert you.page.evaluate("performance.getEntriesByName('python-ready').length") == 1
    you.press("Menu", "New game", "My games")
    expect(you.page.get_by_role("listitem")).to_have_count(1)


def test_a_name_and_a_face_can_be_chosen_while_the_table_is_laid(visit, host):
    host.gate.clear()
    you = visit(viewport={"width": 390, "height": 664}, service_workers="block")
    you.press("Pass and play")
    assert not layout.faults(you.page)
    you.page.go_back()
    you.press("Play vs computer", "Cancel", "Play vs computer")
    you.page.get_by_role("radio", name="Pirate").check()
    name = you.page.get_by_role("textbox", name="Your name")
    name.fill("An")
    assert not layout.faults(you.page)

    host.gate.set()
    you.sees("The table is laid")
    name.press_sequentially("a\n")
    expect(you.log).to_contain_text("Rolling to start: Ana")
    you.press("Menu", "New game", "My games")
    expect(you.page.get_by_role("listitem")).to_have_count(1)


@pytest.mark.parametrize(
    ("fault", "file"),
    [
        *(("missing", name) for name in ("main.js", "core-", "error-", "worker.py", "downloader")),
        *(("missing", name) for name in ("interpreter.js", "asm.mjs", ".wasm", "game.bin")),
        *(("missing", name) for name in ("en.page.json", "en.json")),
        *(("cut_short", name) for name in (".wasm", "python.bin")),
    ],
)
def test_a_failed_load_gives_a_message_and_a_retry_that_works(visit, host, fault, file):
    setattr(host, fault, file)
    you = visit(expect_errors=True, service_workers="block")
    you.sees("The game could not load")
    setattr(host, fault, None)
    you.page.get_by_text("Retry").filter(visible=True).click()
    you.start().play(1)


def test_a_browser_that_cannot_compile_python_is_not_told_to_check_its_connection(visit, host):
    host.edit_wasm(lambda wasm: wasm[:4] + b"\x7f" + wasm[5:])  # A version that no browser knows.
    visit(expect_errors=True).sees("This browser cannot run the game")


def test_a_slow_start_is_waited_for_and_not_blamed_on_the_connection(visit, host):
    [program] = host.site.glob("**/worker.py")
    busy = "import time\nend = time.time() + 3\nwhile time.time() < end: pass\n"
    program.write_text(busy + program.read_text("utf-8"), "utf-8")
    hurried = """{
        const every = setInterval;
        let isHurried = false;
        window.setInterval = (tick, ms) => every(() => {
            isHurried ||= document.querySelector("#loading progress").value >= 0.9;
            for (let n = isHurried ? 40 : 1; n; n--) tick();
        }, ms);
    }"""
    you = visit(script=hurried)
    you.sees("this device is slow to start")
    you.start()


def test_a_part_that_cannot_be_downloaded_says_so_and_the_game_goes_on(visit, host):
    [later] = host.site.glob("*/later.bin")
    whole = later.read_bytes()
    later.write_text("<!doctype html><title>Not found</title>")
    you = visit(expect_errors=True, service_workers="block")
    you.tick("Fast")
    you.start()
    while not you.button("Hint").is_enabled():
        you.play(1)
    you.press("Hint")
    you.sees("Hints need a connection")
    you.press("Close", "Menu", "How to play")
    you.sees("That needs a connection")
    you.press("Close")
    later.write_bytes(whole)
    host.missing = "bridge"
    you.press("Hint")
    you.sees("Best:")

    you.press("Menu", "New game", "Invite friends")
    you.sees("Playing online needs a connection")
    host.missing = None
    you.invite()


def test_one_visit_is_enough_to_play_offline_reload_after_reload(visit, host):
    you = visit(expect_errors=True)
    you.sees(OFFLINE)
    go_offline(you, host)
    you.page.reload()
    you.start()
    for _ in range(2):
        you.play(2)
        lines = you.lines()
        you.page.reload()
        you.prompt.wait_for()
        assert you.lines() == lines
    you.page.goto(f"{host.url}index.html?from=home-screen")
    you.prompt.wait_for()


def fetched_networks(host):
    return {path.partition("/")[2] for path in host.requests if path.startswith("weights")}


def test_only_the_networks_of_games_chosen_or_opened_are_kept_for_offline(visit, host):
    you = visit(expect_errors=True)
    you.sees(OFFLINE)
    assert fetched_networks(host) == {"one-die-table.bin"}
    you.load(match_at(CAPTURE, "roll 4"))
    you.page.evaluate(UNTIL_KEPT, "one-die-duel.bin")
    you.press("Menu", "New game")
    you.sees(OFFLINE)
    assert fetched_networks(host) == {"one-die-table.bin", "one-die-duel.bin"}

    go_offline(you, host)
    you.page.reload()
    you.tick("Fast")
    you.sees("Expert and hints need a connection once")
    you.press("Continue your game", "Hint")
    you.sees("Best:")
    you.press("Menu", "New game")
    host.gone = False
    you.page.evaluate("dispatchEvent(new Event('online'))")
    you.sees(OFFLINE)
    assert "two-dice-table.bin" in fetched_networks(host)


def test_the_site_is_installable(visit):
    you = visit()
    you.sees(OFFLINE)
    manifest = you.context.new_cdp_session(you.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in manifest["manifest"]["icons"]:
        assert you.page.request.get(icon["url"]).body().startswith(b"\x89PNG")


def test_an_interrupted_install_and_a_lost_cache_are_both_made_good(visit, host):
    host.missing = "icon-512"
    you = visit(expect_errors=True).ready()
    you.page.wait_for_timeout(1000)
    expect(you.page.get_by_text(OFFLINE)).to_have_count(0)
    host.missing = None
    you.page.reload()
    you.sees(OFFLINE)

    you.page.evaluate("caches.keys().then((all) => Promise.all(all.map((c) => caches.delete(c))))")
    you.page.reload()
    you.sees(OFFLINE)
    go_offline(you, host)
    you.page.reload()
    you.start()


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """The site built from sources that differ in a sentence of the page, one of the game,
    the code and the networks."""
    clone = tmp_path_factory.mktemp("clone")
    for name in ("locales", "parchis", "web"):
        shutil.copytree(ROOT / name, clone / name, ignore=shutil.ignore_patterns("node_modules"))
    for name in ("index.html", "pyscript.toml", "LICENSE"):
        shutil.copy(ROOT / name, clone)
    (clone / "web" / "node_modules").symlink_to(MODULES, target_is_directory=True)
    english = clone / "locales" / "en.ftl"
    renamed = english.read_text("utf-8").replace("= My games", "= Our games")
    english.write_text(renamed.replace("] Your turn", "] Your go"), "utf-8")
    with (clone / "parchis" / "app" / "errors.py").open("a") as code:
        code.write("IS_NEXT = True\n")
    (clone / "parchis" / "ai" / "expert" / "weights" / "another.bin").write_bytes(b"weights")
    subprocess.run([sys.executable, "-m", "parchis", "build", "out"], cwd=clone, check=True)
    return clone / "out"


def test_a_new_release_waits_for_the_end_of_the_game_and_arrives_whole(visit, host, next_release):
    you = visit(expect_errors=True)
    you.sees(OFFLINE)
    you.page.evaluate(f"caches.open('parchis {host.url}other/ x').then(() => caches.open('blog'))")
    before = caches(you)
    you.load(match_at(CAPTURE, "roll 4"))
    offer = you.page.locator("#update")

    # While part of the new release is missing, the old one stays as it was.
    host.site, host.missing = next_release, "game.bin"
    host.requests.clear()
    you.page.reload()
    you.sees("Your turn")
    you.page.wait_for_timeout(2000)
    expect(offer).to_have_js_property("hidden", True)

    host.missing = None
    you.page.reload()
    expect(offer).to_have_js_property("hidden", False)
    you.sees("Your turn")
    expect(you.button("Update")).to_have_count(0)
    assert not [path for path in host.requests if path.startswith(("py", "library"))]

    assert fetched_networks(host) == {"one-die-table.bin", "one-die-duel.bin"}

    go_offline(you, host)
    you.press("Menu", "New game", "Update", "Our games", "Continue")
    you.sees("Your go")
    you.press("Hint")
    you.sees("Best:")
    removed = {name.split(" ")[-1].split("-")[0] for name in before - caches(you)}
    assert removed == {"app", "game", "languages", "page", "weights"}
