// Carries out what Python wants stored, and tells the player when that fails.

import { find } from "../dom.js";
import { perform } from "../effect-queue.js";
import { notify } from "../widgets/dialogs.js";
import { say } from "../words.js";
import * as saves from "./saved-games.js";

const WARNINGS = {
  saved: "",
  behind: "storage.elsewhere",
  deleted: "storage.deleted",
  failed: "storage.failed",
};

const warning = find("#unsaved");
const saveAgain = find("#unsaved button");

/**
 * Saves the game being played. If that fails it goes on unsaved, under a warning.
 * @param {StoredGame} game
 */
export async function saveGame(game) {
  const outcome = await saves.save(game).catch(() => /** @type {const} */ ("failed"));
  warn(WARNINGS[outcome]);
  saveAgain.onclick = async () => {
    // The other tab may have undone the deletion meanwhile.
    if ((await saveGame(game)) !== "deleted") return;
    saves.forget(game.key);
    saveGame(game);
  };
  return outcome;
}

/** @param {string} key A phrase's key, or nothing to take the warning away. */
export function warn(key) {
  const text = find("#unsaved p");
  if (key && (warning.hidden || text.dataset.text !== key)) say(text, key);
  warning.hidden = !key;
  saveAgain.hidden = key !== "storage.deleted";
  document.documentElement.toggleAttribute("data-unsaved", Boolean(key));
}

/** @param {Effects["look_up"]} question */
export async function lookUp({ ids, message }) {
  const isAsked = (/** @type {{key: string}} */ { key }) => ids.some((id) => key.startsWith(id));
  // If nothing can be read, storing fails too, and says so.
  const games = await saves.list(isAsked).catch(() => []);
  await perform({ ...message, stored: games.filter(isAsked) });
}

/**
 * @param {Effects["keep"]} additions
 * @returns {Promise<boolean>} Whether all of them were stored.
 */
export async function keep({ games, done, failed }) {
  let isWhole = true;
  for (const { game, replaces } of games) {
    const outcome = await saves.write(game, replaces ?? undefined).catch(() => "failed");
    isWhole &&= outcome === "saved";
  }
  if (!isWhole) notify(failed);
  else if (done) notify(done, true);
  return isWhole;
}
