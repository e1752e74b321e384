// One beat of a game's animation: the dice, a piece's travel, its sound and the pause after it.

import * as board from "../../board/board.js";
import { FLIGHT } from "../../board/motion.js";
import * as sound from "../../device/sound.js";
import * as animation from "../../state/animation.js";
import { tumble } from "../../widgets/dice.js";
import { showPanel } from "./frames.js";

/** @param {Effects["animate"]} beat */
export async function animate(beat) {
  if (animation.isSkipping()) return;
  const { frame, tumble: rolling, travel, cheer, banner, pause } = beat;
  const tokens = showPanel(frame, false);
  if (beat.sound) sound.play(beat.sound, rolling);
  if (banner) await board.showBanner(banner, pause);
  if (travel) await move(frame, travel);
  // Pieces that move together glide while the dice roll or the pause passes.
  const gliding = travel ? undefined : board.glideTo(frame, banner ? 0 : rolling || pause);
  if (rolling) await tumble(tokens, frame.tray, rolling);
  if (cheer) await board.showBonus(cheer, pause);
  else if (pause && !banner) await animation.wait(pause);
  await gliding;
}

/**
 * @param {Frame} frame
 * @param {Travel} travel
 */
async function move(frame, travel) {
  const { struck, counted, scores, time, via } = travel;
  const silence = struck
    ? sound.play("flight", time * FLIGHT.end)
    : sound.play(counted ? "count" : "hops", time, via.length + 1);
  await board.travelTo(frame, travel);
  if (animation.isSkipping()) silence();
  else if (scores) sound.play("goal");
}
