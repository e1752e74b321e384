// My games: the list of saved games.

import { badge } from "../../board/palette.js";
import { find, make, onClick } from "../../dom.js";
import { ask, interrupt } from "../../effect-queue.js";
import { isOpen } from "../../state/open-dialogs.js";
import { mayBeCleared } from "../../storage/persistence.js";
import * as savedGames from "../../storage/saved-games.js";
import { codeOf } from "../../storage/saved-rooms.js";
import { saveGames } from "../../storage/saving.js";
import { local } from "../../storage/web-storage.js";
import { words } from "../../text/words.js";
import { deletedRow } from "../../widgets/deleted-row.js";
import * as dialogs from "../../widgets/dialogs.js";
import { notify } from "../../widgets/notice.js";
import { offer } from "./offers.js";

const PAGE = 20;

const list = find("#games .content");
let isAtRisk = false;

/**
 * Opens a saved game to play on.
 * @param {string} key
 */
export async function resume(key) {
  const game = await gameOrReason(savedGames.readToPlay(key));
  if (typeof game === "object") return interrupt({ type: "resume", game, room: codeOf(key) });
  await interrupt({ type: "leave" });
  notify(game);
}

/**
 * A saved game, or the sentence that says why there is none.
 * @param {Promise<SavedGame | undefined>} reading
 */
const gameOrReason = (reading) =>
  reading.then(
    (game) => game ?? words("games-gone"),
    () => words("storage-unread"),
  );

/** Offers the latest unfinished game on the first screen. */
export async function offerLatest() {
  const games = await savedGames.list().catch(() => []);
  const latest = games.find((game) => !game.finished);
  find("#open-learning").classList.toggle("new", !games.length && !local.read("learned"));
  offer("continue", Boolean(latest));
  find("#continue").onclick = () => latest && resume(latest.key);
}

/** @param {Effects["games"]} games */
export function showGames({ rows }) {
  const items = make("ul");
  const more = button("games-more", showMore);
  function showMore() {
    items.append(...rows.splice(0, PAGE).map(gameRow));
    more.hidden = !rows.length;
  }
  list.replaceChildren(rows.length ? items : make("p", {}, words("games-none")), more);
  if (rows.length && isAtRisk) list.prepend(make("p", { className: "small" }, words("games-risk")));
  showMore();
}

/**
 * @param {Effects["save_games"]} additions
 * @returns {Promise<boolean>} Whether all of them were saved.
 */
export async function addGames({ games, done, failed }) {
  const areAllSaved = await saveGames(games);
  if (!areAllSaved) notify(failed);
  else if (done) notify(done, true);
  refresh();
  offerLatest();
  return areAllSaved;
}

/**
 * @param {string} key A phrase's key.
 * @param {() => unknown} onclick
 */
const button = (key, onclick) => make("button", { type: "button", onclick }, words(key));

/** Brings the list up to date, if it is on show. */
async function refresh() {
  if (!isOpen("games")) return;
  isAtRisk = await mayBeCleared();
  const games = await savedGames.list(savedGames.isOutdated).catch(() => undefined);
  if (games) ask({ type: "list_games", games });
  else list.replaceChildren(make("p", {}, words("storage-unread")));
}

/** @param {GameRow} row */
function gameRow({ key, title, rules, started, seats, finished }) {
  /**
   * @param {typeof ask} deliver
   * @param {"replay" | "share" | "export"} type
   */
  const withRecord = (deliver, type) => async () => {
    const game = await gameOrReason(savedGames.read(key));
    return typeof game === "object" ? deliver({ type, game }) : notify(game);
  };
  const dateOf = (/** @type {Date} */ date) =>
    words("games-date", {
      day: date.getDate(),
      month: date.getMonth() + 1,
      year: `${date.getFullYear()}`,
      time: date.toLocaleTimeString(undefined, { timeStyle: "short" }),
    });

  const sayBlocked = () => void notify(words("storage-blocked"));
  /** @param {SavedGame} game */
  const undo = (game) =>
    savedGames.saveOver(game, undefined).then(() => {
      offerLatest();
      return row;
    }, sayBlocked);
  const remove = async () => {
    const game = await savedGames.remove(key).catch(sayBlocked);
    if (game) deletedRow(row, words("games-deleted", { title }), () => undo(game), words("undo"));
    offerLatest();
  };
  const buttons = [
    finished
      ? button("games-replay", withRecord(interrupt, "replay"))
      : button("games-continue", () => resume(key)),
    button("games-share", withRecord(ask, "share")),
    button("games-export", withRecord(ask, "export")),
    button("games-delete", remove),
  ];
  buttons[0].className = finished ? "light" : "primary";
  const actions = make("div", { className: "row" }, ...buttons);

  const date = started ? dateOf(new Date(started)) : "";
  const players = seats.map(({ colour, name }) =>
    make("span", {}, badge(colour), make("bdi", {}, name)),
  );
  /** @type {HTMLElement} */
  const row = make(
    "li",
    {},
    make("h3", {}, title),
    make("p", { className: "small" }, `${date} · ${rules}`),
    make("p", { className: "players" }, ...players),
    actions,
  );
  return row;
}

onClick("#open-games", () => {
  list.replaceChildren(make("p", {}, words("loading")));
  dialogs.open("games");
  refresh();
});
