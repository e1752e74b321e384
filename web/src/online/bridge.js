// The bridge between Python and the network. The page downloads it when it first goes online.
//
// It reports to Python on a queue of its own, so that no animation delays a heartbeat.

import { sleep } from "../dom.js";
import { addHandlers, ask, interrupt, send, sendNow } from "../effect-queue.js";
import * as savedGames from "../storage/saved-games.js";
import * as savedRooms from "../storage/saved-rooms.js";
import { saveGame } from "../storage/saving.js";
import { SITE } from "../storage/web-storage.js";
import { words } from "../text/words.js";
import { notify } from "../widgets/notice.js";
import { leaveRelays } from "./connections.js";
import * as direct from "./direct-connections.js";
import { readNetwork, skew } from "./network.js";
import { QuickMatchChannel } from "./quick-match.js";
import { restoreMessage } from "./screens/chat.js";
import { showFairDice } from "./screens/fair-dice.js";
import { clearRoom, showRoom } from "./screens/room.js";
import "./screens/voice-controls.js";
import { Seat } from "./seat.js";
import * as voice from "./voice.js";

const TICK = 500;
const TAB_WAIT = 2500;

/** @type {Seat | undefined} */
let seat;
/** @type {QuickMatchChannel | undefined} */
let quickMatch;
/** @type {SavedSeat | null} */
let device = null;
/** @type {Promise<import("./network.js").Network> | undefined} */
let network;
/** Until Python has the seat it would drop packets, and a stored one comes only once. */
let isSeatGiven = false;
/** @type {string | null} */
let recalled = null;
let ticker = 0;

/**
 * Makes a job that never runs twice at once, and runs again if it was asked for meanwhile.
 * @param {() => Promise<unknown>} job
 */
function coalesced(job) {
  let wanted = false;
  let running = false;
  return async () => {
    wanted = true;
    if (running) return;
    for (running = true; wanted; await job()) wanted = false;
    running = false;
  };
}

const report = coalesced(async () => {
  if (!ticker) return;
  const given = { device, recalled };
  isSeatGiven ||= Boolean(device);
  device = recalled = null;
  await sendNow({
    type: "report",
    code: seat?.code ?? "",
    ...given,
    links: [...(seat?.connections.peers().keys() ?? [])],
    found: seat?.connections.found() ?? [],
    packets: (isSeatGiven ? seat?.packets.splice(0) : undefined) ?? [],
    echoes: seat?.echoes.splice(0) ?? [],
    relays: quickMatch?.relays() ?? seat?.connections.relays() ?? null,
    hidden: document.hidden,
    voice: voice.isOn(),
    muted: voice.isMuted(),
    board: quickMatch
      ? { topic: quickMatch.topic, id: quickMatch.id, skew, notices: quickMatch.notices.splice(0) }
      : null,
  });
  voice.connect(seat?.connections.peers() ?? new Map());
});

const show = coalesced(() => send({ type: "show" }));

export function start() {
  ticker ||= window.setInterval(report, TICK);
  report();
}

/** @param {Effects["connect"]} wanted */
async function connect(wanted) {
  network ??= readNetwork();
  const { code, topic } = wanted;
  isSeatGiven = false;
  if (quickMatch?.topic !== topic) {
    quickMatch?.close();
    quickMatch = topic
      ? await QuickMatchChannel.open(topic, (await network).relays, report)
      : undefined;
  }
  if (seat?.code !== code) {
    await leaveSeat();
    const on = {
      change: report,
      replaced: () => disconnect().then(() => interrupt({ type: "ousted" })),
    };
    if (code) seat = await Seat.take(wanted, await network, on);
  }
  device = (await seat?.device()) ?? null;
  report();
}

async function leaveSeat() {
  const left = seat;
  seat = undefined;
  if (!left) return;
  voice.turnOff();
  await left.leave();
}

async function disconnect() {
  clearInterval(ticker);
  ticker = 0;
  quickMatch?.close();
  quickMatch = network = undefined;
  clearRoom();
  await leaveSeat();
  leaveRelays();
}

/** A reply that was opened in a new tab has to reach the tab that made the invitation. */
const tabs = new BroadcastChannel(SITE);
tabs.addEventListener("message", ({ data }) => {
  if (!data.link || data.code !== seat?.code) return;
  tabs.postMessage({ taken: true });
  ask({ type: "link", text: data.link });
});

/** @param {Effects["pass_on"]} reply */
export async function forwardReply(reply) {
  const taken = new Promise((resolve) => {
    tabs.addEventListener("message", ({ data }) => resolve(data.taken), { once: true });
  });
  tabs.postMessage(reply);
  notify(words((await Promise.race([taken, sleep(TAB_WAIT)])) ? "reply-passed" : "reply-stray"));
}

/** @satisfies {Partial<import("../effect-queue.js").Handlers>} */
export const roomEffects = {
  request_report: () => void report(),
  show_pending: () => void show(),
  connect,
  clear_room: clearRoom,
  hang_up: disconnect,
  async save_room({ game, key, memory, hosts, farewell }) {
    if (!seat) return;
    const { code } = seat;
    if (game) await saveGame(game);
    savedRooms.save(code, { memory, game: key, hosts, farewell });
  },
  async recall({ id }) {
    recalled = (await savedGames.read(id).catch(() => undefined))?.text ?? "";
  },
  announce: ({ briskly }) => seat?.connections.setAwaiting(briskly),
  async post(post) {
    await seat?.post(post);
    if (seat?.echoes.length) report();
  },
  forward: ({ links, packet }) => seat?.connections.send(packet, links),
  post_notice: (notice) => quickMatch?.publish(notice),
  offer: direct.offer,
  answer: direct.answer,
  accept: direct.accept,
  room: showRoom,
  fair_dice: showFairDice,
  unsent: restoreMessage,
};
addHandlers(roomEffects);

voice.onChange(report);
// A phone freezes the page moments after this, so the others are told at once.
document.addEventListener("visibilitychange", report);
// A page that comes back from the browser's cache has lost its connections for good.
addEventListener("pageshow", ({ persisted }) => persisted && seat && location.reload());
