// Starts a game on this device.

import { interruptAfter } from "../../effect-queue.js";
import { whenClosed } from "../../state/open-dialogs.js";
import { isLoaded, sayLoading } from "../loading.js";

let isStarting = false;

/**
 * Until Python is ready the last tap counts. A game that is still being edited is waited for.
 * @param {boolean} passAndPlay
 * @returns {Promise<boolean>} Whether this tap started a game.
 */
export async function start(passAndPlay) {
  if (isStarting && isLoaded) return false;
  isStarting = true;
  sayLoading("loading-start");
  const hasStarted = await interruptAfter({ type: "start", pass_and_play: passAndPlay }, () =>
    whenClosed("next-game", "party", "house", "offered"),
  );
  isStarting = false;
  return hasStarted;
}
