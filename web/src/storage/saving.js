// Saves games for Python. Nothing here throws: a game that cannot be saved goes on unsaved.

import { emitter } from "../emitter.js";
import * as savedGames from "./saved-games.js";

const changes = emitter();

/** @type {SavedGame} */
let latest;
/** @type {Map<string, ListedGame>} Games played in this tab that storage lacks, or has out of date. */
const unsaved = new Map();

/** @type {import("./saved-games.js").Outcome | "failed"} How saving the game in play last went. */
export let status = "saved";

export const onChange = changes.listen;

/** @param {SavedGame} game The one being played. */
export function saveGame(game) {
  latest = game;
  return report(game, savedGames.save(game));
}

/** Saves the game being played although another tab has deleted it. */
export const saveAgain = () => report(latest, savedGames.saveAgain(latest));

/**
 * @param {SavedGame} game
 * @param {Promise<import("./saved-games.js").Outcome>} outcome
 */
async function report({ key, summary }, outcome) {
  const row = { key, summary, updated: Date.now() };
  unsaved.set(key, row);
  status = await outcome.catch(() => /** @type {const} */ ("failed"));
  if (status !== "failed" && unsaved.get(key) === row) unsaved.delete(key);
  changes.emit();
  return status;
}

/** Every game's summary, the latest first. So a score goes on even while nothing can be saved. */
export async function listGames() {
  const pending = new Map(unsaved);
  const saved = await savedGames.list(savedGames.isOutdated).catch(() => []);
  return [...[...pending.values()].reverse(), ...saved.filter(({ key }) => !pending.has(key))];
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
