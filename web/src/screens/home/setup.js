// The next game's settings: its rules, its table and who sits at it.

import { badge } from "../../board/palette.js";
import { data } from "../../data.js";
import { find, make } from "../../dom.js";
import { usualFace } from "../../storage/party.js";
import { canStart, reseat } from "../../storage/seating.js";
import {
  boardWith,
  choosePreset,
  matchesPreset,
  seated,
  settings,
  tableSettings,
} from "../../storage/settings.js";
import { words } from "../../text/words.js";
import * as dialogs from "../../widgets/dialogs.js";
import { faceElement } from "../../widgets/face.js";
import { field, live, menu, segments, textBox } from "../../widgets/fields.js";
import { notify } from "../../widgets/notice.js";
import { duration, endlessWarning, lengthNote, suggestion } from "./length.js";

const { computerFaces, otherSeats, person } = data.form;

export function openSetup() {
  find("#fields").replaceChildren(
    presets((preset) => duration(preset).alone),
    about(),
    lengthNote(),
    segments("players", { choose: (players) => changeTable({ players }) }),
    endlessWarning(),
    suggestion(),
    make("div", { className: "next-seats" }, ownSeat(), ...otherSeats.map(seat)),
    segments("colour", {
      offered: (colour) => tableSettings({ ...settings, colour }).colour === colour,
      picture: (colour) => badge(`${colour}`),
      choose: (colour) => changeTable({ colour }),
    }),
    boards(),
    segments("seating", { choose: (seating) => changeTable({ seating }) }),
    field("teams"),
  );
  dialogs.open("next-game");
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
  notify(words("house-no-starter", { colour: words(`setting-colour-${settings.starter}`) }), true);
}

/** @param {Value} preset The chosen one gives up its name when house rules change its dice. */
export const presetName = (preset) =>
  preset === settings.preset && data.form.presets[`${preset}`].dice !== settings.dice
    ? words("house-custom")
    : words(`setting-preset-${preset}`);

/** @param {(preset: Value) => string} [note] */
export const presets = (note) =>
  segments("preset", { choose: choosePreset, label: presetName, note });

function ownSeat() {
  const card = make("div");
  return live(card, () => {
    const face = faceElement({ colour: seated()[0], face: `${settings.face}` });
    card.replaceChildren(face, make("bdi", {}, `${settings.name}`.trim() || words("you")));
  });
}

/**
 * People are chosen for Pass and play, but one whom an earlier release seated here stays.
 * @param {number} number The seat, counting from the player's own as 1.
 */
function seat(number) {
  const setting = `seat${number}`;
  const kind = menu(setting, {
    label: (option) => words(option === person ? "setting-seat-person" : `level-${option}`),
    instead: (option) => (option === person ? settings[setting] : option),
  });
  const name = textBox(`name${number}`, "setting-seat-empty");
  const [picture, computer] = [make("i"), make("bdi")];
  const card = make("div", {}, picture, computer, name, kind);
  return live(card, () => {
    const colour = seated()[number - 1];
    card.hidden = !colour;
    if (!colour) return;
    const values = { colour: words(`setting-colour-${colour}`) };
    const isPerson = settings[setting] === person;
    const face = isPerson ? usualFace(colour) : computerFaces[colour];
    picture.replaceChildren(faceElement({ colour, face }));
    computer.hidden = isPerson;
    computer.textContent = words(`computer-${colour}`);
    kind.setAttribute("aria-label", words("setting-seat", values));
    name.setAttribute("aria-label", words("setting-seat-name", values));
  });
}

function about() {
  const note = make("p", { className: "small" });
  return live(note, () => {
    note.classList.toggle("changed", !matchesPreset());
    note.textContent = words(matchesPreset() ? `about-${settings.preset}` : "about-changed");
  });
}
