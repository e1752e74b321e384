// Connections made from an invitation and a reply that people carry.
//
// Each is used as a private relay: Trystero introduces everyone through them as it would through
// public ones. So guests reach each other too, and the game outlives whoever invited them.

import { createTopicStrategy } from "@trystero-p2p/core";
import { sleep } from "../dom.js";
import { ask } from "../effect-queue.js";
import { BoundedMap, tokenBucket } from "./rate-limits.js";

const GATHER_WAIT = 2500;
const CONNECT_WAIT = 20_000;
const RETRY_INTERVAL = 3000;
const MAX_SIGNAL = 20_000;

/** @type {Map<string, {connection: RTCPeerConnection, channel: RTCDataChannel}>} */
const connections = new Map();
/** @type {Map<string, (topic: string, message: string) => unknown>} */
const listeners = new Map();
/** @type {BoundedMap<boolean>} */
const seen = new BoundedMap(512);
/** @type {RTCConfiguration} */
let rtcConfig = {};
/** @type {((join: typeof joinRoom) => void) | undefined} */
let enter;
let announce = () => {};

const joinRoom = createTopicStrategy({
  steadyAnnounceIntervalMs: 5000,
  init: () => connections,
  subscribeTopic(_, topic, onMessage) {
    listeners.set(topic, onMessage);
    return () => void listeners.delete(topic);
  },
  publishTopic(_, topic, message, { kind }) {
    const text = typeof message === "string" ? message : JSON.stringify(message);
    const publish = () => broadcast(`${crypto.randomUUID()} ${topic} ${text}`);
    if (kind === "announce") announce = publish;
    publish();
  },
});

/**
 * @param {RTCConfiguration} configuration
 * @param {NonNullable<typeof enter>} onFirstConnection
 */
export function open(configuration, onFirstConnection) {
  rtcConfig = configuration;
  enter = onFirstConnection;
}

export function close() {
  for (const { connection } of connections.values()) connection.close();
  connections.clear();
}

/** @param {Effects["offer"]} offer */
export function offer({ id }) {
  reportDescription(id, createConnection(id)).catch(() => ask({ type: "described", id, sdp: "" }));
}

/** @param {Effects["answer"]} answer */
export function answer({ invitation: { id, sdp, candidates, life } }) {
  const connection = createConnection(id);
  connection
    .setRemoteDescription({ type: "offer", sdp })
    .then(() => reportDescription(id, connection))
    .then(() => retryCandidates(connection, candidates, life * 1000))
    .catch(() => ask({ type: "described", id, sdp: "" }));
}

/** @param {Effects["accept"]} accept */
export function accept({ reply: { id, sdp, candidates } }) {
  const invited = connections.get(id);
  invited?.connection
    .setRemoteDescription({ type: "answer", sdp })
    .then(() => retryCandidates(invited.connection, candidates, CONNECT_WAIT))
    .catch(() => {})
    .then(() =>
      invited.channel.readyState === "connecting"
        ? ask({ type: "connection_failed", id })
        : undefined,
    );
}

/** @param {string} id */
function createConnection(id) {
  connections.get(id)?.connection.close();
  const connection = new RTCPeerConnection(rtcConfig);
  const channel = connection.createDataChannel("signals", { negotiated: true, id: 0 });
  connections.set(id, { connection, channel });
  const spend = tokenBucket(50, 200);
  channel.onmessage = ({ data }) => {
    if (typeof data === "string" && data.length < MAX_SIGNAL && spend()) broadcast(data, channel);
  };
  channel.onopen = () => {
    enter?.(joinRoom);
    enter = undefined;
    announce();
    ask({ type: "connected", id });
  };
  return connection;
}

/**
 * @param {string} signal An id, a topic and a message.
 * @param {RTCDataChannel} [source]
 */
function broadcast(signal, source) {
  const [, id, topic, message] = /^(\S+) (\S+) (.*)$/s.exec(signal) ?? [];
  if (!id || seen.has(id)) return;
  seen.set(id, true);
  for (const { channel } of connections.values()) {
    if (channel !== source && channel.readyState === "open") channel.send(signal);
  }
  if (source) listeners.get(topic)?.(topic, message);
}

/**
 * @param {string} id
 * @param {RTCPeerConnection} connection
 */
async function reportDescription(id, connection) {
  const gathered = new Promise((resolve) => {
    connection.onicecandidate = ({ candidate }) => candidate || resolve(undefined);
  });
  await connection.setLocalDescription();
  // With no internet, a STUN server never answers.
  await Promise.race([gathered, sleep(GATHER_WAIT)]);
  ask({ type: "described", id, sdp: connection.localDescription?.sdp ?? "" });
}

/**
 * A browser gives up on an address within a minute, long before a person has carried a reply.
 * Offered again as if it were new, it is tried again, which also keeps a router's hole open.
 * @param {RTCPeerConnection} connection
 * @param {RemoteEnd["candidates"]} candidates
 * @param {number} ms
 */
async function retryCandidates(connection, candidates, ms) {
  const until = Date.now() + ms;
  const isSettled = () =>
    connection.sctp?.state === "connected" || connection.signalingState === "closed";
  for (let round = 1; Date.now() < until && !isSettled(); round++) {
    for (const [index, [address, port]] of candidates.entries()) {
      const serial = round * candidates.length + index;
      const candidate = `candidate:${serial} 1 udp ${2e9 + serial} ${address} ${port} typ host`;
      await connection.addIceCandidate({ candidate, sdpMid: "0" }).catch(() => {});
    }
    await sleep(RETRY_INTERVAL);
  }
}
