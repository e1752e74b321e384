// Saved games: each one's record, and its row in the list.

import { transact } from "./database.js";
import { askToPersist } from "./persistence.js";
import { PlayedRecord } from "./played-record.js";
import * as blocks from "./record-blocks.js";

/** @typedef {{key: string, summary: unknown, finished: boolean, updated: number}} Listed */
/** @typedef {"saved" | "behind" | "deleted"} Outcome */
/** @import {Store} from "./database.js" */

/**
 * The records that were read to be played, until their first change. Reading one does not touch a
 * game that is still being played from an earlier reading, whose changes would not fit it.
 * @type {Map<string, PlayedRecord>}
 */
const opened = new Map();
/** @type {Map<string, PlayedRecord>} */
const played = new Map();
/** @type {Promise<unknown>} */
let lastSave = Promise.resolve();

/**
 * Saves a whole game, only if its key holds the record that is `expected`, or none if none is.
 * @param {SavedGame} game
 * @param {string | undefined} expected
 * @returns {Promise<Outcome>}
 */
export function saveOver(game, expected) {
  askToPersist();
  return transact(async (records, games) => {
    const found = (await blocks.read(records, game.key))?.text;
    if (found !== expected) return found === undefined ? "deleted" : "behind";
    const { head, body } = blocks.split(game.text);
    await blocks.write(records, game.key, head, 0, blocks.cut(body));
    await games.put(listed(game));
    return "saved";
  });
}

/** @param {SavedGame} game */
const listed = ({ key, summary, finished, updated = Date.now() }) => ({
  key,
  summary,
  finished,
  updated,
});

/**
 * Saves a change to the game being played, unless another tab has played on or deleted it. A
 * change that is not saved is kept, and goes with the next.
 * @param {SavedGame} game
 */
export function save(game) {
  const { key, text, after } = game;
  const isFirst = after?.first ?? true;
  const record = (isFirst && opened.get(key)) || played.get(key) || new PlayedRecord(key);
  if (isFirst) opened.delete(key);
  played.set(key, record);
  return inTurn(() => {
    if (after) record.edit(after.head, after.keep, text);
    else record.replace(text);
    return flush(record, game, false);
  });
}

/**
 * Saves the changes that were kept, and adds the game anew if it has been deleted.
 * @param {SavedGame} game The last that was given to `save`.
 */
export const saveAgain = (game) =>
  inTurn(() => flush(/** @type {PlayedRecord} */ (played.get(game.key)), game, true));

/** @param {() => Promise<Outcome>} work Each save builds on the one before. */
function inTurn(work) {
  const outcome = lastSave.then(work);
  lastSave = outcome.catch(() => {});
  return outcome;
}

/**
 * @param {PlayedRecord} record
 * @param {SavedGame} game
 * @param {boolean} evenIfDeleted
 */
async function flush(record, game, evenIfDeleted) {
  askToPersist();
  const attempt = () =>
    transact(async (records, games) => {
      const written = await record.write(records, evenIfDeleted);
      if (typeof written !== "string") await games.put(listed(game));
      return written;
    });
  const written = await attempt().catch(attempt);
  if (typeof written === "string") return written;
  record.commit(written);
  return "saved";
}

/**
 * @param {string} key
 * @returns {Promise<SavedGame | undefined>}
 */
export const read = async (key) =>
  (await transact((...stores) => readFrom(key, ...stores), "readonly")).game;

/**
 * @param {string} key
 * @param {Store} records
 * @param {Store} games
 */
async function readFrom(key, records, games) {
  const [record, row] = await Promise.all([blocks.read(records, key), games.get(key)]);
  /** @type {SavedGame | undefined} */
  const game = record && { ...row, key, text: record.text };
  return { record, game };
}

/**
 * Reads a game in order to play on from it.
 * @param {string} key
 */
export async function readToPlay(key) {
  const { record, game } = await transact((...stores) => readFrom(key, ...stores), "readonly");
  opened.set(key, new PlayedRecord(key, record));
  return game;
}

/**
 * @param {(game: Listed) => boolean} [needsRecord] Which games come with their `text`.
 * @returns {Promise<(Listed & {text?: string})[]>} The latest first.
 */
export function list(needsRecord = () => false) {
  return transact(async (records, games) => {
    const rows = (await games.getAll()).sort((a, b) => b.updated - a.updated);
    const complete = async (/** @type {Listed} */ game) =>
      needsRecord(game)
        ? { ...game, text: (await blocks.read(records, game.key))?.text ?? "" }
        : game;
    return Promise.all(rows.map(complete));
  }, "readonly");
}

/** @param {(game: Listed) => boolean} isWanted Which games to give, each with its record. */
export async function readAll(isWanted = () => true) {
  return /** @type {SavedGame[]} */ ((await list(isWanted)).filter(isWanted));
}

/** @param {Listed} game Python needs its record to renew an earlier release's summary. */
export const isOutdated = ({ summary }) => !("version" in Object(summary));

/** @param {Effects["save_summaries"]["games"]} renewed */
export function saveSummaries(renewed) {
  return transact(async (_, games) => {
    for (const { key, summary } of renewed) {
      const game = await games.get(key);
      if (game && isOutdated(game)) await games.put({ ...game, summary });
    }
  });
}

/**
 * @param {string} key
 * @param {Effects["save_ratings"]["ratings"]} ratings
 */
export function saveRatings(key, ratings) {
  return transact(async (_, games) => {
    const game = await games.get(key);
    if (game) await games.put({ ...game, summary: { ...game.summary, ratings } });
  });
}

/**
 * @param {string} key
 * @returns {Promise<SavedGame | undefined>} What it held.
 */
export function remove(key) {
  return transact(async (records, games) => {
    const { game } = await readFrom(key, records, games);
    await Promise.all([blocks.remove(records, key), games.delete(key)]);
    return game;
  });
}
