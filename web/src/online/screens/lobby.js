// The lobby: the invitation, the seats, and the rules.

import { badge } from "../../board/palette.js";
import { find, findAll, icon, make, onClick } from "../../dom.js";
import { ask } from "../../effect-queue.js";
import { showSeating } from "../../screens/home/preview.js";
import { presets } from "../../screens/home/setup.js";
import { screen } from "../../state/screen.js";
import { change } from "../../storage/settings.js";
import * as dialogs from "../../widgets/dialogs.js";
import { field, textBox } from "../../widgets/fields.js";
import { onlyChanges } from "../../widgets/only-changes.js";
import { askFirst, withdrawQuestion } from "../../widgets/question.js";
import { showCompanions } from "./companions.js";
import { linkControls } from "./link-sharing.js";

const showLink = linkControls("#invitation");
const locked = find("#locked", HTMLInputElement);
const teams = find("#teams", HTMLInputElement);
const board = make("select", { name: "board" });
const hints = field("hints");
const length = make("p");
const addComputer = make("button", { type: "button" });

/** @type {Map<HTMLSelectElement, string>} What Python says that each seat's menu is set to. */
const menus = new Map();
let isQrShown = false;
/** @type {Question | null} */
let beforeStart = null;

/** @param {Lobby | null} lobby */
export function showLobby(lobby) {
  find("#lobby .inside").hidden = !lobby;
  find("#begin").hidden = !lobby?.hosting;
  if (beforeStart && !lobby?.beforeStart) withdrawQuestion();
  beforeStart = lobby?.beforeStart ?? null;
  showCompanions(lobby?.companions ?? null);
  if (!lobby) return;
  find("#lobby-name").classList.toggle("asking", lobby.asksName);
  find("#lobby .inside").classList.toggle("guest", !lobby.hosting);
  for (const element of findAll("#lobby .hosts")) element.hidden = !lobby.hosting;
  find("#lobby-fields").hidden = !(lobby.hosting && lobby.ownRules);
  find("#own-rules").hidden = !lobby.hosting || lobby.ownRules;
  find("#begin").className = lobby.alone || beforeStart ? "light" : "primary";
  find("#invitation").hidden = !lobby.invitation;
  if (lobby.invitation) {
    showLink(lobby.invitation);
    find("#invitation .code").textContent = lobby.invitation.code;
  }
  showSeats(lobby.seats);
  showAddComputer(lobby.addComputer);
  showBoards(lobby.board.options);
  board.value = `${lobby.board.value}`;
  hints.hidden = !lobby.offersHints;
  // A choice that Python has refused changes no seat, and has to be put back.
  for (const [select, value] of menus) select.value = value;
  find("#lobby-rules").replaceChildren(...lobby.rules.map((line) => make("li", {}, line)));
  length.textContent = lobby.length.join(" ");
  locked.checked = lobby.locked;
  teams.checked = lobby.teams;
  if (screen.name === "lobby") showSeating(lobby);
}

const showSeats = onlyChanges((/** @type {Lobby["seats"]} */ seats) => {
  menus.clear();
  find("#seats").replaceChildren(...seats.map(seatRow));
});

/** @param {Lobby["addComputer"]} button */
function showAddComputer(button) {
  addComputer.hidden = !button;
  addComputer.textContent = button?.label ?? "";
  addComputer.onclick = () => button && ask(button.message);
}

const showBoards = onlyChanges((/** @type {BoardMenu["options"]} */ options) =>
  board.replaceChildren(...options.map(([setting, name]) => new Option(name, `${setting}`))),
);

/** @param {Lobby["seats"][0]} seat */
function seatRow({ colour, key, name, note, menu, remove }) {
  const who = make("span", {}, make("bdi", {}, name), " ", make("small", {}, note));
  const row = make("li", { className: `speaker ${colour}` }, badge(colour), who);
  if (menu) {
    const options = Object.entries(menu.options).map(([value, text]) => new Option(text, value));
    const select = make("select", { ariaLabel: menu.label }, ...options);
    menus.set(select, menu.message.value);
    select.onchange = () => ask({ ...menu.message, value: select.value });
    row.append(select);
  }
  if (remove && key) {
    const onclick = () => {
      find("#removing h2").textContent = find("#remove").textContent = remove;
      find("#remove").onclick = () => ask({ type: "remove_player", key });
      dialogs.open("removing");
    };
    row.append(make("button", { type: "button", ariaLabel: remove, onclick }, icon("cross")));
  }
  return row;
}

for (const place of findAll("#lobby-name, #menu-name")) {
  place.append(field("name", textBox("name", "room.name.empty")));
}
find("#lobby-fields").prepend(
  presets(),
  field("board", board),
  field("online_timer"),
  hints,
  field("watchers"),
);
find("#seats").after(addComputer);
find("#lobby-rules").after(length);
board.addEventListener("change", () => change({ board: Number(board.value) }));
locked.addEventListener("change", () => ask({ type: "lock", locked: locked.checked }));
teams.addEventListener("change", () => ask({ type: "set_teams", teams: teams.checked }));
onClick("#own-rules", () => ask({ type: "use_own_rules" }));
onClick("#begin", () => {
  const without_awaited = Boolean(beforeStart);
  askFirst(beforeStart, () => ask({ type: "begin", without_awaited }));
});
onClick("#show-qr", () => {
  const picture = find("#invitation .qr");
  isQrShown = !isQrShown;
  picture.hidden = !isQrShown;
  find("#show-qr").ariaExpanded = `${isQrShown}`;
  picture.scrollIntoView({ block: "nearest" });
});
