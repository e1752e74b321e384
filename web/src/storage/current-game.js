// The game to come back to: this tab's own after a reload, the latest in a new tab.

import * as savedGames from "./saved-games.js";
import { local, session } from "./web-storage.js";

/** @param {string} key Empty for no game. One that another tab has opened then stays the latest. */
export function save(key) {
  if (key || local.read("playing") === session.read("playing")) local.save("playing", key);
  session.save("playing", key);
}

export const clear = () => save("");

/** The key of the game to open with the page, if there is one. */
export async function read() {
  const own = session.read("playing");
  const latest = local.read("playing");
  if (own !== null || !latest) return own;
  const games = await savedGames.list().catch(() => []);
  return games.some((game) => game.key === latest && !game.finished) ? latest : null;
}
