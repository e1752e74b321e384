// Keeps the display on.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let isWanted = false;

/** @param {boolean} awake */
export function stayAwake(awake) {
  isWanted = awake;
  if (awake && !document.hidden) {
    lock ??= navigator.wakeLock?.request().catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

// A browser takes the lock away from a hidden tab.
document.addEventListener("visibilitychange", () => stayAwake(isWanted));
