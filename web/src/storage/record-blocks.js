// How a record lies in the store `records`: in blocks, so that an action rewrites only the last.
//
// Its key holds a header, and `[key, 0]`, `[key, 1]` and so on hold its body. Earlier releases put
// the whole text under the key, and one of their tabs may still be doing so. See docs/record.md.

/** @import {Store} from "./database.js" */

/**
 * @typedef {object} StoredRecord
 * @property {string} text
 * @property {string} [revision] Each write has its own. An earlier release's record has none.
 */

/** Characters. Stored blocks are written over by their number, so this can never change. */
export const BLOCK = 2048;
const END_OF_HEAD = '"log": [';

/** @param {string} text A damaged record may be all body. */
export function split(text) {
  const found = text.indexOf(END_OF_HEAD);
  const end = found < 0 ? 0 : found + END_OF_HEAD.length;
  return { head: text.slice(0, end), body: text.slice(end) };
}

/** @param {string} text */
export const cut = (text) =>
  Array.from({ length: Math.ceil(text.length / BLOCK) }, (_, index) =>
    text.slice(index * BLOCK, (index + 1) * BLOCK),
  );

/** @type {(key: string, first?: number) => IDBKeyRange} */
const blocksOf = (key, first = 0) => IDBKeyRange.bound([key, first], [key, Infinity]);

/** @type {(stored: unknown) => {head: string, revision: string} | undefined} */
const header = (stored) => (typeof stored === "object" ? JSON.parse(`${stored}`) : undefined);

/** @type {(records: Store, key: string) => Promise<string | undefined>} */
export const revisionOf = async (records, key) => header(await records.get(key))?.revision;

/** @type {(records: Store, key: string) => Promise<StoredRecord | undefined>} */
export async function read(records, key) {
  const stored = await records.get(key);
  const found = header(stored);
  if (!found) return stored === undefined ? undefined : { text: stored };
  const body = await records.getAll(blocksOf(key));
  return { text: found.head + body.join(""), revision: found.revision };
}

/**
 * Writes the header, and these blocks in place of all from the `first` on.
 * @param {Store} records
 * @param {string} key
 * @param {string} head
 * @param {number} first
 * @param {string[]} blocks
 * @returns {Promise<string>} The new revision.
 */
export async function write(records, key, head, first, blocks) {
  const revision = crypto.getRandomValues(new Uint32Array(3)).join("-");
  // An earlier release takes this for a record that it is too old to open. As a String object it
  // never equals the text that such a tab last saw, so the tab never saves over it either.
  const value = Object(JSON.stringify({ format: "parchis-game", version: 5, revision, head }));
  await records.put(value, key);
  await Promise.all([
    ...blocks.map((block, index) => records.put(block, [key, first + index])),
    records.delete(blocksOf(key, first + blocks.length)),
  ]);
  return revision;
}

/** @type {(records: Store, key: string) => Promise<unknown>} */
export const remove = (records, key) =>
  Promise.all([records.delete(key), records.delete(blocksOf(key))]);
