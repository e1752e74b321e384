// The board as it will be laid out, before there is a game.

import * as board from "../../board/board.js";
import { turn } from "../../board/orientation.js";
import { data } from "../../data.js";
import { screen } from "../../state/screen.js";
import { holds, seated, settings, tableSettings } from "../../storage/settings.js";

/** In which the pieces are laid, so that the board is not redrawn for nothing. */
const STEPS = 16;

/** The share of the pieces that is on the board. */
let laid = 1;

/** @param {number} share */
export function layPieces(share) {
  const next = Math.floor(share * STEPS) / STEPS;
  if (next === laid) return;
  laid = next;
  if (screen.name === "home") showSeating();
}

/** Turns the board to the chosen colour, and lays out the pieces of those who will play. */
export function showSeating({
  facing = seated()[0],
  direction = `${settings.direction}`,
  colours = seated(),
  switches = tableSettings(),
} = {}) {
  const applies = (/** @type {{when: Settings}} */ { when }) => holds(when, switches);
  const [{ unsafe }] = data.preview.squares.filter(applies);
  const [{ spots, barriers }] = data.preview.pieces.filter(applies);
  const shape = data.board[`${switches.board}`];
  /** @type {Scene} */
  const scene = { pieces: [], barriers: [] };
  for (const colour of colours) {
    const arm = shape.colours.indexOf(colour);
    const place = turn(shape, arm);
    const first = arm * spots.length; // A game's own ids, so that no piece moves as it starts.
    scene.pieces.push(
      ...spots.map(([at, radius], index) => ({ id: first + index, colour, at: place(at), radius })),
    );
    scene.barriers.push(...barriers.map((pair) => pair.map((index) => first + index)));
  }
  if (laid < 1) {
    scene.pieces.length = Math.floor(laid * scene.pieces.length);
    scene.barriers = [];
  }
  board.setTable({ board: Number(switches.board), facing, direction, unsafe });
  board.show(scene);
}
