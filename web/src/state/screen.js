// Which screen is on show, and in what mode.

import { emitter } from "../emitter.js";

const changes = emitter();

export const screen = {
  /** One of home, opening, lobby, game, replay and failed. */
  name: "home",
  isOnline: false,
  /** A lesson or a puzzle, which is no saved game. */
  isLesson: false,
  isPuzzle: false,
  /** @type {Effects["room"]["bound"]} What leaving would give up, online. */
  bound: "",
};

export const onScreenChange = changes.listen;

/** @param {Partial<typeof screen>} next */
export function setScreen(next) {
  Object.assign(screen, next);
  changes.emit();
}
