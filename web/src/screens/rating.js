// Has Python go over the games that were never reviewed, for as long as someone is looking.

import { ask } from "../effect-queue.js";
import { isOpen } from "../state/open-dialogs.js";
import * as savedGames from "../storage/saved-games.js";

/** @type {{dialog: string, refresh: () => unknown}} */
let watcher;
let isRating = false;

/**
 * @param {string | null} key The next game to rate, if there is one.
 * @param {string} dialog
 * @param {() => unknown} refresh Brings the dialog up to date, which names the game after it.
 */
export async function rateWhileOpen(key, dialog, refresh) {
  if (!isOpen(dialog)) return;
  watcher = { dialog, refresh };
  if (!key || isRating) return;
  isRating = true;
  const game = await savedGames.read(key).catch(() => undefined);
  // With no record it is passed over, like a damaged one.
  await ask({ type: "rate", game: game ?? { key, text: "", summary: null, finished: true } });
  isRating = false;
  if (isOpen(watcher.dialog)) watcher.refresh();
}

export async function rateOn() {
  if (isOpen(watcher.dialog)) await ask({ type: "rate" });
}
