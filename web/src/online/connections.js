// The connections to the other devices in one room. Trystero makes them; these carry strings.

import * as nostr from "@trystero-p2p/nostr";
import { sleep } from "../dom.js";
import * as direct from "./direct-connections.js";

/** The same in every release, so that two that differ can meet and say so. */
const APP = "parchis";
const CONNECT_WAIT = 8000;
const BLOCKED_FOR = 45_000;
/** Milliseconds in the background after which a phone may have slept. */
const MAY_HAVE_SLEPT = 3000;

/** @typedef {ReturnType<typeof nostr.joinRoom>} Room */

export class Connections {
  /** @type {{room: Room, send: (packet: string, target: string) => void}[]} */
  #rooms = [];
  /** @type {Set<RTCPeerConnection>} */
  #connections = new Set();
  #failedAt = -BLOCKED_FOR;
  #ending = new AbortController();

  /**
   * @param {string} code
   * @param {import("./network.js").Network} network
   * @param {Limits} limits
   * @param {{packet: (link: string, text: string) => void, change: () => void}} on
   */
  constructor(code, network, limits, on) {
    this.network = network;
    const config = {
      appId: APP,
      password: code,
      relayConfig: { urls: network.relays, warnOnRelayFailure: false },
      rtcConfig: network.rtcConfig,
      rtcPolyfill: this.#watchedConnection(),
      maxReceiveBytes: 4 * limits.bytes,
    };
    /** @param {typeof nostr.joinRoom} join */
    const enter = (join) => {
      const room = join(config, code, {
        onPeerHandshake: async () => {
          if (this.peers().size >= limits.links) throw new Error("Too many connections");
        },
      });
      const action = room.makeAction("packet");
      action.onMessage = (text, { peerId }) => {
        if (typeof text === "string" && text.length <= limits.bytes) on.packet(peerId, text);
      };
      room.onPeerJoin = room.onPeerLeave = on.change;
      // A packet that cannot be sent is as good as lost, which the protocol allows for.
      this.#rooms.push({ room, send: (text, target) => action.send(text, { target }).catch(noop) });
    };
    nostr.resumeRelayReconnection();
    if (network.relays.length) enter(nostr.joinRoom);
    direct.open(network.rtcConfig, enter);
    this.#reopenSocketsOnWaking();
  }

  /** @returns {Map<string, RTCPeerConnection>} */
  peers() {
    return new Map(this.#rooms.flatMap(({ room }) => Object.entries(room.getPeers())).reverse());
  }

  /**
   * @param {string} packet
   * @param {Iterable<string>} [links]
   */
  send(packet, links = this.peers().keys()) {
    for (const link of links) {
      this.#rooms.find(({ room }) => link in room.getPeers())?.send(packet, link);
    }
  }

  /** @returns {[listed: number, connected: number]} */
  relays() {
    const open = sockets().filter((socket) => socket.readyState === WebSocket.OPEN);
    return [this.network.relays.length, open.length];
  }

  /** Whether a peer was found lately and no connection to it came up. */
  get isBlocked() {
    return performance.now() - this.#failedAt < BLOCKED_FOR;
  }

  async leave() {
    this.#ending.abort();
    direct.close();
    await Promise.race([Promise.all(this.#rooms.map(({ room }) => room.leave())), sleep(500)]);
    // Trystero would keep these open for another room.
    for (const connection of this.#connections) connection.close();
  }

  /** A phone that slept has sockets that look open and are dead. Trystero reopens a closed one. */
  #reopenSocketsOnWaking() {
    let hiddenAt = 0;
    const reopen = () => {
      for (const socket of sockets()) if (socket.readyState === WebSocket.OPEN) socket.close();
    };
    const { signal } = this.#ending;
    const onChange = () => {
      if (document.hidden) hiddenAt = Date.now();
      else if (Date.now() - hiddenAt > MAY_HAVE_SLEPT) reopen();
    };
    document.addEventListener("visibilitychange", onChange, { signal });
    addEventListener("online", reopen, { signal });
  }

  /** Trystero says nothing of a connection that never comes up. */
  #watchedConnection() {
    const owner = this;
    return class extends RTCPeerConnection {
      /** @param {RTCConfiguration} [configuration] */
      constructor(configuration) {
        super(configuration);
        let connected = false;
        const fail = () => {
          if (!connected && this.signalingState !== "closed") owner.#failedAt = performance.now();
        };
        owner.#connections.add(this);
        this.addEventListener("signalingstatechange", () => {
          if (this.remoteDescription && !connected) setTimeout(fail, CONNECT_WAIT);
        });
        this.addEventListener("connectionstatechange", () => {
          if (this.connectionState === "failed") fail();
          if (this.connectionState !== "connected") return;
          connected = true;
          owner.#failedAt = -BLOCKED_FOR;
        });
        // Ready to answer in kind, should voice be turned on.
        this.addEventListener("track", ({ transceiver }) => {
          transceiver.direction =
            transceiver.receiver.track.kind === "audio" ? "sendrecv" : "inactive";
        });
      }

      close() {
        owner.#connections.delete(this);
        super.close();
      }
    };
  }
}

export const { selfId } = nostr;

export function leaveRelays() {
  nostr.pauseRelayReconnection();
  for (const socket of sockets()) socket.close();
}

/** @returns {WebSocket[]} */
const sockets = () => Object.values(nostr.getRelaySockets());

function noop() {}
