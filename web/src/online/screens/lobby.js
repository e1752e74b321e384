// The lobby, below its table: one's own name and face, the invitation, and starting the game.

import { linkTo } from "../../device/address.js";
import { find, findAll, onClick } from "../../dom.js";
import { ask } from "../../effect-queue.js";
import { words } from "../../text/words.js";
import * as dialogs from "../../widgets/dialogs.js";
import { faceElement } from "../../widgets/face.js";
import { live, textBox } from "../../widgets/fields.js";
import { askFirst, withdrawQuestion } from "../../widgets/question.js";
import { showCompanions } from "./companions.js";
import { linkControls } from "./link-sharing.js";
import { showRules } from "./lobby-rules.js";
import { openSeat, refreshSeat } from "./lobby-seat.js";

const showLink = linkControls("#inviting");
const link = find("#invitation input", HTMLInputElement);
const name = textBox("name", "setting-name");

/** @type {Question | null} */
let beforeStart = null;

/** @param {Lobby | null} lobby */
export function showLobby(lobby) {
  find("#lobby-options").hidden = !lobby;
  find("#begin").hidden = !lobby?.hosting;
  if (beforeStart && !lobby?.beforeStart) withdrawQuestion();
  beforeStart = lobby?.beforeStart ?? null;
  showCompanions(lobby?.companions ?? null);
  refreshSeat(lobby?.seats ?? []);
  if (!lobby) return dialogs.close("inviting", "room-rules");
  for (const element of findAll(".hosts")) element.hidden = !lobby.hosting;
  find("#begin").className = lobby.alone || beforeStart ? "light" : "primary";
  showOwnSeat(lobby);
  showInvitation(lobby);
  showRules(lobby);
}

/** @param {Lobby} lobby */
function showOwnSeat({ seats, asksName }) {
  const seat = seats.find(({ own }) => own === 0);
  const button = find("#own-face");
  find("#lobby-name").classList.toggle("asking", asksName);
  button.hidden = !seat;
  if (!seat) return;
  button.replaceChildren(faceElement(seat));
  button.onclick = () => openSeat(seat.colour);
}

/** @param {Lobby} lobby */
function showInvitation({ invitation, alone }) {
  find("#invitation").hidden = !invitation;
  if (!invitation) return;
  find("#invitation button").className = alone ? "primary" : "light";
  find("#inviting .code").textContent = invitation.code;
  link.value = linkTo(invitation.fragment);
  showLink(invitation);
}

find("#own-face").after(name);
live(find("#lobby-name"), () => name.setAttribute("aria-label", words("setting-name")));
link.addEventListener("focus", () => link.select());
onClick("#invitation button", () => dialogs.open("inviting"));
onClick("#begin", () => {
  const without_awaited = Boolean(beforeStart);
  askFirst(beforeStart, () => ask({ type: "begin", without_awaited }));
});
