// The first screen: the form, the house rules, and the board as it will be laid out.

import * as board from "../board/board.js";
import { badge } from "../board/palette.js";
import { data } from "../data.js";
import { find, make } from "../dom.js";
import { choosePreset, matchesPreset, seated, settings } from "../settings.js";
import { words } from "../words.js";
import { field, live, menu, segments, textBox } from "./fields.js";

const { homes } = data.board;

export function buildSetup() {
  find("#fields").replaceChildren(
    field("name", textBox("name", "set.name.empty")),
    segments("preset", { choose: choosePreset }),
    about(),
    segments("players"),
    segments("colour", { picture: (colour) => badge(`${colour}`) }),
    ...homes.slice(1).map((_, index) => seat(index + 2)),
    segments("seating"),
    field("teams"),
    field("speed"),
  );
}

/** Turns the board to the chosen colour, with pieces in the nests of those who will play. */
export function showSeating({
  facing = `${settings.colour}`,
  direction = `${settings.direction}`,
  colours = seated(),
} = {}) {
  board.setTable({ facing, direction, unsafe: [] });
  const pieces = homes
    .filter((home) => colours.includes(home.colour))
    .flatMap(({ colour, slots, radius }) => slots.map((at) => ({ colour, at, radius })))
    .map((piece, id) => ({ ...piece, id }));
  board.show({ pieces, barriers: [] });
}

/** @param {number} number The seat, counting from the player's own as 1. */
function seat(number) {
  const kind = menu(`seat${number}`, (option) => words(`set.seat.${option}`));
  const name = textBox(`name${number}`, "set.seat.empty");
  const who = make("span", { className: "who" });
  const row = make("div", { className: "field seat" }, who, name, kind);
  return live(row, () => {
    const colour = seated()[number - 1];
    row.hidden = !colour;
    if (!colour) return;
    const values = { colour: words(`set.colour.${colour}`) };
    who.replaceChildren(badge(colour), make("span", {}, values.colour));
    kind.setAttribute("aria-label", words("set.seat", values));
    name.setAttribute("aria-label", words("set.seat.name", values));
  });
}

function about() {
  const note = make("p", { className: "small" });
  return live(note, () => {
    note.classList.toggle("changed", !matchesPreset());
    note.textContent = words(matchesPreset() ? `about.${settings.preset}` : "about.changed");
  });
}
