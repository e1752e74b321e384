import assert from "node:assert/strict";
import { test } from "node:test";
import { forceCloseDatabase, IDBObjectStore } from "fake-indexeddb";
import { wrap } from "idb";
import { devicesWith } from "./device.js";

const newDevice = await devicesWith({
  games: "storage/saved-games.js",
  saving: "storage/saving.js",
  current: "storage/current-game.js",
});

const game = (text, more) => ({
  key: "a",
  text,
  summary: { version: 2 },
  finished: false,
  ...more,
});
const savedText = async (tab, key = "a") => (await tab.games.read(key))?.text;

async function oneGameInTwoTabs() {
  const device = newDevice();
  const [one, other] = [device.openTab(), device.openTab()];
  await one.saving.saveGame(game("1"));
  await other.games.readToPlay("a");
  return [one, other];
}

/** Makes a save fail at its second write, once the record has been put. */
function fillDisk(t) {
  const { put } = IDBObjectStore.prototype;
  return t.mock.method(IDBObjectStore.prototype, "put", function (...values) {
    if (this.name === "records") return put.apply(this, values);
    this.transaction.abort();
    throw new DOMException("Full", "QuotaExceededError");
  }).mock;
}

test("a game goes on after a reload", async () => {
  const [before] = await oneGameInTwoTabs();
  const tab = before.reload();
  assert.deepEqual(await tab.games.readToPlay("a"), game("1", { updated: 0 }));
  assert.equal(await tab.saving.saveGame(game("12")), "saved");
  assert.equal(await savedText(tab), "12");
});

test("of two tabs that move at once, one is saved, and the other can catch up", async () => {
  const [one, other] = await oneGameInTwoTabs();
  const saves = [one.saving.saveGame(game("12")), other.saving.saveGame(game("13"))];
  assert.deepEqual(await Promise.all(saves), ["saved", "behind"]);
  assert.equal((await other.games.readToPlay("a")).text, "12");
  assert.equal(await other.saving.saveGame(game("124")), "saved");
});

test("merely reading a game does not let a tab save over another's moves", async () => {
  const [one, other] = await oneGameInTwoTabs();
  await one.saving.saveGame(game("12"));
  await other.games.read("a");
  assert.equal(await other.saving.saveGame(game("13")), "behind");
});

async function deletedDuringPlay() {
  const [one, other] = await oneGameInTwoTabs();
  const deleted = await other.games.remove("a");
  await one.saving.saveGame(game("12"));
  return { one, other, deleted };
}

test("a game that another tab deleted comes back only when the player asks", async () => {
  const { one } = await deletedDuringPlay();
  assert.deepEqual([one.saving.status, await one.games.list()], ["deleted", []]);
  await one.saving.saveAgain();
  assert.deepEqual([one.saving.status, await savedText(one)], ["saved", "12"]);
});

test("saving again works when the deletion has been undone meanwhile", async () => {
  const { one, other, deleted } = await deletedDuringPlay();
  await other.games.saveOver(deleted, undefined);
  await one.saving.saveAgain();
  assert.deepEqual([one.saving.status, await savedText(one)], ["saved", "12"]);
});

test("a full disk leaves the last save whole, and saving resumes when there is room", async (t) => {
  const [tab] = await oneGameInTwoTabs();
  const told = [];
  tab.saving.onChange(() => told.push(tab.saving.status));
  const full = fillDisk(t);
  await tab.saving.saveGame(game("12"));
  assert.equal(await savedText(tab), "1");
  full.restore();
  await tab.saving.saveGame(game("123"));
  assert.deepEqual([told, await savedText(tab)], [["failed", "saved"], "123"]);
});

test("a game that could not be saved is still listed for the score, and only once", async (t) => {
  const tab = newDevice().openTab();
  const winners = async () => (await tab.saving.listGames()).map(({ summary }) => summary.first);
  await tab.saving.saveGame(game("1"));
  const full = fillDisk(t);
  await tab.saving.saveGame(game("12", { summary: { version: 2, first: "red" } }));
  full.restore();
  assert.deepEqual(await winners(), ["red"]);
  await tab.saving.saveGame(game("123"));
  await tab.games.remove("a");
  assert.deepEqual(await winners(), []);
});

test("a connection that the browser dropped is opened again, and no move is lost", async (t) => {
  const device = newDevice();
  const open = t.mock.method(device.indexedDB, "open");
  const tab = device.openTab();
  await tab.saving.saveGame(game("1"));
  forceCloseDatabase(open.mock.calls[0].result.result);
  assert.equal(await tab.saving.saveGame(game("12")), "saved");
  assert.equal(open.mock.callCount(), 2);
});

