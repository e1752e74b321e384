// The name plates by the nests.

import * as board from "../../board/board.js";
import { badge } from "../../board/palette.js";
import { platePlaces } from "../../board/plate-places.js";
import { find, icon, make } from "../../dom.js";

/** @type {Pick<Frame, "seats" | "player">} */
let shown = { seats: [], player: null };
/** @type {Effects["room"]["marks"]} */
let marks = {};

/** @param {typeof shown} frame */
export function showPlates(frame) {
  shown = frame;
  const places = frame.seats.length ? platePlaces(board.oriented) : [];
  const rows = ["top", "bottom"].map((edge) => {
    const plates = places.flatMap((place) => {
      const seat = frame.seats.find(({ colour }) => colour === place.colour);
      return seat && place.edge === edge ? [namePlate(seat, place, frame.player)] : [];
    });
    return make("div", { className: edge }, ...plates);
  });
  find("#plates").replaceChildren(...rows);
}

/** @param {typeof marks} next How each seat's device is connected, where that is worth a word. */
export function showMarks(next) {
  marks = next;
  showPlates(shown);
}

/**
 * @param {Frame["seats"][0]} seat
 * @param {import("../../board/plate-places.js").PlatePlace} where
 * @param {string | null} player
 */
function namePlate({ colour, name, place, level, partner }, { side, inset, room }, player) {
  const className = `plate speaker ${colour} ${side}${colour === player ? " active" : ""}`;
  const plate = make(
    "div",
    { className },
    badge(colour),
    partner ? badge(partner) : "",
    place ? make("b", {}, place) : "",
    make("bdi", {}, name),
    level ? make("small", {}, icon("robot"), level) : "",
    colour in marks ? seatMark(marks[colour]) : "",
  );
  plate.classList.toggle("second", inset > 0);
  plate.style.setProperty("--inset", `${inset}`);
  plate.style.setProperty("--room", `${room}`);
  return plate;
}

/** @param {SeatMark} mark */
const seatMark = ({ state, label }) =>
  make(
    "span",
    { className: `mark ${state}`, role: "img", ariaLabel: label, title: label },
    icon(state),
  );
