// Quick match's public channel: notices on the relays, with secrets sealed for single readers.

import { makeSocket } from "@trystero-p2p/core";
import { createEvent, resumeRelayReconnection, subscribe } from "@trystero-p2p/nostr";
import { fromText, toText, utf8 } from "./bytes.js";
import { BoundedMap, tokenBucket } from "./rate-limits.js";

const ECDH = { name: "ECDH", namedCurve: "P-256" };
const AES = { name: "AES-GCM", length: 256 };
const NONCE = 12;
const MAX_EVENT = 4000;

export class QuickMatchChannel {
  /** @type {[author: string, body: string, secret: string][]} */
  notices = [];
  /** @type {BoundedMap<boolean>} */
  #seen = new BoundedMap(2048);
  #spend = tokenBucket(300, 1000);

  /**
   * @param {string} topic
   * @param {string[]} relays
   * @param {() => void} onNotice
   */
  static async open(topic, relays, onNotice) {
    const pair = await crypto.subtle.generateKey(ECDH, false, ["deriveKey"]);
    const id = toText(await crypto.subtle.exportKey("raw", pair.publicKey));
    return new QuickMatchChannel(topic, relays, onNotice, id, pair.privateKey);
  }

  /**
   * @param {string} topic
   * @param {string[]} relays
   * @param {() => void} onNotice
   * @param {string} id
   * @param {CryptoKey} key
   */
  constructor(topic, relays, onNotice, id, key) {
    this.topic = topic;
    this.id = id;
    this.key = key;
    resumeRelayReconnection();
    this.sockets = relays.map((url) => {
      let isLive = false; // What a relay has stored is from people who may be long gone.
      const listen = () => {
        isLive = false;
        socket.send(subscribe("board", topic));
      };
      /** @param {string} data */
      const onMessage = (data) => {
        isLive ||= /^\[\s*"EOSE"/.test(data);
        if (isLive && data.length < MAX_EVENT) this.#read(data).then(onNotice, () => {});
      };
      const socket = makeSocket(url, onMessage, listen);
      socket.ready.then(listen);
      return socket;
    });
  }

  /** @returns {[listed: number, connected: number]} */
  relays() {
    const open = this.sockets.filter(({ socket }) => socket.readyState === WebSocket.OPEN);
    return [this.sockets.length, open.length];
  }

  /** @param {Effects["post_notice"]} notice */
  async publish({ body, secret, readers }) {
    const seals = readers.map(async (id) => [id, await this.#seal(secret, id).catch(() => "")]);
    const content = JSON.stringify([this.id, body, Object.fromEntries(await Promise.all(seals))]);
    const event = await createEvent(this.topic, content);
    for (const socket of this.sockets) socket.send(event);
  }

  close() {
    for (const socket of this.sockets) socket.close?.();
  }

  /** @param {string} data Throws if it is not a new notice. */
  async #read(data) {
    const { content } = JSON.parse(data)[2];
    if (this.#seen.has(content) || !this.#spend()) throw new Error("Seen, or one too many");
    this.#seen.set(content, true);
    const [author, body, seals] = JSON.parse(content);
    if (!/^[\w-]{87}$/.test(author) || typeof body !== "string") throw new Error("Not a notice");
    const secret = seals[this.id] ? await this.#unseal(seals[this.id], author) : "";
    this.notices.push([`${author}`, body, secret]);
  }

  /** @param {string} id */
  async #sharedKey(id) {
    const other = await crypto.subtle.importKey("raw", fromText(id), ECDH, false, []);
    const agreement = { name: ECDH.name, public: other };
    return crypto.subtle.deriveKey(agreement, this.key, AES, false, ["encrypt", "decrypt"]);
  }

  /**
   * @param {string} secret
   * @param {string} reader
   */
  async #seal(secret, reader) {
    const iv = crypto.getRandomValues(new Uint8Array(NONCE));
    const key = await this.#sharedKey(reader);
    const sealed = await crypto.subtle.encrypt({ name: AES.name, iv }, key, utf8(secret));
    return toText(new Uint8Array([...iv, ...new Uint8Array(sealed)]));
  }

  /**
   * @param {string} sealed
   * @param {string} author
   */
  async #unseal(sealed, author) {
    const bytes = fromText(sealed);
    const cipher = { name: AES.name, iv: bytes.slice(0, NONCE) };
    const key = await this.#sharedKey(author);
    return new TextDecoder().decode(await crypto.subtle.decrypt(cipher, key, bytes.slice(NONCE)));
  }
}
