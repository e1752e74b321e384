// The first screen's form.

import { badge } from "../../board/palette.js";
import { data } from "../../data.js";
import { find, make } from "../../dom.js";
import { canStart, reseat } from "../../storage/seating.js";
import {
  boardWith,
  choosePreset,
  matchesPreset,
  playing,
  seated,
  settings,
  tableSettings,
} from "../../storage/settings.js";
import { field, live, menu, segments, textBox } from "../../widgets/fields.js";
import { notify } from "../../widgets/notice.js";
import { words } from "../../words.js";
import { duration, endlessWarning, lengthNote, suggestion } from "./length.js";

export function buildSetup() {
  find("#fields").replaceChildren(
    field("name", textBox("name", "set.name.empty")),
    presets((preset) => duration(preset).alone),
    about(),
    lengthNote(),
    segments("players", { choose: (players) => changeTable({ players }) }),
    endlessWarning(),
    suggestion(),
    boards(),
    segments("colour", {
      offered: (colour) => tableSettings({ ...settings, colour }).colour === colour,
      picture: (colour) => badge(`${colour}`),
      choose: (colour) => changeTable({ colour }),
    }),
    ...data.form.otherSeats.map(seat),
    segments("seating", { choose: (seating) => changeTable({ seating }) }),
    field("teams"),
    field("speed"),
  );
}

/** Choosing the board that these players would get anyway lets it follow their number again. */
function boards() {
  const smallest = data.form.fields.board.default;
  return segments("board", {
    offered: (board) => boardWith(board) === board,
    choose: (board) => changeTable({ board: board === boardWith(smallest) ? smallest : board }),
  });
}

/** @param {Settings} changes */
function changeTable(changes) {
  const hadStarter = canStart(settings.starter);
  reseat(changes);
  if (!hadStarter || canStart(settings.starter)) return;
  notify(words("house.no_starter", { colour: words(`set.colour.${settings.starter}`) }), true);
}

/**
 * The chosen preset gives up its name when house rules change its dice, which the name tells.
 * @param {(preset: Value) => string} [note]
 */
export function presets(note) {
  /** @param {Value} preset */
  const label = (preset) =>
    preset === settings.preset && data.form.presets[`${preset}`].dice !== settings.dice
      ? words("house.custom")
      : words(`set.preset.${preset}`);
  return segments("preset", { choose: choosePreset, label, note });
}

/** @param {number} number The seat, counting from the player's own as 1. */
function seat(number) {
  const kind = menu(`seat${number}`, {
    label: (option) => words(`set.seat.${option}`),
    instead: playing,
  });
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
