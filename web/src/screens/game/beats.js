// One beat of a game's animation: the dice, a piece's travel, its sound and the pause after it.

import * as board from "../../board/board.js";
import * as sound from "../../device/sound.js";
import * as animation from "../../state/animation.js";
import { tumble } from "../../widgets/dice.js";
import { showPanel } from "./frames.js";

/** @param {Effects["animate"]} beat */
export async function animate({ frame, tumble: rolling, travel, cheer, ...beat }) {
  if (animation.isSkipping()) return;
  const { pause = 0 } = beat;
  const tokens = showPanel(frame, false);
  if (beat.sound) sound.play(beat.sound, rolling);
  if (travel && !travel.struck) sound.play("hops", travel.time, travel.via.length + 1);
  if (travel) await board.travelTo(frame, travel);
  // Pieces that move together glide while the dice roll or the pause passes.
  const gliding = travel ? undefined : board.glideTo(frame, rolling || pause);
  if (rolling) await tumble(tokens, frame.tray, rolling);
  if (cheer) await board.showBonus(cheer, pause);
  else await (travel ? board.land(travel.piece, pause) : animation.wait(pause));
  await gliding;
}
