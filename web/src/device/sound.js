// Plays sounds and vibrates, as far as the settings and the browser allow.

import { settings } from "../storage/settings.js";

/** @type {AudioContext | undefined} */
let context;
/** @type {typeof import("./synthesis.js") | undefined} It is fetched at the first tap. */
let synthesis;

/** @type {Record<string, number[]>} */
const VIBRATIONS = {
  dice: [12],
  capture: [60, 40, 90],
  goal: [30, 40, 30],
  penalty: [160],
  turn: [35],
  victory: [80, 60, 80, 60, 220],
};

export const canVibrate = () => "vibrate" in navigator;

/**
 * @param {string} name
 * @returns {() => void} Cuts the sound short.
 */
export function play(name, ms = 0, hops = 1) {
  const isAudible = settings.sound && context?.state === "running";
  const output =
    isAudible && context ? synthesis?.sound(context, name, ms / 1000, hops) : undefined;
  // Before the first tap a browser refuses, and complains.
  const mayVibrate = settings.vibration && navigator.userActivation?.hasBeenActive;
  if (mayVibrate && name in VIBRATIONS) navigator.vibrate?.(VIBRATIONS[name]);
  return () => output?.disconnect();
}

/** A browser lets sound begin only in answer to the player. */
function unlock() {
  if (!settings.sound || !("AudioContext" in window)) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  import("./synthesis.js").then(
    (loaded) => {
      synthesis = loaded;
    },
    () => {}, // The game goes on in silence.
  );
}

for (const type of ["click", "keydown"]) {
  addEventListener(type, ({ isTrusted }) => isTrusted && setTimeout(unlock));
}
