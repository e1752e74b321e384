// Voice: one audio track each way on every connection whose two ends have turned it on.

import { make } from "../dom.js";
import { emitter } from "../emitter.js";
import { session } from "../storage/web-storage.js";
import { selfId } from "./connections.js";

const METER = 150;
const LOUD = 0.02;
/** The gaps between words should not make the mark flicker. */
const HOLD = 450;

/** @typedef {{track: MediaStreamTrack, isSpeaking: () => boolean, close: () => void}} Meter */

export const state = {
  on: false,
  muted: false,
  /** @type {"" | "refused" | "missing"} */
  failure: "",
  /** @type {string[]} The colours that are speaking. */
  speaking: [],
};

/** @type {Chat | null} */
let participants = null;
/** @type {AudioContext | undefined} */
let context;
/** @type {Meter | undefined} */
let microphone;
/** @type {Map<string, Meter & {speaker: HTMLAudioElement}>} */
const incoming = new Map();
const changes = emitter();
let metering = 0;

export const isOn = () => state.on;

export const isMuted = () => state.on && (state.muted || Boolean(state.failure));

export const onChange = changes.listen;

function changed() {
  if (microphone) microphone.track.enabled = !state.muted;
  session.save("voice", state.on ? (state.muted ? "muted" : "on") : "");
  changes.emit();
}

/** @param {Chat | null} next Who may be heard. */
export function setParticipants(next) {
  const before = participants;
  participants = next;
  if (before && !next) turnOff();
  // It comes back after a reload.
  if (next && !before && session.read("voice")) turnOn(session.read("voice") === "muted");
}

export async function turnOn(muted = Boolean(participants?.strangers)) {
  if (state.on) return;
  Object.assign(state, { on: true, muted, failure: "" });
  const opened = new AudioContext();
  context = opened;
  metering = window.setInterval(measure, METER);
  changed();
  try {
    const audio = { echoCancellation: true, noiseSuppression: true };
    const [track] = (await navigator.mediaDevices.getUserMedia({ audio })).getTracks();
    if (context !== opened) return track.stop(); // Turned off while the browser was asking.
    microphone = meter(track, opened);
    track.onended = () => fail("missing");
    changed();
  } catch (error) {
    const refused = error instanceof DOMException && error.name === "NotAllowedError";
    if (context === opened) fail(refused ? "refused" : "missing");
  }
}

/** @param {typeof state.failure} failure */
function fail(failure) {
  state.failure = failure;
  changed();
}

export function turnOff() {
  if (!state.on) return;
  microphone?.track.stop();
  for (const each of incoming.values()) each.close();
  incoming.clear();
  context?.close();
  context = microphone = undefined;
  clearInterval(metering);
  Object.assign(state, { on: false, failure: "", speaking: [] });
  changed();
}

export function toggleMute() {
  state.muted = !state.muted;
  changed();
}

/**
 * Brings what is sent and played into line with who is connected and has voice on.
 * @param {Map<string, RTCPeerConnection>} peers
 */
export function connect(peers) {
  const playing = new Set();
  for (const [link, connection] of peers) {
    if (connection.signalingState === "closed") continue;
    const other = state.on ? participants?.others.find((each) => each.link === link) : undefined;
    const transceiver = connection.getTransceivers().find((t) => t.receiver.track.kind === "audio");
    // Only one end asks, so that two offers never cross.
    if (!transceiver && other && selfId < link) connection.addTransceiver("audio");
    if (!transceiver) continue;
    const outgoing = (other && microphone?.track) ?? null;
    if (transceiver.sender.track !== outgoing)
      transceiver.sender.replaceTrack(outgoing).catch(() => {});
    if (other) {
      play(other.colour, transceiver.receiver.track).muted = other.hushed;
      playing.add(other.colour);
    }
  }
  for (const [colour, each] of incoming) {
    if (playing.has(colour)) continue;
    each.close();
    incoming.delete(colour);
  }
}

/**
 * @param {string} colour
 * @param {MediaStreamTrack} track
 */
function play(colour, track) {
  let each = incoming.get(colour);
  if (each?.track !== track) {
    each?.close();
    const speaker = make("audio", { srcObject: new MediaStream([track]), hidden: true });
    const level = meter(track, /** @type {AudioContext} */ (context));
    each = { ...level, speaker, close: () => [level.close(), speaker.remove()] };
    document.body.append(speaker);
    incoming.set(colour, each);
  }
  // After a reload, a browser may hold sound back until the next tap.
  if (each.speaker.paused) each.speaker.play().catch(() => {});
  if (context?.state === "suspended") context.resume();
  return each.speaker;
}

/**
 * @param {MediaStreamTrack} track
 * @param {AudioContext} within
 * @returns {Meter}
 */
function meter(track, within) {
  const source = within.createMediaStreamSource(new MediaStream([track]));
  const analyser = new AnalyserNode(within, { fftSize: 8192 });
  const samples = new Float32Array(analyser.fftSize);
  let loudAt = -HOLD;
  source.connect(analyser);
  const isSpeaking = () => {
    analyser.getFloatTimeDomainData(samples);
    if (samples.some((sample) => sample > LOUD)) loudAt = performance.now();
    return performance.now() - loudAt < HOLD;
  };
  return { track, isSpeaking, close: () => source.disconnect() };
}

function measure() {
  const speaking = [...incoming].filter(([, each]) => each.isSpeaking()).map(([colour]) => colour);
  if (participants && microphone?.isSpeaking()) speaking.push(participants.colour);
  if (`${speaking}` === `${state.speaking}`) return;
  state.speaking = speaking;
  changed();
}
