// The one pending timer. Unless it is steady, it stands still while a dialog is open or the tab is hidden.

import { find } from "./dom.js";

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
  alarm = { ...wake, left: wake.after, ring };
  run();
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
new MutationObserver(run).observe(document.body, { subtree: true, attributeFilter: ["open"] });
