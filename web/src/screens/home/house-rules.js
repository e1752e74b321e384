// The house rules: their form, and the sets of them that are saved under a name.

import { data } from "../../data.js";
import { find, icon, make, onClick } from "../../dom.js";
import { ask } from "../../effect-queue.js";
import { screen } from "../../state/screen.js";
import * as ruleSets from "../../storage/rule-sets.js";
import { canStart } from "../../storage/seating.js";
import { boardWith, change, settings, standardRules } from "../../storage/settings.js";
import { words } from "../../text/words.js";
import { deletedRow } from "../../widgets/deleted-row.js";
import * as dialogs from "../../widgets/dialogs.js";
import { field, menu } from "../../widgets/fields.js";
import { notify, offerUndo } from "../../widgets/notice.js";
import { endlessWarning } from "./length.js";

const list = find("#saved-rules");
const nameBox = find("#save-rules input", HTMLInputElement);

/** @type {Map<HTMLElement, string>} The name in each row of the list that is not deleted. */
const rows = new Map();

/** @param {string[]} sentences */
function tell(sentences = []) {
  const all = [...sentences, ...ruleSets.warnings()];
  if (all.length) notify(all.join(" "));
}

/** Adds the rows that are missing. A deleted set's row stays, so that it can be brought back. */
function showSaved() {
  const shown = [...rows.values()];
  const missing = ruleSets.list().filter(({ name }) => !shown.includes(name));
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
    tell(ruleSets.apply(values));
    showSaved();
  };
  const undo = () => savedRow({ name: ruleSets.add({ name, values }), values });
  const remove = () => {
    ruleSets.remove(name);
    rows.delete(row);
    tell();
    deletedRow(row, words("house-deleted", { name }), undo, words("house-undelete", { name }));
  };
  const row = make(
    "li",
    { className: "row" },
    button("house-use", make("bdi", {}, name), use),
    button("house-share", icon("send"), () => ask({ type: "share_rules", name, values })),
    button("house-delete", icon("cross"), remove),
  );
  rows.set(row, name);
  return row;
}

/** @type {Record<string, (option: Value) => Value>} What an option comes to at this table. */
const INSTEAD = {
  starter: (starter) => (canStart(starter) ? starter : data.form.fields.starter.default),
  board: boardWith,
};

function openHouseRules() {
  const inLobby = screen.name === "lobby";
  const sections = Object.entries(data.form.houseRules).flatMap(([section, names]) => [
    make("h3", {}, words(`house-${section}`)),
    ...names
      .filter((name) => !(inLobby && data.form.lobbysOwn.includes(name)))
      .map((name) =>
        field(name, name in INSTEAD ? menu(name, { instead: INSTEAD[name] }) : undefined),
      ),
  ]);
  find("#switches").replaceChildren(...(inLobby ? [] : [endlessWarning()]), ...sections);
  rows.clear();
  list.replaceChildren();
  showSaved();
  dialogs.open("house");
}

/** @param {Effects["rules"]} rules Those in a link. */
export function offerRules({ name, values, lines }) {
  find("#offered h3").textContent = name;
  find("#offered ul").replaceChildren(...lines.map((line) => make("li", {}, line)));
  find("#accept-rules").onclick = () => {
    const notes = ruleSets.apply(values);
    ruleSets.add({ name: name || words("house"), values });
    if (screen.name === "game") notes.push(words("house-next-game"));
    showSaved();
    dialogs.close("offered");
    tell(notes);
  };
  dialogs.open("offered");
}

function reset() {
  const standard = standardRules(settings.preset);
  const before = Object.fromEntries(Object.keys(standard).map((name) => [name, settings[name]]));
  if (JSON.stringify(before) === JSON.stringify(standard)) return;
  change(standard);
  offerUndo(words("house-was-reset"), () => change(before));
}

nameBox.maxLength = data.form.nameLength;
find("#save-rules").addEventListener("submit", (event) => {
  event.preventDefault();
  const name = nameBox.value.trim();
  const values = ruleSets.rulesIn(settings);
  const namesake = ruleSets.list().find((set) => set.name === name);
  if (!name) return tell([words("house-unnamed")]);
  if (namesake && !ruleSets.areSame(values, namesake.values)) return tell([words("house-taken")]);
  // The name stays in its box, so that saving twice is the same as saving once.
  ruleSets.add({ name, values });
  tell();
  showSaved();
});
onClick("[data-house]", openHouseRules);
onClick("#reset-house", reset);
