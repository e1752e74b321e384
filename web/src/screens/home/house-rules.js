// The house rules: their form, and the sets of them that are saved under a name.

import { data } from "../../data.js";
import { find, icon, make, onClick } from "../../dom.js";
import { ask } from "../../effect-queue.js";
import * as ruleSets from "../../storage/rule-sets.js";
import { canStart } from "../../storage/seating.js";
import { change, settings, standardRules } from "../../storage/settings.js";
import { deletedRow } from "../../widgets/deleted-row.js";
import * as dialogs from "../../widgets/dialogs.js";
import { field, menu } from "../../widgets/fields.js";
import { words } from "../../words.js";

const page = document.documentElement;
const list = find("#saved-rules");
const nameBox = find("#save-rules input", HTMLInputElement);

/** @param {string[]} sentences */
function tell(sentences = []) {
  const all = [...sentences, ...ruleSets.warnings()];
  if (all.length) dialogs.notify(all.join(" "));
}

/** Adds the rows that are missing. A deleted set's row stays, so that it can be brought back. */
function showSaved() {
  const rows = /** @type {HTMLElement[]} */ ([...list.children]);
  const isShown = (/** @type {RuleSet} */ { name }) => rows.some((r) => r.dataset.name === name);
  const missing = ruleSets.saved().filter((set) => !isShown(set));
  list.append(...missing.map(savedRow));
}

/**
 * @param {RuleSet} set
 * @returns {HTMLElement}
 */
function savedRow({ name, values }) {
  /** @type {(key: string, child: Node | string, onclick: () => unknown) => Node} */
  const button = (key, child, onclick) =>
    make("button", { type: "button", ariaLabel: words(key, { name }), onclick }, child);
  const use = () => {
    tell(ruleSets.adopt(values));
    showSaved();
  };
  const undo = () => savedRow({ name: ruleSets.add({ name, values }), values });
  const remove = () => {
    ruleSets.store(ruleSets.saved().filter((set) => set.name !== name));
    tell();
    deletedRow(row, words("house.deleted", { name }), undo, words("house.undelete", { name }));
  };
  const row = make(
    "li",
    { className: "row" },
    button("house.use", make("bdi", {}, name), use),
    button("house.share", icon("send"), () => ask({ type: "share_rules", name, values })),
    button("house.delete", icon("cross"), remove),
  );
  row.dataset.name = name;
  return row;
}

function openHouseRules() {
  const inLobby = page.dataset.screen === "lobby";
  const sections = Object.entries(data.form.houseRules).flatMap(([section, names]) => [
    make("h3", {}, words(`house.${section}`)),
    ...names
      .filter((name) => !(inLobby && data.form.lobbysOwn.includes(name)))
      .map((name) => field(name, name === "starter" ? menu(name, undefined, canStart) : undefined)),
  ]);
  find("#switches").replaceChildren(...sections);
  list.replaceChildren();
  showSaved();
  dialogs.open("#house");
}

/** @param {Effects["rules"]} rules Those in a link. */
export function offerRules({ name, values, lines }) {
  find("#offered h3").textContent = name;
  find("#offered ul").replaceChildren(...lines.map((line) => make("li", {}, line)));
  find("#accept-rules").onclick = () => {
    const told = ruleSets.adopt(values);
    ruleSets.add({ name: name || words("house"), values });
    if (page.dataset.screen === "game") told.push(words("house.next_game"));
    showSaved();
    dialogs.close("#offered");
    tell(told);
  };
  dialogs.open("#offered");
}

function reset() {
  const standard = standardRules(settings.preset);
  const before = Object.fromEntries(Object.keys(standard).map((name) => [name, settings[name]]));
  if (JSON.stringify(before) === JSON.stringify(standard)) return;
  change(standard);
  dialogs.offerUndo(words("house.was_reset"), () => change(before));
}

nameBox.maxLength = data.form.nameLength;
find("#save-rules").addEventListener("submit", (event) => {
  event.preventDefault();
  const name = nameBox.value.trim();
  const values = ruleSets.rulesIn(settings);
  const namesake = ruleSets.saved().find((set) => set.name === name);
  if (!name) return tell([words("house.unnamed")]);
  if (namesake && !ruleSets.areSame(values, namesake.values)) return tell([words("house.taken")]);
  // The name stays in its box, so that saving twice is the same as saving once.
  ruleSets.add({ name, values });
  tell();
  showSaved();
});
onClick("[data-house]", openHouseRules);
onClick("#reset-house", reset);
