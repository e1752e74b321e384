// My games: the list of saved games, and the ways in and out for them.

import { badge } from "../../board/palette.js";
import { data } from "../../data.js";
import { linkTo } from "../../device/address.js";
import { find, make, onClick } from "../../dom.js";
import { ask, interrupt } from "../../effect-queue.js";
import { backUp } from "../../storage/backup.js";
import * as saves from "../../storage/saved-games.js";
import { codeOf } from "../../storage/saved-rooms.js";
import { settings } from "../../storage/settings.js";
import { local } from "../../storage/web-storage.js";
import { deletedRow } from "../../widgets/deleted-row.js";
import * as dialogs from "../../widgets/dialogs.js";
import { copy, share } from "../../widgets/sharing.js";
import { say, words } from "../../words.js";

const PAGE = 20;

const list = find("#games .content");
const picker = find("#import-file", HTMLInputElement);
const link = find("#sharing input", HTMLInputElement);

/**
 * Opens a saved game to play on.
 * @param {string} key
 */
export async function resume(key) {
  const game = await stored(saves.take(key));
  if (typeof game === "object") return interrupt({ type: "resume", ...game, room: codeOf(key) });
  await interrupt({ type: "leave" });
  dialogs.notify(game);
}

/**
 * A stored game, or the sentence that says why there is none.
 * @param {Promise<StoredGame | undefined>} reading
 */
const stored = (reading) =>
  reading.then(
    (game) => game ?? words("games.gone"),
    () => words("storage.unread"),
  );

/** Offers the latest unfinished game on the first screen. */
export async function offerLatest() {
  const games = await saves.list().catch(() => []);
  const latest = games.find((game) => !game.finished);
  find("#learn").hidden = games.length > 0 || Boolean(local.get("learned"));
  find("#continue").hidden = !latest;
  find("#continue").onclick = () => latest && resume(latest.key);
}

/** @param {Effects["games"]} games */
export function showGames({ rows }) {
  list.replaceChildren(rows.length ? make("ul") : make("p", {}, words("games.none")));
  const more = button("games.more", () => {
    list.firstElementChild?.append(...rows.splice(0, PAGE).map(gameRow));
    more.hidden = !rows.length;
  });
  list.append(more);
  more.click();
}

/** @param {Effects["download"]} file */
export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Effects["share"]} link */
export function showLink({ fragment, about }) {
  say(find("#sharing h2"), `share.${about}`);
  say(find("#sharing p"), `share.${about}.about`);
  link.ariaLabel = words(`share.${about}.link`);
  link.value = linkTo(fragment);
  find("#send-link").hidden = !navigator.share;
  dialogs.open("#sharing");
}

/**
 * @param {string} key A phrase's key.
 * @param {() => unknown} onclick
 */
const button = (key, onclick) => make("button", { type: "button", onclick }, words(key));

/** Brings the list up to date, if it is on show. */
export async function refresh() {
  if (!list.closest("dialog")?.open) return;
  const games = await saves.list(saves.isOutdated).catch(() => undefined);
  if (games) ask({ type: "games", games });
  else list.replaceChildren(make("p", {}, words("storage.unread")));
}

/** @param {GameRow} row */
function gameRow({ key, title, rules, started, seats, finished }) {
  /**
   * @param {typeof ask} deliver
   * @param {string} type
   */
  const withRecord = (deliver, type) => async () => {
    const game = await stored(saves.read(key));
    return typeof game === "object" ? deliver({ type, ...game }) : dialogs.notify(game);
  };
  const cannot = () => void dialogs.notify(words("storage.blocked"));
  /** @param {StoredGame} game */
  const undo = (game) =>
    saves.write(game, undefined).then(() => {
      offerLatest();
      return row;
    }, cannot);
  const remove = async () => {
    const game = await saves.remove(key).catch(cannot);
    if (game) deletedRow(row, words("games.deleted", { title }), () => undo(game), words("undo"));
    offerLatest();
  };
  const buttons = [
    finished
      ? button("games.replay", withRecord(interrupt, "replay"))
      : button("games.continue", () => resume(key)),
    button("games.share", withRecord(ask, "share")),
    button("games.export", withRecord(ask, "export")),
    button("games.delete", remove),
  ];
  buttons[0].className = "light";
  const actions = make("div", { className: "row" }, ...buttons);

  const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  const date = started ? new Date(started).toLocaleString(`${settings.language}`, style) : "";
  const players = seats.map(({ colour, name }) => make("bdi", {}, badge(colour), name));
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

/**
 * A file's bytes in base64, which leaves Python to work out its encoding.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(",")[1] ?? "");
    reader.onerror = reject;
    // Python refuses a huge file by its size alone.
    reader.readAsDataURL(file.size > data.maxFileBytes ? new Blob() : file);
  });
}

onClick("#open-games", () => {
  list.replaceChildren(make("p", {}, words("loading")));
  dialogs.open("#games");
  refresh();
});
onClick("#import, #restore", () => picker.click());
onClick("#back-up", backUp);
picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (!file) return;
  await base64(file).then(
    (bytes) => interrupt({ type: "import", file: bytes, size: file.size }),
    () => dialogs.notify(words("games.unreadable")),
  );
  picker.value = "";
});

onClick("#copy-link", () => copy(link));
onClick("#send-link", () => share({ url: link.value }));
