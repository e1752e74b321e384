// The seats round the board. On a tablet that lies flat, the panel goes to whoever has the turn.

import * as board from "../../board/board.js";
import { seatPlaces } from "../../board/seat-places.js";
import { find, make } from "../../dom.js";
import { settings } from "../../storage/settings.js";
import { makeSeat } from "./seat.js";

const isTablet = matchMedia("(min-width: 600px) and (min-height: 600px)");
const isPhoneOnItsSide = matchMedia("(min-width: 600px) and (max-height: 500px)");

const [panel, tray, side] = ["#panel", "#tray", "#side"].map((selector) => find(selector));

/** @type {Map<string, import("./seat.js").Seat>} */
const seats = new Map();
/** @type {Pick<Frame, "seats" | "player">} */
let shown = { seats: [], player: null };
/** @type {Effects["room"]["marks"]} */
let marks = {};
/** The places as JSON, to tell a change by. */
let seating = "";

/** @param {string} colour */
function seatOf(colour) {
  const seat = seats.get(colour) ?? makeSeat(colour);
  seats.set(colour, seat);
  return seat;
}

/** @param {string} colour */
export const seatElement = (colour) => seatOf(colour).element;

/**
 * @param {typeof shown} frame
 * @param {{colour: string, element: HTMLElement}[]} [rolledOff] The dice of a roll to start.
 */
export function showSeats(frame, rolledOff = []) {
  shown = frame;
  for (const plate of frame.seats) {
    const { colour, dice } = plate;
    const seat = seatOf(colour);
    const rolled = rolledOff.find((die) => die.colour === colour)?.element;
    seat.show(plate, marks[colour]);
    seat.element.classList.toggle("active", colour === frame.player);
    if (colour === frame.player) seat.showDice(tray);
    else seat.showDice(rolled ?? (dice.length ? dice : [0]));
  }
  if (!frame.player) panel.prepend(tray);
  arrange();
}

/** @param {typeof marks} next How each seat's device is connected, where that is worth a word. */
export function showMarks(next) {
  marks = next;
  for (const plate of shown.seats) seatOf(plate.colour).show(plate, marks[plate.colour]);
}

function arrange() {
  if (!shown.seats.length) return;
  const people = shown.seats.filter(({ isHere }) => isHere).map(({ colour }) => colour);
  const isFlat = settings.flat && isTablet.matches && people.length > 1;
  const arrangement = isFlat ? "around" : isPhoneOnItsSide.matches ? "columns" : "rows";
  const places = Object.entries(seatPlaces(board.oriented, arrangement));
  const taken = shown.seats.map(({ colour }) => colour);

  const next = JSON.stringify([arrangement, places, taken]);
  if (next !== seating) {
    seating = next;
    document.documentElement.dataset.seats = arrangement;
    for (const [edge, colours] of places) {
      const row = colours.map((c) => (taken.includes(c) ? seatElement(c) : make("span")));
      // These two are turned so that they run the other way.
      if (isFlat && ["top", "right"].includes(edge)) row.reverse();
      edgeElement(edge).replaceChildren(...row);
      edgeElement(edge).classList.toggle("crowded", colours.length > 2);
    }
  }

  const player = isFlat ? people.find((colour) => colour === shown.player) : undefined;
  const [edge] = places.find(([, colours]) => player && colours.includes(player)) ?? [];
  const holder = edge ? edgeElement(edge) : side;
  if (panel.parentElement !== holder) holder.prepend(panel);
}

/** @param {string} edge */
const edgeElement = (edge) => find(`.seats[data-edge="${edge}"]`);

for (const query of [isTablet, isPhoneOnItsSide]) query.addEventListener("change", arrange);
