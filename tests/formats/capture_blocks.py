"""Makes fixtures/blocks.json, the first storage in blocks, and the records of version 5:

    .venv/bin/python -m pytest tests/formats/capture_blocks.py

They are then in build/captured. The seats' keys were made for this and nothing else.
"""

import json

from parchis.match import record
from parchis.tools.build.node import ROOT
from tests.browser.conftest import *  # noqa: F403
from tests.browser.friends import settings
from tests.long_games import OnlineTable, local_game

OUT = ROOT / "build" / "captured"

STORAGE = """async () => {
  const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
  const database = await result(indexedDB.open("parchis:" + location.pathname));
  const store = (name) => database.transaction(name).objectStore(name);
  const keys = await result(store("records").getAllKeys());
  const values = await result(store("records").getAll());
  const marked = (value) => (value instanceof String ? { String: `${value}` } : value);
  return {
    version: database.version,
    records: keys.map((key, index) => [key, marked(values[index])]),
    games: await result(store("games").getAll()),
  };
}"""


def test_capture(visit):
    online = OnlineTable("sprint,board=8").play(12).match
    you = visit(script=settings(forced_moves=False))
    you.add(online)
    you.press("Close replay")
    you.load(local_game(90, "parques,board=6")).play(12)
    while not (you.roll.is_enabled() and you.button("Undo").is_enabled()):
        you.play(1)
    you.play(1)
    you.press("Undo")
    you.sees("Taken back")
    undone = you.exported()
    assert undone.ahead

    OUT.mkdir(exist_ok=True)
    (OUT / "blocks.json").write_text(json.dumps(you.page.evaluate(STORAGE), indent=1) + "\n")
    (OUT / "version-5-eight.json").write_text(record.write(online))
    (OUT / "version-5-undone.json").write_text(record.write(undone))
