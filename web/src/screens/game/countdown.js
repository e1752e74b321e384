// The seconds that are left of a turn.

import { find } from "../../dom.js";
import * as clock from "../../state/clock.js";

const URGENT = 5;

const face = find("#clock");

clock.onChange(() => {
  const seconds = clock.countdown;
  face.hidden = !seconds;
  if (!seconds) return;
  face.textContent = `${seconds}`;
  face.classList.toggle("urgent", seconds <= URGENT);
});
