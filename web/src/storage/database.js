// The IndexedDB database. Its transactions keep two tabs from writing over each other.

import { openDB } from "idb";
import { sleep } from "../dom.js";
import { SITE } from "./web-storage.js";

/** @typedef {import("idb").IDBPObjectStore<unknown, string[], string, "readwrite">} Store */

/** A higher one would wait for every older tab to close, or else stop those from saving. */
const VERSION = 1;
const TIMEOUT = 4000;
const STORES = ["records", "games"];

/** @type {{opening: Promise<import("idb").IDBPDatabase>, deadline: Promise<void>} | undefined} */
let connection;

/**
 * Runs some work on the database, or fails if the browser never answers.
 * @template T
 * @param {(database: import("idb").IDBPDatabase) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function withDatabase(work) {
  connection ??= { opening: connect(), deadline: sleep(TIMEOUT) };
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
  const database = await openDB(SITE, VERSION, {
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
 * Runs some work on both stores, in one transaction.
 * @template T
 * @param {(records: Store, games: Store) => Promise<T>} work
 * @param {IDBTransactionMode} [mode]
 */
export function transact(work, mode = "readwrite") {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES, /** @type {"readwrite"} */ (mode));
    const [records, games] = STORES.map((name) => transaction.objectStore(name));
    return (await Promise.all([work(records, games), transaction.done]))[0];
  });
}
