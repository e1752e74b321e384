// The board as it will be laid out, before there is a game.

import * as board from "../../board/board.js";
import { data } from "../../data.js";
import { holds, seated, settings } from "../../storage/settings.js";

/** Turns the board to the chosen colour, and lays out the pieces of those who will play. */
export function showSeating({
  facing = `${settings.colour}`,
  direction = `${settings.direction}`,
  colours = seated(),
  switches = settings,
} = {}) {
  const applies = (/** @type {{when: Settings}} */ { when }) => holds(when, switches);
  const [{ unsafe }] = data.preview.squares.filter(applies);
  const [scene] = data.preview.scenes.filter(applies);
  const pieces = scene.pieces.filter(({ colour }) => colours.includes(colour));
  const barriers = scene.barriers.filter(([one]) => pieces.some(({ id }) => id === one));
  board.setTable({ board: Number(switches.board), facing, direction, unsafe });
  board.show({ pieces, barriers });
}
