// A lobby's rules: in a line, and in the dialog where the host changes them.

import { find, make, onClick } from "../../dom.js";
import { ask } from "../../effect-queue.js";
import { presets } from "../../screens/home/setup.js";
import { change } from "../../storage/settings.js";
import * as dialogs from "../../widgets/dialogs.js";
import { field } from "../../widgets/fields.js";
import { onlyChanges } from "../../widgets/only-changes.js";

const locked = find("#locked", HTMLInputElement);
const teams = find("#teams", HTMLInputElement);
const board = make("select", { name: "board" });
const addComputer = find("#add-computer");

/** @param {Lobby} lobby */
export function showRules(lobby) {
  find("#open-rules span").textContent = lobby.title;
  find("#open-rules small").textContent = lobby.length[0];
  showLines([...lobby.rules, ...lobby.length]);
  find("#lobby-fields").hidden = !(lobby.hosting && lobby.ownRules);
  find("#own-rules").hidden = !lobby.hosting || lobby.ownRules;
  showBoards(lobby.board.options);
  board.value = `${lobby.board.value}`;
  locked.checked = lobby.locked;
  teams.checked = lobby.teams;
  const button = lobby.addComputer;
  addComputer.hidden = !button;
  addComputer.textContent = button?.label ?? "";
  addComputer.onclick = () => button && ask(button.message);
}

const showLines = onlyChanges((/** @type {string[]} */ lines) =>
  find("#room-rules ul").replaceChildren(...lines.map((line) => make("li", {}, line))),
);

const showBoards = onlyChanges((/** @type {BoardMenu["options"]} */ options) =>
  board.replaceChildren(...options.map(([setting, name]) => new Option(name, `${setting}`))),
);

find("#lobby-fields").prepend(
  presets(),
  field("board", board),
  field("online_timer"),
  field("hints"),
  field("watchers"),
);
board.addEventListener("change", () => change({ board: Number(board.value) }));
locked.addEventListener("change", () => ask({ type: "lock", locked: locked.checked }));
teams.addEventListener("change", () => ask({ type: "set_teams", teams: teams.checked }));
onClick("#own-rules", () => ask({ type: "use_own_rules" }));
onClick("#open-rules", () => dialogs.open("room-rules"));
