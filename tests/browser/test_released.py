"""Today's site, on devices that hold all that release 26fd481 stored."""

import json

import pytest
from playwright.sync_api import expect

from parchis.match import record
from tests.browser.friends import play_on
from tests.formats.released import ANA, BEA, GAMES, LINKS, text_of

RESTORE = """(({ local, version, records, games }) => {
  const site = "parchis:" + location.pathname;
  if (location.protocol !== "http:" || localStorage.length) return;
  for (const [name, value] of Object.entries(local)) localStorage[site + name] = value;
  indexedDB.open(site, version).onupgradeneeded = ({ target: { result: database } }) => {
    const texts = database.createObjectStore("records");
    const rows = database.createObjectStore("games", { keyPath: "key" });
    for (const [key, text] of Object.entries(records)) texts.put(text, key);
    for (const game of games) rows.put(game);
  };
})(%s);"""


@pytest.mark.service_worker
def test_settings_rules_and_games_are_whole_and_the_online_game_goes_on(visit, host, online):
    ana = visit(script=RESTORE % json.dumps(ANA))
    ana.prompt.wait_for()
    assert record.write(ana.exported()) == text_of("local undone")

    ana.press("Menu", "New game")
    with ana.setting("textbox", "Your name") as name:
        expect(name).to_have_value("Ana")
    with ana.next_game("radio", "Fast") as preset:
        expect(preset).to_be_checked()
    ana.tick("Two dice")
    ana.press("House rules")
    expect(ana.page.get_by_role("checkbox", name="You must capture")).to_be_checked()
    expect(ana.button("Use Abuela Ñ")).to_be_visible()
    ana.press("Done", "My games")
    rows = ana.page.get_by_role("dialog").get_by_role("listitem")
    expect(rows).to_contain_text(["Unfinished", "Unfinished", "Won by", "Unfinished", "Won by"])

    ana.page.goto(f"{host.url}#{LINKS['room']}")
    bea = visit(script=RESTORE % json.dumps(BEA))
    expect(bea.chat).to_contain_text("¡Hasta mañana!")
    play_on(bea, ana, lines=15)
    saved, now = record.read(text_of("online unfinished")), bea.exported()
    assert now.id == GAMES["online unfinished"]["id"]
    assert now.log[: len(saved.log)] == saved.log != now.log
