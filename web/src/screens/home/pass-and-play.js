// Pass and play starts at once. Until someone rolls, a card on the board asks who is playing.

import { find, onClick } from "../../dom.js";
import { onSend } from "../../effect-queue.js";
import { whenClosed } from "../../state/open-dialogs.js";
import { onScreenChange, screen } from "../../state/screen.js";
import * as currentGame from "../../storage/current-game.js";
import * as party from "../../storage/party.js";
import * as savedGames from "../../storage/saved-games.js";
import { settings } from "../../storage/settings.js";
import * as dialogs from "../../widgets/dialogs.js";
import { say } from "../../widgets/translation.js";
import { accept, openEditor, partyFaces } from "./party-editor.js";
import { start } from "./starting.js";

const question = find("#party-question");

export async function passAndPlay() {
  if (!(await start(true))) return;
  const isKnown = party.isChosen();
  question.classList.toggle("known", isKnown);
  find("#party-question i").replaceChildren(...partyFaces().slice(0, 4));
  say(find("#party-question [data-party]"), isKnown ? "party-change" : "party-choose");
  question.hidden = false;
}

function dismiss() {
  question.hidden = true;
}

/** A record holds its players, so new ones get a new game in place of the one not yet played. */
async function changePlayers() {
  const table = () => JSON.stringify([party.players(), settings.teams]);
  const [before, key] = [table(), await currentGame.read()];
  openEditor();
  await whenClosed("party");
  dismiss();
  if (table() === before || screen.name !== "game" || !(await start(true))) return;
  if (key) await savedGames.remove(key).catch(() => {});
}

find("#board").append(question);
onSend(({ type }) => ["roll", "move", "tap"].includes(type) && dismiss());
onScreenChange(() => (screen.name === "game" && !screen.isOnline) || dismiss());
onClick("#party-question", (event) => event.stopPropagation()); // A tap on the board rolls.
onClick("#skip-party", dismiss);
onClick("#party-question [data-party]", changePlayers);
onClick("#next-game [data-party], #laying [data-party]", openEditor);
onClick("#play-party", () => {
  accept();
  if (screen.name === "home") start(true);
  dialogs.close("next-game");
});
