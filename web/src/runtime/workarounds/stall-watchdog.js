/** With no byte and no answer for this many seconds, loading has stalled. */
const STALL = 30;

/**
 * stall-watchdog
 * @param {() => void} onStall
 * @param {AbortSignal} signal Ends the watch.
 * @returns {() => void} To be called at each sign of progress.
 */
export function watchForStall(onStall, signal) {
  // Counted in ticks, not by the clock: a phone suspends a tab that is put aside.
  let silence = 0;
  const timer = setInterval(() => {
    if (!document.hidden && ++silence === STALL) onStall();
  }, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
  return () => {
    silence = 0;
  };
}
