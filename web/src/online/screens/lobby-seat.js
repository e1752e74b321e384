// The dialog of one seat in a lobby: a face for one's own, and the host's choices for any.

import { badge } from "../../board/palette.js";
import { find, make } from "../../dom.js";
import { ask } from "../../effect-queue.js";
import { change } from "../../storage/settings.js";
import { words } from "../../text/words.js";
import * as dialogs from "../../widgets/dialogs.js";
import { faceChoice } from "../../widgets/face-picker.js";
import { messageButton } from "../../widgets/message-button.js";
import { onlyChanges } from "../../widgets/only-changes.js";
import { chooseCompanionsFace } from "./companions.js";

/** @type {LobbySeat[]} */
let seats = [];
/** The seat that the dialog is about. */
let opened = "";

/** @param {string} colour */
export function openSeat(colour) {
  opened = colour;
  refreshSeat(seats);
  dialogs.open("lobby-seat");
}

/** @param {LobbySeat[]} all */
export function refreshSeat(all) {
  seats = all;
  const seat = seats.find(({ colour }) => colour === opened);
  if (!seat) return dialogs.close("lobby-seat");
  const { colour, name, note, own, menu, remove } = seat;
  find("#lobby-seat h2").replaceChildren(make("bdi", {}, name));
  find("#lobby-seat p").textContent = note;
  showChoices({ colour, own, menu, remove });
}

/** @type {(seat: Pick<LobbySeat, "colour" | "own" | "menu" | "remove">) => void} */
const showChoices = onlyChanges(({ colour, own, menu, remove }) => {
  const removal = remove && messageButton(remove);
  removal?.setAttribute("data-close", "");
  find("#lobby-seat .content").replaceChildren(
    own === null ? "" : faces(colour, own),
    menu ? options(menu) : "",
    removal ?? "",
  );
});

/**
 * @param {string} colour
 * @param {number} own
 */
function faces(colour, own) {
  let chosen = seats.find((seat) => seat.colour === colour)?.face ?? "";
  return faceChoice({
    colour: () => colour,
    chosen: () => chosen,
    choose(face) {
      chosen = face;
      if (own) chooseCompanionsFace(own - 1, face);
      else change({ face });
    },
    label: () => words("room-face"),
  });
}

/** @param {SeatMenu} menu */
function options({ label, options, message }) {
  const buttons = Object.entries(options).map(([value, text]) => {
    const ariaPressed = `${value === message.value}`;
    const onclick = () => ask({ ...message, value });
    const emblem = message.type === "set_colour" ? badge(value) : "";
    const button = make("button", { type: "button", ariaPressed, onclick }, emblem, text);
    button.dataset.close = "";
    return button;
  });
  return make("fieldset", { className: "row" }, make("legend", {}, label), ...buttons);
}
