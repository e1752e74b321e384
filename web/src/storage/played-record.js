// The record of a game being played: as this tab last read or saved it, and its changes since.

import * as blocks from "./record-blocks.js";

/** @typedef {{revision: string, first: number, tail: string[]}} Written */

export class PlayedRecord {
  #key;
  /** @type {{head: string, body: string[], revision?: string} | undefined} */
  #saved;
  /** The record is now this head, the first `#keep` characters of the saved body, and `#tail`. */
  #head = "";
  #keep = 0;
  #tail = "";

  /**
   * @param {string} key
   * @param {blocks.StoredRecord} [stored] None for a new game.
   */
  constructor(key, stored) {
    this.#key = key;
    if (!stored) return;
    const { head, body } = blocks.split(stored.text);
    this.#saved = { head, body: blocks.cut(body), revision: stored.revision };
    this.#head = head;
    this.#keep = body.length;
  }

  /** @type {(head: string, keep: number, tail: string) => void} */
  edit(head, keep, tail) {
    if (keep > this.#keep + this.#tail.length) throw new Error("A change to the record is missing");
    this.#head = head;
    this.#tail = this.#tail.slice(0, Math.max(0, keep - this.#keep)) + tail;
    this.#keep = Math.min(this.#keep, keep);
  }

  /** @param {string} text */
  replace(text) {
    const { head, body } = blocks.split(text);
    this.edit(head, 0, body);
  }

  /**
   * Writes the changes, if the store holds the record that this tab last saw.
   * @param {import("./database.js").Store} records
   * @param {boolean} evenIfDeleted
   * @returns {Promise<Written | "behind" | "deleted">}
   */
  async write(records, evenIfDeleted) {
    const [key, saved] = [this.#key, this.#saved];
    const body = saved?.body ?? [];
    const first = Math.floor(this.#keep / blocks.BLOCK);
    const tail = blocks.cut((body[first] ?? "").slice(0, this.#keep % blocks.BLOCK) + this.#tail);
    if (saved?.revision && saved.revision === (await blocks.revisionOf(records, key))) {
      return { revision: await blocks.write(records, key, this.#head, first, tail), first, tail };
    }
    // It may be the same record all the same: an earlier release's, or one deleted and put back.
    const found = await blocks.read(records, key);
    if (found && found.text !== (saved && saved.head + body.join(""))) return "behind";
    if (!found && saved && !evenIfDeleted) return "deleted";
    const whole = [...body.slice(0, first), ...tail];
    return { revision: await blocks.write(records, key, this.#head, 0, whole), first, tail };
  }

  /** @param {Written} written Once its transaction has completed. */
  commit({ revision, first, tail }) {
    const body = this.#saved?.body ?? [];
    body.length = first;
    for (const block of tail) body.push(block);
    this.#saved = { head: this.#head, body, revision };
    this.#keep += this.#tail.length;
    this.#tail = "";
  }
}
