// What the page does for each effect that Python asks for.

import * as board from "./board/board.js";
import * as clock from "./clock.js";
import { send } from "./director.js";
import { find } from "./dom.js";
import * as saves from "./saves.js";
import * as dialogs from "./screens/dialogs.js";
import { clearFrame, playBeat, showFrame } from "./screens/game.js";
import { download, offerLatest, resume, showGames, showLink } from "./screens/games.js";
import { writeLog } from "./screens/log.js";
import { showSeating } from "./screens/setup.js";
import { hideResults, showGuide, showResults } from "./screens/sheets.js";
import { say, words } from "./words.js";

/** @param {string} screen */
function enter(screen) {
  clock.cancel();
  clearFrame();
  hideResults();
  document.documentElement.dataset.screen = screen;
}

/** Takes a shared game's link out of the address, so that a reload no longer opens it. */
function dropLink() {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}

/** @param {boolean} failed */
function warnUnsaved(failed) {
  const warning = find("#unsaved");
  if (failed && warning.hidden) say(warning, "storage.failed");
  warning.hidden = !failed;
}

/** @type {import("./director.js").Handlers} */
export const effects = {
  home() {
    enter("home");
    dropLink();
    saves.remember("");
    showSeating();
    offerLatest();
  },
  table(table) {
    enter(table.screen);
    dialogs.close("#games");
    dialogs.dismiss();
    board.setTable(table);
  },
  remember({ key }) {
    dropLink();
    saves.remember(key);
  },
  async save({ game }) {
    clock.cancel();
    // Undefined when storage failed: the game then goes on unsaved.
    const saved = await saves.save(game).catch(() => undefined);
    warnUnsaved(saved === undefined);
    if (saved !== false) return true;
    clearFrame();
    resume(game.key).then(() => dialogs.notify(words("storage.behind"), true));
    return false;
  },
  keep: ({ game, spare }) =>
    saves.keep(game, spare).then(
      () => warnUnsaved(false),
      () => warnUnsaved(true),
    ),
  log: writeLog,
  beat: playBeat,
  view: ({ frame }) => showFrame(frame),
  wake: ({ after, countdown, message }) => clock.set(after, countdown, () => send(message)),
  results: showResults,
  guide: showGuide,
  games: showGames,
  download,
  share: showLink,
  notice: ({ text }) => dialogs.notify(text),
};
