// The databases that releases left behind open whole, and can be played on.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { wrap } from "idb";
import { devicesWith } from "./device.js";

const newDevice = await devicesWith({ games: "storage/saved-games.js" });

const textOf = (path) => readFileSync(new URL(`../../tests/${path}.json`, import.meta.url), "utf8");
const storage = (name) => JSON.parse(textOf(`formats/fixtures/${name}`));

/** A tab on a device whose database holds that. Its first connection stays open, as a tab's may. */
async function tabWith({ version, records, games }) {
  const device = newDevice();
  const opening = device.indexedDB.open("parchis:/play/", version);
  opening.onupgradeneeded = ({ target: { result: database } }) => {
    const texts = database.createObjectStore("records");
    const rows = database.createObjectStore("games", { keyPath: "key" });
    for (const [key, value] of records) texts.put(value.String ? Object(value.String) : value, key);
    for (const game of games) rows.put(game);
  };
  await wrap(opening);
  return device.openTab();
}

async function checkWholeAndPlayable(stored, texts) {
  const { games } = await tabWith(stored);
  const expected = stored.games.map((row) => ({ ...row, text: texts[row.key] }));
  assert.deepEqual(
    await games.readAll(),
    expected.sort((a, b) => b.updated - a.updated),
  );
  for (const { key, text } of expected) {
    await games.readToPlay(key);
    const [head, body] = text.split(/(?<="log": \[)/);
    const after = { head, keep: body.length - 7, first: true };
    assert.equal(await games.save({ key, text: "more", after }), "saved");
    assert.equal((await games.read(key)).text, `${text.slice(0, -7)}more`);
  }
}

for (const name of ["ana", "bea"]) {
  test(`the whole records that 26fd481 stored for ${name}`, () => {
    const stored = storage(`26fd481/${name}`);
    const records = Object.entries(stored.records);
    return checkWholeAndPlayable({ ...stored, records }, stored.records);
  });
}

test("a record of version 1, stored whole as b7d0165 did", () => {
  const text = textOf("match/fixtures/version-1");
  const games = [{ key: "a", summary: {}, finished: true, updated: 1 }];
  return checkWholeAndPlayable({ version: 1, records: [["a", text]], games }, { a: text });
});

test("records in blocks", () => {
  const texts = ["eight", "undone"].map((name) => textOf(`match/fixtures/version-5-${name}`));
  const byId = Object.fromEntries(texts.map((text) => [JSON.parse(text).id, text]));
  return checkWholeAndPlayable(storage("blocks"), byId);
});
