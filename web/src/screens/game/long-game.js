// The progress of opening a game that is too long to open at once.

import { find } from "../../dom.js";
import { perform } from "../../effect-queue.js";
import * as dialogs from "../../widgets/dialogs.js";

const dialog = find("#long-game", HTMLDialogElement);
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
  dialogs.open("#long-game");
  while (isWanted) {
    isWanted = false;
    await perform({ type: dialog.open ? "load" : "cancel" });
  }
  isLoading = false;
  dialogs.close("#long-game");
}