test("where the database is blocked, saving says that it failed and nothing throws", async (t) => {
  const device = newDevice();
  t.mock.method(device.indexedDB, "open", () => {
    throw new DOMException("Blocked", "SecurityError");
  });
  const { saving } = device.openTab();
  assert.equal(await saving.saveGame(game("1")), "failed");
  assert.equal(await saving.saveGames([{ game: game("1"), replaces: null }]), false);
  assert.deepEqual(await saving.findGames(["a"]), []);
});

test("a database that does not answer is waited for once, and used when it does", async () => {
  const device = newDevice();
  // Opening waits behind a deletion, which waits for this connection to close.
  const obstacle = await wrap(device.indexedDB.open("parchis:/play/"));
  const deletion = wrap(device.indexedDB.deleteDatabase("parchis:/play/"));
  const { saving, time } = device.openTab();
  const first = saving.saveGame(game("1"));
  await time.tickAsync(4000);
  assert.deepEqual([await first, await saving.saveGame(game("12"))], ["failed", "failed"]);

  obstacle.close();
  await deletion;
  await device.openTab().games.list();
  assert.equal(await saving.saveGame(game("123")), "saved");
});

test("the browser is asked once to keep the data, and not before there is a game", async (t) => {
  const device = newDevice();
  const persist = t.mock.fn(async () => true);
  device.navigator.storage = { persist };
  const { games } = device.openTab();
  await games.list();
  assert.equal(persist.mock.callCount(), 0);
  for (const text of ["1", "12"]) await games.save(game(text));
  assert.equal(persist.mock.callCount(), 1);
});

test("games are listed latest first, with only the records asked for", async () => {
  const { games, saving, time } = newDevice().openTab();
  for (const key of ["a", "b", "b-2"]) {
    time.tick(1);
    await games.save(game(`record ${key}`, { key }));
  }
  const texts = (listed) => listed.map(({ key, text }) => text ?? key);
  assert.deepEqual(texts(await games.list(({ key }) => key === "b")), ["b-2", "record b", "a"]);
  assert.deepEqual(texts(await saving.findGames(["b"])), ["record b-2", "record b"]);
});

test("an import does not replace a game that has moved on, and saves the others", async () => {
  const [one, other] = await oneGameInTwoTabs();
  await one.saving.saveGame(game("12"));
  const areAllSaved = await other.saving.saveGames([
    { game: game("19"), replaces: "1" },
    { game: game("5", { key: "b" }), replaces: null },
  ]);
  assert.deepEqual(
    [areAllSaved, await savedText(one), await savedText(one, "b")],
    [false, "12", "5"],
  );
});

test("a renewed summary replaces only one from an earlier release", async () => {
  const [{ games }] = await oneGameInTwoTabs();
  await games.save(game("1", { key: "old", summary: {}, updated: 5 }));
  const summary = { version: 2, isRenewed: true };
  await games.saveSummaries(["a", "old", "deleted"].map((key) => ({ key, summary })));
  assert.deepEqual(await games.list(), [
    { key: "old", summary, finished: false, updated: 5 },
    { key: "a", summary: { version: 2 }, finished: false, updated: 0 },
  ]);
});

test("a reload comes back to the tab's own game, and a new tab to the latest", async () => {
  const [one, other] = await oneGameInTwoTabs();
  await other.games.save(game("5", { key: "b" }));
  one.current.save("a");
  other.current.save("b");
  assert.equal(await one.reload().current.read(), "a");
  one.current.clear();
  assert.equal(await one.reload().current.read(), "");
  assert.equal(await one.device.openTab().current.read(), "b");
  other.current.clear();
  assert.equal(await one.device.openTab().current.read(), null);
});

test("a new tab does not open a finished game", async () => {
  const [tab] = await oneGameInTwoTabs();
  tab.current.save("a");
  await tab.games.save(game("12", { finished: true }));
  assert.equal(await tab.device.openTab().current.read(), null);
});

// Saving an action at a time.

const HEAD = '{"log": [';
const lines = (count) => Array.from({ length: count }, (_, index) => `${index},`).join("");
const change = (keep, tail, first = false, head = HEAD) =>
  game(tail, { after: { head, keep, first } });

async function longGameInTwoTabs(body = lines(5000)) {
  const device = newDevice();
  const tabs = [device.openTab(), device.openTab()];
  await tabs[0].games.saveOver(game(`${HEAD}${body}]}`), undefined);
  for (const tab of tabs) await tab.games.readToPlay("a");
  return [body, ...tabs];
}

