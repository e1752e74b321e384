// The end of a game: the podium, and the score of those who played.

import * as sound from "../../device/sound.js";
import { stayAwake } from "../../device/wake-lock.js";
import { find, make, onClick, yieldToBrowser } from "../../dom.js";
import { ask, interrupt } from "../../effect-queue.js";
import { listGames } from "../../storage/saving.js";
import { words } from "../../text/words.js";
import * as dialogs from "../../widgets/dialogs.js";
import { faceElement } from "../../widgets/face.js";
import { table } from "../../widgets/table.js";
import { celebrate } from "./confetti.js";
import { offerPicture } from "./picture-sharing.js";

const STEPS = 3;
/** With more players, the score has room only for their faces. */
const MOST_NAMED = 4;

/** Milliseconds without a tap. */
const HOLD = 900;

const actions = find("#results .actions", HTMLFieldSetElement);
const reopen = find("#open-results");
const scoreCard = find("#score");

/** @type {Effects["results"] | undefined} */
let shown;
let celebratedGame = "";
let holding = 0;

/** @param {Effects["results"]} results */
export function showResults(results) {
  const { game, verdict, places, rematch, note, cheered } = results;
  const before = shown;
  if (JSON.stringify(results) === JSON.stringify(before)) return;
  shown = results;
  const { style } = find("#results");
  style.setProperty("--letters", `${verdict.headline.length}`);
  style.setProperty("--side", `${places.filter(({ place }) => place === 1).length}`);
  find("#winner").textContent = verdict.headline;
  find("#podium").replaceChildren(...places.map(placing));
  find("#highlight").replaceChildren(make("b", {}, verdict.title), " ", verdict.sentence);
  find("#rematch").hidden = !rematch;
  find("#rematch-rules").textContent = note;
  offerPicture(results);
  listGames().then((games) => ask({ type: "ask_score", games }));
  stayAwake(false);
  if (before) return; // The player may have closed them.
  reopen.hidden = false;
  const dialog = dialogs.open("results");
  if (game === celebratedGame) return;
  celebratedGame = game;
  holdActions();
  sound.play(cheered ? "victory" : "end");
  const colours = [places[0], ...places].map(({ colour }) => colour);
  if (cheered) yieldToBrowser().then(() => celebrate(dialog, colours));
}

/** Rematch opens where Roll was, so it waits until a child has stopped tapping there. */
function holdActions() {
  clearTimeout(holding);
  actions.disabled = true;
  holding = setTimeout(() => {
    actions.disabled = false;
  }, HOLD);
}

/** @type {(player: Placing, index: number, all: Placing[]) => HTMLElement} */
function placing(player, index, all) {
  const { place, ordinal, colour, name, level, home } = player;
  const details = [ordinal, words(`setting-colour-${colour}`), level, home].filter(Boolean);
  const item = make("li", { value: place }, faceElement(player), make("bdi", {}, name));
  item.append(spoken(`, ${details.join(", ")}`));
  item.classList.toggle("below", place > STEPS);
  item.classList.toggle("partner", place === all[index - 1]?.place);
  return item;
}

/** @param {string} text */
const spoken = (text) => make("span", { className: "spoken" }, text);

/** @param {Effects["score"]} score */
export function showScore(score) {
  if (shown?.game !== score.game) return;
  const { places } = shown;
  const players = score.colours.flatMap((own) => places.filter(({ colour }) => colour === own));
  const className = players.length > MOST_NAMED ? "spoken" : "";
  const headings = players.map(({ colour, face, name }) =>
    make("span", {}, faceElement({ colour, face }), make("bdi", { className }, name)),
  );
  const rows = score.rows.map(({ label, wins }) => [label, ...wins.map(String)]);
  scoreCard.replaceChildren(table([spoken(words("score")), ...headings], rows));
  scoreCard.hidden = !rows.length;
  offerPicture(shown, { players, rows: score.rows });
}

export function hideResults() {
  shown = undefined;
  reopen.hidden = scoreCard.hidden = true;
  dialogs.close("results");
}

addEventListener("pointerdown", () => actions.disabled && holdActions(), { capture: true });
onClick("#open-results", () => dialogs.open("results"));
onClick("#rematch", () => interrupt({ type: "rematch" }));
onClick("#watch-again", () => interrupt({ type: "watch_again" }));
