"""Makes fixtures/26fd481 by playing that release in Chromium. It runs inside the release:

    mkdir /tmp/release && git archive 26fd481 | tar -x -C /tmp/release
    cp tests/formats/capture_26fd481.py /tmp/release/tests/browser/test_capture.py
    .venv/bin/python -m pytest /tmp/release/tests/browser/test_capture.py

The files are then in /tmp/release/captured. The seats' keys were made for this and nothing else.
"""

import json
from pathlib import Path

from parchis.net.ledger import audit
from playwright.sync_api import expect

from parchis.engine import write_position
from parchis.engine.rules import PRESETS
from parchis.match import record
from tests.browser.friends import begin, play_on, replies, settings

OUT = Path(__file__).parents[2] / "captured"
FAST = {"preset": "fast", **PRESETS["fast"].values()}

STORAGE = """async (site) => {
  const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
  const database = await result(indexedDB.open(site));
  const store = (name) => database.transaction(name).objectStore(name);
  const keys = await result(store("records").getAllKeys());
  const records = await result(store("records").getAll());
  const local = Object.entries(localStorage).map(([key, value]) => [key.replace(site, ""), value]);
  return {
    local: Object.fromEntries(local.sort()),
    version: database.version,
    records: Object.fromEntries(keys.map((key, index) => [key, records[index]])),
    games: await result(store("games").getAll()),
  };
}"""


def write(name, value):
    OUT.mkdir(exist_ok=True)
    (OUT / f"{name}.json").write_text(json.dumps(value, indent=1) + "\n")


def fragment(link):
    return link.partition("#")[2]


def meet(host, guest):
    link = host.invite("Ana")
    guest.page.goto(link)
    expect(host.players).to_contain_text("Bea")
    return link


def reopen(visitor):
    """Close the tab with no farewell, and come back to the first screen."""
    visitor.page.close()
    again = visitor.new_tab("about:blank")
    again.page.add_init_script(f"""sessionStorage["{site(visitor)}playing"] = "";""")
    again.url = visitor.url
    again.page.goto(again.url)
    return again


def leave_game(visitor):
    if not visitor.button("New game").is_visible():
        visitor.press("Menu")
    visitor.press("New game")


def site(visitor):
    return "parchis:/" + visitor.url.split("/", 3)[3]


def play_online(ana, bea, links, ids):
    meet(ana, bea)
    play_on(*begin([ana, bea]))
    ana.press("Close")
    ids["online finished"] = ana.exported().id
    ana.press("Menu", "Share")
    links["online game"] = ana.page.get_by_role("textbox", name="Link to the game").input_value()
    ana, bea = reopen(ana), reopen(bea)

    ana.tick("4")
    links["room"] = meet(ana, bea)
    play_on(*begin([ana, bea]), lines=60)
    bea.say("¡Hasta mañana!")
    expect(ana.chat).to_contain_text("mañana")
    # Stop with a move that Ana has accepted, and that Bea never heard of.
    while not ana.moves.and_(ana.page.locator(":enabled")).count():
        ana.page.evaluate("""document.querySelector("#roll:enabled")?.click()""")
        bea.page.evaluate("""document.querySelector("#roll:enabled, #moves :enabled")?.click()""")
        ana.page.wait_for_timeout(400)
    ids["online unfinished"] = ana.exported().id
    bea = reopen(bea)
    ana.moves.first.click()
    ana.page.wait_for_timeout(1000)
    ana = reopen(ana)

    links["lobby"] = meet(ana, bea)
    bea = reopen(bea)
    return reopen(ana), bea


def play_locally(ana, links, ids):
    ana.tick("2")
    play_on(ana.start())
    ana.press("Close")
    ids["local finished"] = ana.exported().id
    ana.press("Menu", "Share")
    links["game"] = ana.page.get_by_role("textbox", name="Link to the game").input_value()
    ana.page.keyboard.press("Escape")
    leave_game(ana)

    ana.tick("Two dice")
    ana.press("House rules")
    ana.page.get_by_role("checkbox", name="You must capture").check()
    ana.page.locator("#save-rules input").fill("Abuela Ñ")
    ana.press("Save", "Share Abuela Ñ")
    links["rules"] = ana.page.get_by_role("textbox", name="Link to the rules").input_value()
    ana.press("Close", "Done")
    ana.start("Pass and play").play(12)
    ids["local unfinished"] = ana.exported().id
    leave_game(ana)

    ana.tick("Fast")
    ana.page.locator("select[name=seat2]").select_option("expert")
    ana.start().play(9)
    while not ana.roll.is_enabled():
        ana.play(1)
    ana.press("Undo")
    ana.sees("Move taken back")
    ids["local undone"] = ana.page.evaluate("(site) => localStorage[site + 'playing']", site(ana))
    return ana


def test_capture(visit, host, relay):
    host.set_network([relay])
    links, ids = {}, {}
    own = settings(**FAST, players=3, seat2="hard", seat3="hard", seat4="easy")
    ana = visit(script=own)
    bea = visit(script=settings(name="Bea")).ready()
    ana.ready().press("Learn to play in two minutes")
    ana.prompt.wait_for()
    ana.press("Menu", "New game", "Quick match", "Find players")
    ana.sees("Waiting now")
    ana.page.go_back()
    ana, bea = play_online(ana, bea, links, ids)
    ana = play_locally(ana, links, ids)

    stored = {name: v.page.evaluate(STORAGE, site(v)) for name, v in (("ana", ana), ("bea", bea))}
    for name, storage in stored.items():
        write(name, storage)
    ana.context.close()
    bea.context.close()

    host.set_network([])
    cruz = visit(script=settings())
    cruz.invite("Cruz")
    cruz.press("Invite directly")
    _, links["reply"] = replies(visit, cruz)
    links["invite"] = cruz.page.get_by_role("textbox", name="Invitation link").input_value()
    write("links", {name: fragment(link) for name, link in links.items()})

    games = {}
    for name, id in ids.items():
        match = record.read(stored["ana"]["records"][id])
        games[name] = {"id": id, "entries": len(match.log), "position": write_position(match.state)}
        if match.table.protocol:
            games[name]["head"] = audit(match, lambda note: True, checks_computer=True).head
    write("games", games)
