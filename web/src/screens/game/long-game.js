// The progress of opening a game that is too long to open at once.

import { find } from "../../dom.js";
import { sendNow } from "../../effect-queue.js";
import { isOpen } from "../../state/open-dialogs.js";
import * as dialogs from "../../widgets/dialogs.js";

let isLoading = false;
let isWanted = false;

/**
 * Asks Python for slice after slice, so that no other message's turn comes before the game's.
 * @param {Effects["progress"]} progress
 */
export async function showProgress({ share }) {
  find("#long-game progress", HTMLProgressElement).value = share;
  isWanted = true;
  if (isLoading) return;
  isLoading = true;
  dialogs.open("long-game");
  while (isWanted) {
    isWanted = false;
    await sendNow(isOpen("long-game") ? { type: "load" } : { type: "cancel" });
  }
  isLoading = false;
  dialogs.close("long-game");
}
