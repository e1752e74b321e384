// The house rules: their form, and the sets of them that are saved under a name.

import * as address from "../address.js";
import { data } from "../data.js";
import { ask } from "../director.js";
import { find, icon, make, onClick } from "../dom.js";
import { adopt, restorePreset, seated, settings } from "../settings.js";
import { local } from "../storage.js";
import { words } from "../words.js";
import * as dialogs from "./dialogs.js";
import { field, menu } from "./fields.js";

const VERSION = 1;

const nameBox = find("#save-rules input", HTMLInputElement);

/** @typedef {{name: string, values: Settings}} Saved */

/** @returns {Saved[]} */
function saved() {
  const { sets } = local.object("rules");
  return Array.isArray(sets) ? sets.filter((set) => typeof set?.name === "string") : [];
}

/** @param {Saved[]} sets */
function store(sets) {
  const failed = local.set("rules", JSON.stringify({ version: VERSION, sets })) === null;
  if (failed) dialogs.notify(words("storage.failed"));
  showSaved();
}

/**
 * Returns false, and keeps the old ones, if other rules have the name.
 * @param {Saved} set
 */
function add(set) {
  const namesake = saved().find(({ name }) => name === set.name);
  if (!namesake) store([...saved(), set]);
  return !namesake || data.form.saved.every((key) => namesake.values?.[key] === set.values[key]);
}

function showSaved() {
  const rows = saved().map(({ name, values }) => {
    /** @type {(key: string, child: Node | string, onclick: () => unknown) => Node} */
    const button = (key, child, onclick) =>
      make("button", { type: "button", ariaLabel: words(key, { name }), onclick }, child);
    const remove = () => {
      store(saved().filter((set) => set.name !== name));
      nameBox.focus();
    };
    const confirm = () => {
      const keep = make("button", { type: "button", onclick: showSaved }, words("cancel"));
      row.replaceChildren(keep, button("house.delete", words("house.delete", { name }), remove));
      keep.focus();
    };
    const row = make(
      "li",
      { className: "row" },
      button("house.use", make("bdi", {}, name), () => adopt(values)),
      button("house.share", icon("send"), () => ask({ type: "share_rules", name, values })),
      button("house.delete", icon("cross"), confirm),
    );
    return row;
  });
  find("#saved-rules").replaceChildren(...rows);
}

function openHouseRules() {
  const inLobby = document.documentElement.dataset.screen === "lobby";
  /** @param {Value} option Only a colour that is playing can start. */
  const canStart = (option) =>
    seated().includes(`${option}`) || !data.board.homes.some(({ colour }) => colour === option);
  const sections = Object.entries(data.form.houseRules).flatMap(([section, names]) => [
    make("h3", {}, words(`house.${section}`)),
    ...names
      .filter((name) => !(inLobby && data.form.lobbysOwn.includes(name)))
      .map((name) => field(name, name === "starter" ? menu(name, undefined, canStart) : undefined)),
  ]);
  find("#switches").replaceChildren(...sections);
  showSaved();
  dialogs.open("#house");
}

/** @param {Effects["rules"]} rules Those in a link. */
export function offerRules({ name, values, lines }) {
  find("#offered h3").textContent = name;
  find("#offered ul").replaceChildren(...lines.map((line) => make("li", {}, line)));
  find("#accept-rules").onclick = () => {
    const base = name || words("house");
    for (let copy = 1; !add({ name: copy > 1 ? `${base} ${copy}` : base, values }); ) copy += 1;
    adopt(values);
  };
  address.restore();
  dialogs.open("#offered");
}

nameBox.maxLength = data.form.nameLength;
find("#save-rules").addEventListener("submit", (event) => {
  event.preventDefault();
  const name = nameBox.value.trim();
  const values = Object.fromEntries(data.form.saved.map((key) => [key, settings[key]]));
  if (!name) dialogs.notify(words("house.unnamed"));
  else if (add({ name, values })) nameBox.value = "";
  else dialogs.notify(words("house.taken"));
});
onClick("[data-house]", openHouseRules);
onClick("#reset-house", restorePreset);
