// Entering and leaving screens. The stylesheet shows each by the attributes of the root element.

import * as address from "../device/address.js";
import { stayAwake } from "../device/wake-lock.js";
import { onClick } from "../dom.js";
import { interrupt } from "../effect-queue.js";
import * as clock from "../state/clock.js";
import { onScreenChange, screen, setScreen } from "../state/screen.js";
import * as bookmark from "../storage/bookmark.js";
import * as dialogs from "../widgets/dialogs.js";
import { dismissNotice } from "../widgets/notice.js";
import { clearFrame } from "./game/frames.js";
import { hideResults } from "./game/results.js";
import { isLaying, stopLaying } from "./home/laying.js";

/** @param {string} name */
export function enter(name) {
  // A game that is only being laid out again keeps its timer. Any other sets or ends its own.
  if (name !== "game") clock.cancel();
  clearFrame();
  hideResults();
  bookmark.clear();
  setScreen({ name, isOnline: false, isLesson: false, isPuzzle: false });
  stayAwake(name === "game" || name === "lobby");
  if (name === "home") return;
  dialogs.close("games", "long-game");
  dismissNotice();
  address.catchBack();
}

/** Does what Back means here, and returns whether it meant anything. */
export function goBack() {
  const dialog = dialogs.lastOpen();
  const canLeave = ["game", "replay", "lobby"].includes(screen.name);
  if (dialog) dialogs.close(dialog.id);
  else if (isLaying()) stopLaying();
  else if (canLeave) leave({ type: "back" });
  else return false;
  return true;
}

/** @param {Message} message Leaving online affects the others, so that is asked about first. */
function leave(message) {
  if (screen.isOnline && screen.bound)
    dialogs.open(screen.bound === "seat" ? "quitting" : "closing");
  else interrupt(message);
}

onScreenChange(() => {
  const root = document.documentElement;
  root.dataset.screen = screen.name;
  root.toggleAttribute("data-online", screen.isOnline);
  root.toggleAttribute("data-lesson", screen.isLesson);
  root.toggleAttribute("data-puzzle", screen.isPuzzle);
});
onClick("[data-leave]", () => {
  dialogs.close("menu");
  leave({ type: "leave" });
});
onClick("#close-puzzle", () => interrupt({ type: "back" }));
onClick("#step-out", () => interrupt({ type: "step_out" }));
onClick("#quit, #leave-room", () => interrupt({ type: "leave" }));
