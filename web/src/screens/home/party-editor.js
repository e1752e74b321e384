// Who is playing: the names, faces and colours for Pass and play.

import { badge } from "../../board/palette.js";
import { data } from "../../data.js";
import { find, icon, make } from "../../dom.js";
import { whenClosed } from "../../state/open-dialogs.js";
import * as party from "../../storage/party.js";
import { change, holds, matchesPreset, settings } from "../../storage/settings.js";
import { words } from "../../text/words.js";
import * as dialogs from "../../widgets/dialogs.js";
import { faceElement } from "../../widgets/face.js";
import { faceChoice } from "../../widgets/face-picker.js";
import { field, live } from "../../widgets/fields.js";
import { notify } from "../../widgets/notice.js";
import { duration } from "./length.js";

/** @typedef {import("../../storage/party.js").Player} Player */

const { computerFaces, fewestPeople, fields, nameLength } = data.form;

/** @type {Player[]} */
let players = [];
/** @type {Player | undefined} The one whose face and colour are being chosen. */
let expanded;

/** @type {(player: Player, colour: string) => Element} */
const portrait = ({ face, level }, colour) =>
  faceElement({ colour, face: level ? computerFaces[colour] : face });

export function partyFaces() {
  const all = party.players();
  return party.coloursOf(all).map((colour, index) => portrait(all[index], colour));
}

export function openEditor() {
  [players, expanded] = [party.players(), undefined];
  show();
  dialogs.open("party");
  whenClosed("party").then(() => party.remember(players));
}

/** Keeps the players as they are shown, even if nothing was changed. */
export const accept = () => party.save(players);

/** @param {Player[]} next */
function reseat(next) {
  players = next;
  accept();
  show();
}

/** @type {(label: string, onclick: () => void, ...children: (Node | string)[]) => HTMLButtonElement} */
const button = (ariaLabel, onclick, ...children) =>
  make("button", { type: "button", ariaLabel, onclick }, ...children);

const table = () => ({ ...settings, players: players.length });

function show() {
  const colours = party.coloursOf(players);
  const time = duration(settings.preset, table()).people;
  const isTimed = matchesPreset() && players.every(({ level }) => !level);
  find("#party .content").replaceChildren(
    make("ul", {}, ...players.map((player, index) => row(player, colours[index]))),
    additions(),
    ...regulars(),
    fields.teams.needs.some((need) => holds(need, table())) ? teams() : "",
    field("flat"),
    isTimed ? make("p", { className: "small" }, words("length-people", { time })) : "",
  );
}

/**
 * @param {Player} player
 * @param {string} colour
 */
function row(player, colour) {
  const values = { colour: words(`setting-colour-${colour}`) };
  const name = player.level ? words(`computer-${colour}`) : values.colour;
  const remove = button(
    words("party-remove", { name }),
    () => {
      party.remember([player]);
      reseat(players.filter((each) => each !== player));
    },
    icon("cross"),
  );
  remove.className = "quiet";
  remove.disabled = !player.level && party.people(players).length <= fewestPeople;
  if (player.level) {
    const level = levelMenu(player, words("setting-seat", values));
    return make("li", {}, portrait(player, colour), make("bdi", {}, name), level, remove);
  }

  const face = button(words("party-face", { name }), () => {
    expanded = expanded === player ? undefined : player;
    show();
  });
  face.setAttribute("aria-expanded", `${expanded === player}`);
  live(face, () => face.replaceChildren(portrait(player, colour)));
  const box = make("input", {
    type: "text",
    value: player.name,
    maxLength: nameLength,
    autocomplete: "off",
    placeholder: words("setting-seat-empty"),
    ariaLabel: words("setting-seat-name", values),
    oninput() {
      player.name = box.value;
      accept();
    },
  });
  return make("li", {}, face, box, remove, ...(expanded === player ? looks(player, colour) : []));
}

/**
 * @param {Player} player
 * @param {string} ariaLabel
 */
function levelMenu(player, ariaLabel) {
  const options = party.levels.map((level) => new Option(words(`level-${level}`), level));
  const select = make("select", { ariaLabel }, ...options);
  select.value = `${player.level}`;
  select.onchange = () => {
    player.level = select.value;
    accept();
  };
  return select;
}

/**
 * The faces to choose from, and the other colours at the table, to swap seats with.
 * @param {Player} player
 * @param {string} colour
 */
function looks(player, colour) {
  const faces = faceChoice({
    colour: () => colour,
    chosen: () => player.face,
    choose(face) {
      player.face = face;
      accept();
    },
    label: () => words("party-face", { name: words(`setting-colour-${colour}`) }),
  });
  const swaps = party.coloursOf(players).flatMap((other, seat) => {
    const swap = () =>
      reseat(players.with(players.indexOf(player), players[seat]).with(seat, player));
    const label = words("party-swap", { colour: words(`setting-colour-${other}`) });
    return other === colour ? [] : button(label, swap, badge(other));
  });
  const caption = make("small", {}, words("party-colour"));
  return [faces, make("div", { className: "swaps" }, caption, ...swaps)];
}

function additions() {
  const isFree = (/** @type {Value} */ face) => players.every((each) => each.face !== face);
  const newcomers = {
    person: { name: "", face: `${fields.face.options.find(isFree)}` },
    computer: { name: "", face: "", level: `${fields.seat2.default}` },
  };
  const buttons = Object.entries(newcomers).map(([kind, player]) => {
    const label = words(`party-add-${kind}`);
    return button(label, () => reseat([...players, player]), label);
  });
  return make(
    "div",
    { className: "row", hidden: players.length >= party.MOST_PLAYERS },
    ...buttons,
  );
}

/** One who is picked takes the first seat that has no name, or else a new one. */
function regulars() {
  const absent = party.regulars().filter(({ name }) => !party.isAmong(players, name));
  const chips = absent.map((player) => {
    const { name } = player;
    const sit = () => {
      const seat = players.findIndex((each) => !each.level && !each.name.trim());
      if (seat >= 0) reseat(players.with(seat, player));
      else if (players.length < party.MOST_PLAYERS) reseat([...players, player]);
      else notify(words("party-full"), true);
    };
    const forget = () => {
      party.forget(name);
      show();
    };
    const face = portrait(player, `${settings.colour}`);
    return make(
      "span",
      {},
      button(words("party-add", { name }), sit, face, make("bdi", {}, name)),
      button(words("party-forget", { name }), forget, icon("cross")),
    );
  });
  const list = make("div", { className: "regulars" }, ...chips);
  return chips.length ? [make("h3", {}, words("party-regulars")), list] : [];
}

function teams() {
  const box = make("input", { type: "checkbox", checked: settings.teams === true });
  box.onchange = () => change({ teams: box.checked });
  return make("label", { className: "field" }, make("span", {}, words("setting-teams")), box);
}
