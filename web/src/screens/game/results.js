// The end of a game.

import { badge } from "../../board/palette.js";
import * as sound from "../../device/sound.js";
import { stayAwake } from "../../device/wake-lock.js";
import { find, make, onClick } from "../../dom.js";
import { interrupt } from "../../effect-queue.js";
import * as dialogs from "../../widgets/dialogs.js";
import { celebrate } from "./confetti.js";

const reopen = find("#open-results");

let hasOpened = false;
let celebratedGame = "";

/** @param {Effects["results"]} results */
export function showResults({ game, headline, places, rematch, reviewable, note, cheered }) {
  find("#results h2").textContent = headline;
  find("#results ol").replaceChildren(
    ...places.map(({ place, colour, name, level, home }) => {
      const who = make("span", {}, make("bdi", {}, name), " ", make("small", {}, level));
      return make("li", { value: place }, badge(colour), who, " ", make("small", {}, home));
    }),
  );
  find("#rematch").hidden = !rematch;
  find("#results [data-review]").hidden = !reviewable;
  find("#rematch-rules").textContent = note;
  stayAwake(false);
  if (hasOpened) return; // The player may have closed them.
  hasOpened = true;
  reopen.hidden = false;
  const dialog = dialogs.open("results");
  if (game === celebratedGame) return;
  celebratedGame = game;
  sound.play(cheered ? "victory" : "end");
  const colours = [places[0], ...places].map(({ colour }) => colour);
  if (cheered) celebrate(dialog, colours);
}

export function hideResults() {
  hasOpened = false;
  reopen.hidden = true;
  dialogs.close("results");
}

onClick("#open-results", () => dialogs.open("results"));
onClick("#rematch", () => interrupt({ type: "rematch" }));
onClick("#watch-again", () => interrupt({ type: "watch_again" }));
