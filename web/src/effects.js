// What the page does for each effect that Python asks for.

import * as board from "./board/board.js";
import * as address from "./device/address.js";
import * as sound from "./device/sound.js";
import { send, sendNow, skippable } from "./effect-queue.js";
import { animate } from "./screens/game/beats.js";
import { showDescription } from "./screens/game/board-description.js";
import { stopWaitingForHint } from "./screens/game/controls.js";
import { clearFrame, showFrame } from "./screens/game/frames.js";
import { writeLog } from "./screens/game/log.js";
import { showProgress } from "./screens/game/long-game.js";
import { chooseSeats } from "./screens/game/play-on.js";
import { showResults, showScore } from "./screens/game/results.js";
import { openReview, showReview, showReviewing } from "./screens/game/review.js";
import { showGuide } from "./screens/guide.js";
import { download, restoreBackup } from "./screens/home/game-files.js";
import { bridge, offerRoom, startUnseen } from "./screens/home/going-online.js";
import { offerRules } from "./screens/home/house-rules.js";
import { showPuzzles } from "./screens/home/learning.js";
import { addGames, offerLatest, resume, showGames } from "./screens/home/my-games.js";
import { showSeating } from "./screens/home/preview.js";
import { showStatistics } from "./screens/home/statistics.js";
import { enter } from "./screens/navigation.js";
import { askWhatToKeep, keepOffline } from "./screens/offline.js";
import { rateOn } from "./screens/rating.js";
import { showLink } from "./screens/share-link.js";
import { showTrends } from "./screens/trends.js";
import * as clock from "./state/clock.js";
import { screen, setScreen } from "./state/screen.js";
import * as bookmark from "./storage/bookmark.js";
import * as currentGame from "./storage/current-game.js";
import * as savedGames from "./storage/saved-games.js";
import * as saving from "./storage/saving.js";
import * as solvedPuzzles from "./storage/solved-puzzles.js";
import { local } from "./storage/web-storage.js";
import { words } from "./text/words.js";
import * as dialogs from "./widgets/dialogs.js";
import { notify } from "./widgets/notice.js";

/**
 * @import {Handlers, QueueEffect} from "./effect-queue.js"
 * @import {roomEffects} from "./online/bridge.js"
 */

/** @type {Omit<Handlers, QueueEffect | keyof typeof roomEffects>} So none can be forgotten. */
export const effects = {
  home() {
    enter("home");
    saving.clearStatus();
    address.show("");
    currentGame.clear();
    showSeating();
    offerLatest();
    offerRoom();
    askWhatToKeep();
  },
  table(table) {
    enter(table.screen);
    board.setTable(table);
    askWhatToKeep();
  },
  lesson() {
    clock.cancel();
    setScreen({ isLesson: true });
    local.save("learned", "yes");
    currentGame.clear();
  },
  puzzle() {
    dialogs.close("review", "statistics");
    setScreen({ isLesson: true, isPuzzle: true });
  },
  solved({ id }) {
    solvedPuzzles.add(id);
    sound.play("finished");
  },
  lobby() {
    enter("lobby");
    showSeating();
    currentGame.clear();
  },
  async online({ fragment }) {
    setScreen({ isOnline: !screen.isPuzzle }); // A room waits behind a puzzle, unseen.
    address.show(fragment);
    (await bridge())?.start();
  },
  start_bridge: () => startUnseen(),
  pass_on: async (reply) => (await bridge())?.forwardReply(reply),
  address: ({ fragment }) => address.show(fragment ?? undefined),
  bookmark: ({ place }) => bookmark.save(place),
  mark_playing({ key }) {
    address.show("");
    currentGame.save(key);
  },
  async save_game({ game }) {
    clock.reset();
    if ((await saving.saveGame(game)) !== "behind") return true;
    saving.clearStatus();
    clearFrame();
    resume(game.key).then(() => notify(words("storage-behind"), true));
    return false;
  },
  look_up_games: async ({ ids, message }) =>
    sendNow({ ...message, saved: await saving.findGames(ids) }),
  save_games: addGames,
  save_summaries: ({ games }) => savedGames.saveSummaries(games).catch(() => {}),
  save_ratings: ({ key, ratings }) => savedGames.saveRatings(key, ratings).catch(() => {}),
  rate_on: rateOn,
  restore: restoreBackup,
  keep_offline: keepOffline,
  progress: showProgress,
  stop_waiting() {
    dialogs.close("guide", "statistics", "review");
    stopWaitingForHint();
  },
  log: writeLog,
  animate: skippable(animate),
  view: ({ frame }) => showFrame(frame),
  set_timer: (timer) => clock.set(timer, () => send(timer.message)),
  cancel_timer: clock.cancel,
  results: showResults,
  score: showScore,
  choose_seats: chooseSeats,
  guide: showGuide,
  games: showGames,
  download,
  share: showLink,
  board_description: showDescription,
  reviewing: showReviewing,
  review: showReview,
  open_review: openReview,
  statistics: showStatistics,
  trends: showTrends,
  puzzles: showPuzzles,
  rules: offerRules,
  notice: ({ text, brief }) => notify(text, brief),
};
