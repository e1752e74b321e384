// Saved games, in IndexedDB: its transactions keep two tabs from writing over each other.

import { openDB } from "idb";
import { sleep } from "./dom.js";
import { local, SITE, session } from "./storage.js";

/** @typedef {{key: string, summary: unknown, finished: boolean, updated: number}} Listed */

const PATIENCE = 4000;

/** @type {{opening: Promise<import("idb").IDBPDatabase>, deadline: Promise<void>} | undefined} */
let connection;

/**
 * Each game that this tab has played, as it last read or wrote it.
 * @type {Map<string, string>}
 */
const known = new Map();

/**
 * Runs some work on the database, or fails if the browser never answers.
 * @template T
 * @param {(database: import("idb").IDBPDatabase) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function withDatabase(work) {
  connection ??= { opening: connect(), deadline: sleep(PATIENCE) };
  // Once a slow database has opened after all, it wins this race and saving resumes.
  const database = await Promise.race([connection.opening, connection.deadline]);
  if (!database) throw new Error("Storage does not answer");
  try {
    return await work(database);
  } catch (error) {
    // Phones drop the connection of a tab that slept, without saying so.
    connection = undefined;
    database.close();
    throw error;
  }
}

async function connect() {
  const database = await openDB(SITE, 1, {
    upgrade(fresh) {
      fresh.createObjectStore("records");
      fresh.createObjectStore("games", { keyPath: "key" });
    },
    blocking() {
      connection = undefined;
      database.close();
    },
  });
  return database;
}

/**
 * Writes a game, unless its key holds a record other than `expected`.
 * @param {StoredGame} game
 * @param {string | undefined} expected
 * @returns {Promise<string | undefined>} The record that was in the way.
 */
function write({ key, text, summary, finished }, expected) {
  return withDatabase(async (database) => {
    const transaction = database.transaction(["records", "games"], "readwrite");
    const records = transaction.objectStore("records");
    const put = async () => {
      const stored = await records.get(key);
      if (stored !== undefined && stored !== expected) return stored;
      await records.put(text, key);
      await transaction.objectStore("games").put({ key, summary, finished, updated: Date.now() });
    };
    return (await Promise.all([put(), transaction.done]))[0];
  });
}

/**
 * Saves the game being played.
 * @param {StoredGame} game
 * @returns {Promise<boolean>} False if another tab has played on, and nothing was written.
 */
export async function save(game) {
  const attempt = () => write(game, known.get(game.key));
  const ahead = await attempt().catch(attempt);
  if (ahead === undefined) known.set(game.key, game.text);
  return ahead === undefined;
}

/**
 * Adds an imported game, never in place of a different one.
 * @param {StoredGame} game
 * @param {string} spare
 */
export async function keep(game, spare) {
  for (const key of [game.key, spare, `${spare}-${Date.now()}`]) {
    // The same game is left as it is: its summary may know whose seat was this device's.
    const inTheWay = await write({ ...game, key }, undefined);
    if (inTheWay === undefined || inTheWay === game.text) return;
  }
}

/**
 * @param {string} key
 * @returns {Promise<string | undefined>}
 */
export const read = (key) => withDatabase((database) => database.get("records", key));

/**
 * Reads a game in order to play on from it.
 * @param {string} key
 */
export async function take(key) {
  const text = await read(key);
  if (text !== undefined) known.set(key, text);
  return text;
}

/** @returns {Promise<Listed[]>} The latest first. */
export async function list() {
  const games = await withDatabase((database) => database.getAll("games"));
  return games.sort((a, b) => b.updated - a.updated);
}

/** @param {string} key */
export function remove(key) {
  return withDatabase(async (database) => {
    const transaction = database.transaction(["records", "games"], "readwrite");
    const deletions = ["records", "games"].map((name) => transaction.objectStore(name).delete(key));
    await Promise.all([...deletions, transaction.done]);
  });
}

/**
 * Notes the game to come back to: this tab's own after a reload, the latest in a new tab.
 * @param {string} key Empty for the first screen.
 */
export function remember(key) {
  if (key || local.get("playing") === session.get("playing")) local.set("playing", key);
  session.set("playing", key);
}

/** The key of the game to open with the page, if there is one. */
export async function remembered() {
  const own = session.get("playing");
  const latest = local.get("playing");
  if (own !== null || !latest) return own;
  const games = await list().catch(() => []);
  return games.some((game) => game.key === latest && !game.finished) ? latest : null;
}
