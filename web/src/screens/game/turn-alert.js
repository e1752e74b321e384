// Keeping the player's attention: the screen stays on in a game, and the tab says whose turn it is.

import * as sound from "../../device/sound.js";

const { title } = document;
const page = document.documentElement;

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let wanted = false;
let called = false;

/** @param {boolean} awake */
export function stayAwake(awake) {
  wanted = awake;
  if (awake && !document.hidden) {
    lock ??= navigator.wakeLock?.request().catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

/** @param {string} [turn] What to say, while the game is waiting for this player. */
export function call(turn) {
  document.title = turn ? `● ${turn} · ${title}` : title;
  const mayHaveDrifted = document.hidden || page.hasAttribute("data-online");
  if (turn && !called && mayHaveDrifted) sound.play("turn");
  called = Boolean(turn);
}

// A browser takes the lock away from a hidden tab.
document.addEventListener("visibilitychange", () => stayAwake(wanted));
