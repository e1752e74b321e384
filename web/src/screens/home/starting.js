// Starts a game on this device.

import { interruptAfter } from "../../effect-queue.js";
import { whenClosed } from "../../state/open-dialogs.js";
import { isLoaded } from "../loading.js";
import { layTable, stopLaying } from "./laying.js";

let isStarting = false;

/**
 * Until Python is ready the table is laid, and players who are being chosen are waited for.
 * @param {boolean} passAndPlay
 * @returns {Promise<boolean>} Whether this tap started a game.
 */
export async function start(passAndPlay) {
  if (isStarting && isLoaded) return false;
  isStarting = true;
  const laid = isLoaded || layTable(passAndPlay);
  const hasStarted = await interruptAfter(
    { type: "start", pass_and_play: passAndPlay },
    async () => {
      if (!(await laid)) return false;
      return whenClosed("party", "offered");
    },
  );
  isStarting = false;
  if (await laid) stopLaying();
  return hasStarted;
}
