// The one pending timer. It stands still while a dialog is open or the tab is hidden.

import { find } from "./dom.js";

const face = find("#clock");

/** @type {{left: number, countdown: boolean, ring: () => void} | undefined} */
let alarm;
/** @type {number | undefined} */
let since;
let tick = 0;

/**
 * @param {number} ms
 * @param {boolean} countdown Whether to show the seconds that are left.
 * @param {() => void} ring
 */
export function set(ms, countdown, ring) {
  cancel();
  alarm = { left: ms, countdown, ring };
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
  const held = document.hidden || document.querySelector("dialog[open]");
  since = held ? undefined : now;
  if (held) return;

  if (alarm.left <= 0) {
    const { ring } = alarm;
    cancel();
    ring();
    return;
  }
  const seconds = Math.ceil(alarm.left / 1000);
  face.hidden = !alarm.countdown;
  face.textContent = `${seconds}`;
  face.classList.toggle("urgent", seconds <= 5);
  tick = window.setTimeout(run, alarm.left - (seconds - 1) * 1000);
}

document.addEventListener("visibilitychange", run);
new MutationObserver(run).observe(document.body, { subtree: true, attributeFilter: ["open"] });
