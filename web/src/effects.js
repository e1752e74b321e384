// What the page does for each effect that Python asks for.

import * as board from "./board/board.js";
import * as address from "./device/address.js";
import { send } from "./effect-queue.js";
import { hint } from "./screens/game/controls.js";
import { writeLog } from "./screens/game/log.js";
import { showProgress } from "./screens/game/long-game.js";
import { clearFrame, playBeat, showFrame } from "./screens/game/panel.js";
import { hideResults, showGuide, showResults, showSurvey } from "./screens/game/results.js";
import { openReview, showReview, showReviewing } from "./screens/game/review.js";
import { stayAwake } from "./screens/game/turn-alert.js";
import { bridge } from "./screens/home/going-online.js";
import { offerRules } from "./screens/home/house-rules.js";
import {
  download,
  offerLatest,
  refresh,
  resume,
  showGames,
  showLink,
} from "./screens/home/my-games.js";
import { showSeating } from "./screens/home/setup.js";
import { showStatistics } from "./screens/home/statistics.js";
import * as clock from "./state/clock.js";
import { restore } from "./storage/backup.js";
import * as bookmark from "./storage/bookmark.js";
import * as saves from "./storage/saved-games.js";
import { keep, lookUp, saveGame, warn } from "./storage/saving.js";
import { local } from "./storage/web-storage.js";
import * as dialogs from "./widgets/dialogs.js";
import { words } from "./words.js";

const page = document.documentElement;

/** @param {string} screen */
function enter(screen) {
  // A game that is only being laid out again keeps its timer. Any other sets or ends its own.
  if (screen !== "game") clock.cancel();
  clearFrame();
  hideResults();
  bookmark.clear();
  page.dataset.screen = screen;
  page.removeAttribute("data-online");
  page.removeAttribute("data-lesson");
  stayAwake(screen === "game" || screen === "lobby");
  if (screen === "home") return;
  for (const dialog of ["#games", "#long-game"]) dialogs.close(dialog);
  dialogs.dismiss();
  address.guard();
}

/** @type {Partial<import("./effect-queue.js").Handlers>} */
export const effects = {
  home() {
    enter("home");
    warn("");
    address.show("");
    saves.remember("");
    showSeating();
    offerLatest();
  },
  table(table) {
    enter(table.screen);
    board.setTable(table);
  },
  lesson() {
    clock.cancel();
    page.setAttribute("data-lesson", "");
    local.set("learned", "yes");
    saves.remember("");
  },
  lobby() {
    enter("lobby");
    showSeating();
    saves.remember("");
  },
  async online({ fragment }) {
    page.setAttribute("data-online", "");
    address.show(fragment);
    (await bridge())?.start();
  },
  pass_on: async (reply) => (await bridge())?.passOn(reply),
  address: ({ fragment }) => address.show(fragment ?? undefined),
  bookmark: bookmark.set,
  remember({ key }) {
    address.show("");
    saves.remember(key);
  },
  async save({ game }) {
    clock.reset();
    if ((await saveGame(game)) !== "behind") return true;
    warn("");
    clearFrame();
    resume(game.key).then(() => dialogs.notify(words("storage.behind"), true));
    return false;
  },
  look_up: lookUp,
  async keep(additions) {
    const isWhole = await keep(additions);
    refresh();
    offerLatest();
    return isWhole;
  },
  summaries: (renewed) => saves.renew(renewed).catch(() => {}),
  restore,
  progress: showProgress,
  stop_waiting() {
    for (const dialog of ["#guide", "#statistics", "#review"]) dialogs.close(dialog);
    hint.ariaBusy = null;
  },
  log: writeLog,
  beat: playBeat,
  view: ({ frame }) => showFrame(frame),
  wake: (wake) => clock.set(wake, () => send(wake.message)),
  rest: clock.cancel,
  results: showResults,
  guide: showGuide,
  games: showGames,
  download,
  share: showLink,
  again: ({ message }) => void send(message),
  survey: showSurvey,
  reviewing: showReviewing,
  review: showReview,
  open_review: openReview,
  statistics: showStatistics,
  rules: offerRules,
  notice: ({ text, brief }) => dialogs.notify(text, brief),
};
