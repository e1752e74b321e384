// Tells a player who may be looking elsewhere that it is their turn, by the tab's title and a sound.

import * as sound from "../../device/sound.js";
import { screen } from "../../state/screen.js";

const { title } = document;

let hasAlerted = false;

/** @param {string} [turn] What to say, while the game is waiting for this player. */
export function alertTurn(turn) {
  document.title = turn ? `● ${turn} · ${title}` : title;
  if (turn && !hasAlerted && (document.hidden || screen.isOnline)) sound.play("turn");
  hasAlerted = Boolean(turn);
}
