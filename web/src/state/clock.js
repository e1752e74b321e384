// The one pending timer. Unless it is steady, it stands still while a dialog is open or the tab is
// hidden. A turn's time left is stored, so that a reload gives no more.

import { find } from "../dom.js";
import { local } from "../storage/web-storage.js";

const face = find("#clock");

/** @type {Effects["wake"] & {left: number, ring: () => void} | undefined} */
let alarm;
/** @type {number | undefined} */
let since;
let tick = 0;

/**
 * @param {Effects["wake"]} wake
 * @param {() => void} ring
 */
export function set(wake, ring) {
  // Showing the same turn again gives nobody more time.
  if (alarm?.countdown && JSON.stringify(alarm.message) === JSON.stringify(wake.message)) return;
  cancel();
  const kept = local.object("timer");
  const left = wake.turn && kept.turn === wake.turn ? Math.min(kept.left, wake.after) : wake.after;
  alarm = { ...wake, left, ring };
  run();
}

/** Cancels, and forgets the time that was left: the turn has been played. */
export function reset() {
  local.remove("timer");
  cancel();
}

export function cancel() {
  alarm = undefined;
  since = undefined;
  face.hidden = true;
  clearTimeout(tick);
}

function run() {
  clearTimeout(tick);
  if (!alarm) return;
  const now = performance.now();
  if (since !== undefined) alarm.left -= now - since;
  const held = !alarm.steady && (document.hidden || document.querySelector("dialog[open]"));
  since = held ? undefined : now;
  if (alarm.turn) local.set("timer", JSON.stringify({ turn: alarm.turn, left: alarm.left }));
  if (held) return;

  if (alarm.left <= 0) {
    const { ring } = alarm;
    cancel();
    ring();
    return;
  }
  const seconds = Math.ceil(alarm.left / 1000);
  face.hidden = seconds > alarm.countdown;
  face.textContent = `${seconds}`;
  face.classList.toggle("urgent", seconds <= 5);
  tick = window.setTimeout(run, alarm.left - (seconds - 1) * 1000);
}

document.addEventListener("visibilitychange", run);
addEventListener("pagehide", run);
new MutationObserver(run).observe(document.body, { subtree: true, attributeFilter: ["open"] });
