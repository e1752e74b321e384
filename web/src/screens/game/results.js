// The dialogs over a game: how to play, the menu and the results.

import { badge } from "../../board/palette.js";
import { data } from "../../data.js";
import * as sound from "../../device/sound.js";
import { find, findAll, make, onClick } from "../../dom.js";
import { ask, interrupt } from "../../effect-queue.js";
import * as dialogs from "../../widgets/dialogs.js";
import { field } from "../../widgets/fields.js";
import { words } from "../../words.js";
import { celebrate } from "./confetti.js";
import { stayAwake } from "./turn-alert.js";

let celebrated = "";

/** @param {Effects["guide"]} guide */
export function showGuide({ sections }) {
  find("#guide .content").replaceChildren(
    ...sections.flatMap(({ title, lines }) => [
      make("h3", {}, title),
      make("ul", {}, ...lines.map((line) => make("li", {}, line))),
    ]),
  );
  find("#guide .content").scrollTop = 0;
}

/** @param {Results} results */
export function showResults({ game, headline, places, rematch, note, cheered }) {
  find("#results h2").textContent = headline;
  find("#results ol").replaceChildren(
    ...places.map(({ place, colour, name, level, home }) => {
      const who = make("span", {}, make("bdi", {}, name), " ", make("small", {}, level));
      return make("li", { value: place }, badge(colour), who, " ", make("small", {}, home));
    }),
  );
  find("#rematch").hidden = !rematch;
  find("#rematch-rules").textContent = note;
  stayAwake(false);
  if (!find("#open-results").hidden) return; // They have been seen, and closed.
  find("#open-results").hidden = false;
  const dialog = dialogs.open("#results");
  if (game === celebrated) return;
  celebrated = game;
  sound.play(cheered ? "victory" : "end");
  if (cheered)
    celebrate(
      dialog,
      [places[0], ...places].map(({ colour }) => colour),
    );
}

/** @param {Effects["survey"]} survey */
export function showSurvey({ players }) {
  find("#survey .content").replaceChildren(
    ...players.flatMap(({ colour, name, places, way }) => [
      make("h3", { className: "who" }, badge(colour), make("bdi", {}, name)),
      make("p", {}, places, " ", make("small", {}, way)),
    ]),
  );
  dialogs.open("#survey");
}

export function hideResults() {
  find("#open-results").hidden = true;
  dialogs.close("#results");
}

/** @param {string} type Leaving an online game is for good, so that is asked about first. */
function leave(type) {
  const { bound, online } = document.documentElement.dataset;
  if (bound !== undefined && online !== undefined) dialogs.open("#quitting");
  else interrupt({ type });
}

/** Does what Back means here, and returns whether it meant anything. */
export function retreat() {
  const dialog = findAll("dialog[open]").at(-1);
  const isInside = ["game", "replay", "lobby"].includes(
    `${document.documentElement.dataset.screen}`,
  );
  if (dialog) dialogs.close(`#${dialog.id}`);
  else if (isInside) leave("back");
  return Boolean(dialog) || isInside;
}

onClick("[data-guide]", () => {
  find("#guide .content").replaceChildren(make("p", {}, words("loading")));
  dialogs.open("#guide");
  ask({ type: "guide" });
});
onClick("[data-menu]", () => {
  const fields = data.form.preferences.map((name) => field(name));
  find("#preferences").replaceChildren(...fields);
  dialogs.open("#menu");
});
onClick("#export", () => ask({ type: "export" }));
onClick("#share", () => ask({ type: "share" }));
onClick("#open-results", () => dialogs.open("#results"));
onClick("#rematch", () => interrupt({ type: "rematch" }));
onClick("#keep", () => ask({ type: "keep" }));
onClick("[data-survey]", () => ask({ type: "survey" }));
onClick("[data-learn]", () => interrupt({ type: "tutorial" }));
onClick("#watch-again", () => interrupt({ type: "replay" }));
onClick("#replay-close", () => interrupt({ type: "back" }));
onClick("[data-leave]", () => {
  dialogs.close("#menu");
  leave("leave");
});
onClick("#step-out", () => interrupt({ type: "step_out" }));
onClick("#share-room", () => ask({ type: "share_room" }));
onClick("#quit", () => interrupt({ type: "leave" }));
