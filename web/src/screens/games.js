// My games: the list of saved games, and the ways in and out for them.

import { linkTo } from "../address.js";
import { badge } from "../board/palette.js";
import { data } from "../data.js";
import { ask, interrupt } from "../director.js";
import { find, make, onClick } from "../dom.js";
import { codeOf } from "../rooms.js";
import * as saves from "../saves.js";
import { settings } from "../settings.js";
import { copy, share } from "../sharing.js";
import { local } from "../storage.js";
import { say, words } from "../words.js";
import * as dialogs from "./dialogs.js";

const PAGE = 20;

const list = find("#games .content");
const picker = find("#import-file", HTMLInputElement);
const link = find("#sharing input", HTMLInputElement);

/**
 * Opens a saved game to play on.
 * @param {string} key
 */
export async function resume(key) {
  const text = await saves.take(key).catch(() => undefined);
  if (text !== undefined) return interrupt({ type: "resume", key, text, room: codeOf(key) });
  await interrupt({ type: "leave" });
  dialogs.notify(words("games.gone"));
}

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

async function refresh() {
  ask({ type: "games", games: await saves.list().catch(() => []) });
}

/** @param {GameRow} row */
function gameRow({ key, title, rules, started, seats, finished }) {
  /**
   * @param {typeof ask} deliver
   * @param {string} type
   */
  const withRecord = (deliver, type) => async () =>
    deliver({ type, text: (await saves.read(key).catch(() => "")) ?? "" });
  const remove = async () => {
    await saves.remove(key).catch(() => dialogs.notify(words("storage.failed")));
    await Promise.all([refresh(), offerLatest()]);
  };
  const actions = make("div", { className: "row" });
  /** @returns {void} */
  const confirm = () =>
    actions.replaceChildren(
      make("p", {}, words("games.delete.sure")),
      button("games.delete.no", () => actions.replaceChildren(...usual)),
      button("games.delete", remove),
    );
  const usual = [
    finished
      ? button("games.replay", withRecord(interrupt, "replay"))
      : button("games.continue", () => resume(key)),
    button("games.share", withRecord(ask, "share")),
    button("games.export", withRecord(ask, "export")),
    button("games.delete", confirm),
  ];
  usual[0].className = "light";
  actions.append(...usual);

  const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  const date = started ? new Date(started).toLocaleString(`${settings.language}`, style) : "";
  const players = seats.map(({ colour, name }) => make("bdi", {}, badge(colour), name));
  return make(
    "li",
    {},
    make("h3", {}, title),
    make("p", { className: "small" }, `${date} · ${rules}`),
    make("p", { className: "players" }, ...players),
    actions,
  );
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
    // One byte past the limit is enough to be refused, however large the file.
    reader.readAsDataURL(file.slice(0, data.maxFileBytes + 1));
  });
}

onClick("#open-games", () => {
  list.replaceChildren(make("p", {}, words("loading")));
  dialogs.open("#games");
  refresh();
});
onClick("#import", () => picker.click());
picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (!file) return;
  await base64(file).then(
    (bytes) => interrupt({ type: "import", file: bytes }),
    () => dialogs.notify(words("games.unreadable")),
  );
  picker.value = "";
});

onClick("#copy-link", () => copy(link));
onClick("#send-link", () => share({ url: link.value }));
