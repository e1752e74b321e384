// Who plays Pass and play, and who has played it before. Python's saved/party.py has the format.

import { data } from "../data.js";
import { change, seated, settings } from "./settings.js";

/** @typedef {{name: string, face: string, level?: string}} Player */

const { fewestPeople, fields, otherSeats, person } = data.form;
const faces = fields.face.options.map(String);
export const levels = fields.seat2.options.filter((kind) => kind !== person).map(String);
export const MOST_PLAYERS = otherSeats.length + 1;
const MOST_REGULARS = 24;

/** @param {string} colour */
export const usualFace = (colour) => faces[fields.colour.options.indexOf(colour)];

/** @param {Player[]} players */
export const people = (players) => players.filter(({ level }) => !level);

/** @param {Player[]} players */
export const coloursOf = (players) => seated({ ...settings, players: players.length });

/**
 * @param {Value} text
 * @returns {Player[]}
 */
const read = (text) =>
  `${text}`
    .split("\n")
    .filter(Boolean)
    .map((line) => {
      const [kind, ...name] = line.split(" ");
      if (levels.includes(kind)) return { name: "", face: "", level: kind };
      return { name: name.join(" "), face: faces.includes(kind) ? kind : faces[0] };
    });

/** @param {Player[]} players */
const write = (players) =>
  players.map(({ name, face, level }) => level ?? `${face} ${name.trim()}`).join("\n");

const chosen = () => read(settings.party).slice(0, MOST_PLAYERS);

export const isChosen = () => people(chosen()).length >= fewestPeople;

/**
 * Until players are chosen, they are people in the next game's seats.
 * @returns {Player[]}
 */
export function players() {
  if (isChosen()) return chosen();
  const [, ...others] = seated();
  const kinds = others.map((_, index) => `${settings[`seat${index + 2}`]}`);
  return [
    { name: `${settings.name}`, face: `${settings.face}` },
    ...others.map((colour, index) =>
      kinds[index] !== person && kinds.includes(person)
        ? { name: "", face: "", level: kinds[index] }
        : { name: `${settings[`name${index + 2}`]}`, face: usualFace(colour) },
    ),
  ];
}

/** @param {Player[]} players */
export const save = (players) => change({ party: write(players) });

/** Those who have played here, the latest first. */
export const regulars = () => people(read(settings.regulars));

/** @type {(players: Player[], name: string) => boolean} */
export const isAmong = (players, name) => players.some((each) => each.name.trim() === name);

/** @param {Player[]} players */
export function remember(players) {
  const named = people(players).filter(({ name }) => name.trim());
  const all = [...named, ...regulars()];
  const distinct = all.filter(({ name }, index) => !isAmong(all.slice(0, index), name.trim()));
  change({ regulars: write(distinct.slice(0, MOST_REGULARS)) });
}

/** @param {string} name */
export const forget = (name) =>
  change({ regulars: write(regulars().filter((each) => each.name !== name)) });
