// Changes the table on the first screen, and keeps each player in their place as far as it can.

import { data } from "../data.js";
import { change, seated, settings } from "./settings.js";

const { fields, otherSeats, person } = data.form;

/** @param {Settings} changes To the number of players, the board, one's own colour or the seating. */
export function reseat(changes) {
  const [, ...before] = seated();
  const [, ...after] = seated({ ...settings, ...changes });
  const players = otherSeats.map((n, index) => ({
    colour: before[index],
    kind: settings[`seat${n}`],
    name: settings[`name${n}`],
  }));
  /** @param {typeof players[0]} player Those shown stay first: people, then the computer. */
  const priority = ({ colour, kind }) =>
    (colour ? 4 : 0) + (colour && kind === person ? 2 : 0) + Number(after.includes(colour));
  players.sort((a, b) => priority(b) - priority(a));
  const staying = players.slice(0, after.length);
  const unplaced = players.filter((one) => !(staying.includes(one) && after.includes(one.colour)));
  const seats = otherSeats.flatMap((n, index) => {
    const sitter = after[index] && staying.find(({ colour }) => colour === after[index]);
    const { kind, name } = sitter || unplaced.splice(0, 1)[0];
    return [
      [`seat${n}`, kind],
      [`name${n}`, name],
    ];
  });
  change({ ...changes, ...Object.fromEntries(seats) });
}

/**
 * Whether a table has a seat for the colour that starts, if a colour does.
 * @param {Value} starter
 */
export const canStart = (starter, table = settings) =>
  seated(table).includes(`${starter}`) || !fields.colour.options.includes(starter);

/** Adds players until the teams and the starter have seats. Returns whether it had to. */
export function addMissingSeats() {
  /** @param {Value} players */
  const fits = (players) =>
    players >= settings.players &&
    canStart(settings.starter, { ...settings, players }) &&
    (!settings.teams || fields.teams.needs.some((need) => need.players === players));
  const players = fields.players.options.find(fits) ?? settings.players;
  const isShort = players !== settings.players;
  if (isShort) reseat({ players });
  return isShort;
}
