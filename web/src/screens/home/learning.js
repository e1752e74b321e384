// The Learn dialog, and its puzzles.

import { find, onClick } from "../../dom.js";
import { ask, interrupt } from "../../effect-queue.js";
import { listGames } from "../../storage/saving.js";
import * as solved from "../../storage/solved-puzzles.js";
import * as dialogs from "../../widgets/dialogs.js";
import { rateWhileOpen } from "../rating.js";

/** By this device's clock and time zone, such as 2027-01-06. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const held = async () => ({ games: await listGames(), solved: solved.list() });
const refresh = async () => ask({ type: "list_puzzles", day: today(), ...(await held()) });

/** @param {Effects["puzzles"]} puzzles */
export function showPuzzles(puzzles) {
  find("#daily-about").textContent = puzzles.daily;
  find("#own-about").textContent = puzzles.own;
  rateWhileOpen(puzzles.unrated, "learning", refresh);
}

onClick("#open-learning", () => {
  dialogs.open("learning");
  refresh();
});
onClick("#daily-puzzle", () => interrupt({ type: "daily_puzzle", day: today() }));
onClick("#own-puzzles", async () => interrupt({ type: "own_puzzles", ...(await held()) }));
