// The bridge between Python and the network. The page downloads it when it first goes online.
//
// It reports to Python on a queue of its own, so that no animation delays a heartbeat.

import { sleep } from "../dom.js";
import { ask, extend, interrupt, perform, send } from "../effect-queue.js";
import * as rooms from "../storage/saved-rooms.js";
import { saveGame } from "../storage/saving.js";
import { SITE } from "../storage/web-storage.js";
import { notify } from "../widgets/dialogs.js";
import { words } from "../words.js";
import { leaveRelays } from "./connections.js";
import * as byHand from "./direct-connections.js";
import { readNetwork, skew } from "./network.js";
import { Noticeboard } from "./quick-match.js";
import { restoreMessage } from "./screens/chat.js";
import { showFairDice } from "./screens/fair-dice.js";
import { clearRoom, showRoom } from "./screens/room.js";
import { Seat } from "./seat.js";
import * as voice from "./voice.js";

const TICK = 500;
const TAB_WAIT = 2500;

/** @type {Seat | undefined} */
let seat;
/** @type {Noticeboard | undefined} */
let board;
/** @type {object | null} */
let device = null;
/** @type {Promise<import("./network.js").Network> | undefined} */
let network;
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
  const given = device;
  device = null;
  await perform({
    type: "report",
    code: seat?.code ?? "",
    device: given,
    links: [...(seat?.links.peers().keys() ?? [])],
    packets: seat?.packets.splice(0) ?? [],
    echoes: seat?.echoes.splice(0) ?? [],
    relays: board?.relays() ?? seat?.links.relays() ?? null,
    blocked: seat?.links.isBlocked ?? false,
    voice: voice.isOn(),
    board: board
      ? { topic: board.topic, id: board.id, skew, notices: board.notices.splice(0) }
      : null,
  });
  voice.connect(seat?.links.peers() ?? new Map());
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
  if (board?.topic !== topic) {
    board?.close();
    board = topic ? await Noticeboard.open(topic, (await network).relays, report) : undefined;
  }
  if (seat?.code !== code) {
    await leaveSeat();
    const on = { news: report, ousted: () => hangUp().then(() => interrupt({ type: "ousted" })) };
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

async function hangUp() {
  clearInterval(ticker);
  ticker = 0;
  board?.close();
  board = network = undefined;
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
export async function passOn(reply) {
  const taken = new Promise((resolve) => {
    tabs.addEventListener("message", ({ data }) => resolve(data.taken), { once: true });
  });
  tabs.postMessage(reply);
  notify(words((await Promise.race([taken, sleep(TAB_WAIT)])) ? "reply.passed" : "reply.stray"));
}

extend({
  report: () => void report(),
  nudge: () => void show(),
  connect,
  part: clearRoom,
  hang_up: hangUp,
  async store({ game, key, memory }) {
    if (!seat) return;
    const { code } = seat;
    if (game) await saveGame(game);
    rooms.write(code, { memory, game: key });
  },
  async post(post) {
    await seat?.post(post);
    if (seat?.echoes.length) report();
  },
  forward: ({ links, packet }) => seat?.links.send(packet, links),
  pin: (pin) => board?.pin(pin),
  offer: byHand.offer,
  answer: byHand.answer,
  accept: byHand.accept,
  room: showRoom,
  fair: showFairDice,
  unsent: restoreMessage,
});

voice.onChange(report);
// A page that comes back from the browser's cache has lost its connections for good.
addEventListener("pageshow", ({ persisted }) => persisted && seat && location.reload());