test("an action reads and writes as little in a long game as in a short one", async (t) => {
  const costs = [];
  for (const blocks of [0, 500]) {
    const [body, tab] = await longGameInTwoTabs("x".repeat(2048 * blocks + 900));
    const [put, getAll] = ["put", "getAll"].map((m) => t.mock.method(IDBObjectStore.prototype, m));
    await tab.saving.saveGame(change(body.length, "a]}", true));
    const texts = put.mock.calls.filter((call) => Array.isArray(call.arguments[1]));
    const written = texts.map((call) => call.arguments[0].length);
    costs.push([put.mock.callCount(), getAll.mock.callCount(), written]);
    t.mock.restoreAll();
    assert.equal(await savedText(tab), `${HEAD}${body}a]}`);
  }
  assert.deepEqual(costs, Array(2).fill([3, 0, [903]]));
});

test("any run of actions, undos and failed saves leaves the record that was meant", async (t) => {
  let [body, tab] = await longGameInTwoTabs();
  let saved = await savedText(tab);
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  for (let step = 0; step < 150; step += 1) {
    const back = Math.max(0, body.length - below(4) * below(2) * 1500);
    const keep = below(5) ? back : back - (back % 2048);
    const [head, added] = [`{"n": ${step}, "log": [`, lines(below(3) ? below(9) : below(1200))];
    body = body.slice(0, keep) + added;
    const full = below(3) ? undefined : fillDisk(t);
    const outcome = await tab.saving.saveGame(change(keep, `${added}]}`, !step, head));
    full?.restore();
    if (!full) saved = `${head}${body}]}`;
    assert.deepEqual([outcome, await savedText(tab)], [full ? "failed" : "saved", saved]);
  }
});

test("changes that were sent without waiting are saved in order", async () => {
  const [{ length }, tab] = await longGameInTwoTabs("");
  const saves = ["a", "b", "c"].map((x, n) =>
    tab.saving.saveGame(change(length + n, `${x}]}`, !n)),
  );
  assert.deepEqual(await Promise.all(saves), ["saved", "saved", "saved"]);
  assert.equal(await savedText(tab), `${HEAD}abc]}`);
});

test("a game that fell behind is never added to the newer one that its tab has read", async () => {
  const [body, one, other] = await longGameInTwoTabs();
  await one.saving.saveGame(change(body.length, "a]}", true));
  assert.equal(await other.saving.saveGame(change(body.length, "b]}", true)), "behind");
  await other.games.readToPlay("a");
  assert.equal(await other.saving.saveGame(change(body.length + 1, "c]}")), "behind");
  assert.equal(await other.saving.saveGame(change(body.length + 1, "d]}", true)), "saved");
  assert.equal(await savedText(one), `${HEAD}${body}ad]}`);
});

const stores = (tab) => wrap(tab.device.indexedDB.open("parchis:/play/", 1));

test("a long game that was deleted leaves nothing, and is saved again whole", async () => {
  const [body, one, other] = await longGameInTwoTabs();
  await other.games.remove("a");
  assert.equal(await (await stores(other)).count("records"), 0);
  assert.equal(await one.saving.saveGame(change(body.length, "a]}", true)), "deleted");
  await one.saving.saveAgain();
  assert.equal(await savedText(other), `${HEAD}${body}a]}`);
});

// A tab of releases b7d0165 and 26fd481, which keep a record whole, and their database open.

async function oldTab(tab) {
  const database = await stores(tab);
  let known;
  return {
    async take() {
      known = await database.get("records", "a");
      return JSON.parse(JSON.stringify(known));
    },
    async save(text) {
      const stored = await database.get("records", "a");
      if (stored !== undefined && stored !== known) return false;
      await database.put("records", text, "a");
      known = text;
      return true;
    },
    remove: () => database.delete("records", "a"),
  };
}

test("an old tab goes on saving its game, until a new one plays on from there", async () => {
  const tab = newDevice().openTab();
  await tab.games.list();
  const [old, body] = [await oldTab(tab), lines(3000)];
  assert.ok(await old.save(`${HEAD}${body}]}`));
  await tab.games.readToPlay("a");
  assert.ok(await old.save(`${HEAD}${body}a]}`));
  assert.equal(await tab.saving.saveGame(change(body.length, "b]}", true)), "behind");
  await tab.games.readToPlay("a");
  assert.equal(await tab.saving.saveGame(change(body.length + 1, "c]}", true)), "saved");

  assert.equal(await old.save("late"), false);
  const { format, version } = JSON.parse(await old.take());
  assert.deepEqual([format, version, await old.save("anew")], ["parchis-game", 5, false]);
  assert.equal(await savedText(tab), `${HEAD}${body}ac]}`);
});

test("the blocks of a game that an old tab deleted never join another record", async () => {
  const [, tab] = await longGameInTwoTabs();
  const old = await oldTab(tab);
  await old.remove();
  assert.equal(await savedText(tab), undefined);
  await old.save(`${HEAD}a]}`);
  assert.equal((await tab.games.readToPlay("a")).text, `${HEAD}a]}`);
  await tab.saving.saveGame(change(1, "b]}", true));
  assert.equal(await savedText(tab), `${HEAD}ab]}`);
});
