// The controls of a replay.

import { find, onClick } from "../../dom.js";
import { interrupt } from "../../effect-queue.js";
import { say } from "../../widgets/translation.js";

const slider = find("#replay input", HTMLInputElement);
let seeking = false;
let lastStep = 0;

/** @param {NonNullable<Frame["replay"]>} replay */
export function showReplayControls({ step, total, running, playable, label, reviewable }) {
  find("#open-play-on", HTMLButtonElement).disabled = !playable;
  find("#open-review").hidden = !reviewable;
  lastStep = total;
  slider.max = `${total}`;
  if (!seeking) slider.value = `${step}`;
  find("#replay output").textContent = label;
  say(find("#replay-run"), running ? "replay-pause" : "replay-play");
}

// A drag fires faster than a long log can follow, so only its latest point is sought.
slider.addEventListener("input", async () => {
  if (seeking) return;
  seeking = true;
  for (let to = -1; to !== slider.valueAsNumber; ) {
    to = slider.valueAsNumber;
    await interrupt({ type: "seek", to });
  }
  seeking = false;
});

onClick("#replay-first", () => interrupt({ type: "seek", to: 0 }));
onClick("#replay-back", () => interrupt({ type: "skip", by: -1 }));
onClick("#replay-run", () => interrupt({ type: "run" }));
onClick("#replay-next", () => interrupt({ type: "skip", by: 1 }));
onClick("#replay-last", () => interrupt({ type: "seek", to: lastStep }));
onClick("#replay-close", () => interrupt({ type: "back" }));
