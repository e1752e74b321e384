// Everything that Python says of a room, handed to the parts of the page that show it.

import { find, make } from "../../dom.js";
import { showMarks } from "../../screens/game/seats.js";
import { setScreen } from "../../state/screen.js";
import { messageButton } from "../../widgets/message-button.js";
import { onlyChanges } from "../../widgets/only-changes.js";
import { withdrawQuestion } from "../../widgets/question.js";
import { showChat } from "./chat.js";
import { showDirectInvitation } from "./direct-invitation.js";
import { showLobby } from "./lobby.js";

const showStatusBanner = onlyChanges((/** @type {StatusBanner | null} */ banner) => {
  const box = find("#news");
  box.classList.toggle("grave", Boolean(banner?.grave));
  box.classList.toggle("silent", !banner);
  find("#news p").textContent = banner?.text ?? "";
  showButtons(banner?.buttons ?? []);
});

const showButtons = onlyChanges((/** @type {Button[]} */ buttons) => {
  withdrawQuestion();
  const row = make("div", { className: "row" }, ...buttons.map(messageButton));
  find("#news .row").replaceWith(row);
});

const showSeatMarks = onlyChanges(showMarks);

/** @param {Effects["room"]} room */
export function showRoom({ banner, lobby, chat, invitation, marks, rematch, bound }) {
  showStatusBanner(banner);
  showLobby(lobby);
  showChat(chat);
  showDirectInvitation(invitation);
  find("#rematch-news").textContent = rematch;
  showSeatMarks(marks);
  setScreen({ bound });
}

export function clearRoom() {
  showRoom({
    banner: null,
    lobby: null,
    chat: null,
    invitation: null,
    marks: {},
    rematch: "",
    bound: "",
  });
}
