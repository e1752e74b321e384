// Saves games for Python. Nothing here throws: a game that cannot be saved goes on unsaved.

import { emitter } from "../emitter.js";
import * as savedGames from "./saved-games.js";

const changes = emitter();

/** @type {SavedGame} */
let latest;

/** @type {import("./saved-games.js").Outcome | "failed"} How saving the game in play last went. */
export let status = "saved";

export const onChange = changes.listen;

/** @param {SavedGame} game The one being played. */
export function saveGame(game) {
  latest = game;
  return report(savedGames.save(game));
}

/** Saves the game being played although another tab has deleted it. */
export const saveAgain = () => report(savedGames.saveAgain(latest));

/** @param {Promise<import("./saved-games.js").Outcome>} outcome */
async function report(outcome) {
  status = await outcome.catch(() => /** @type {const} */ ("failed"));
  changes.emit();
  return status;
}

export function clearStatus() {
  status = "saved";
  changes.emit();
}

/** @param {string[]} ids How their keys begin. */
export function findGames(ids) {
  const isAsked = (/** @type {{key: string}} */ { key }) => ids.some((id) => key.startsWith(id));
  // If nothing can be read, saving fails too, and says so.
  return savedGames.readAll(isAsked).catch(() => []);
}

/**
 * @param {Effects["save_games"]["games"]} games
 * @returns {Promise<boolean>} Whether all of them were saved.
 */
export async function saveGames(games) {
  let areAllSaved = true;
  for (const { game, replaces } of games) {
    const outcome = await savedGames.saveOver(game, replaces ?? undefined).catch(() => "failed");
    areAllSaved &&= outcome === "saved";
  }
  return areAllSaved;
}
