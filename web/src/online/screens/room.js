// Everything that Python says of a room, handed to the parts of the page that show it.

import { find, make } from "../../dom.js";
import { setScreen } from "../../state/screen.js";
import { messageButton } from "../../widgets/message-button.js";
import { onlyChanges } from "../../widgets/only-changes.js";
import { showChat } from "./chat.js";
import { showDirectInvitation } from "./direct-invitation.js";
import { showLobby } from "./lobby.js";

const showStatusBanner = onlyChanges((/** @type {News | null} */ news) => {
  const box = find("#news");
  box.classList.toggle("grave", Boolean(news?.grave));
  box.classList.toggle("silent", !news);
  find("#news p").textContent = news?.text ?? "";
  showButtons(news?.buttons ?? []);
});

const showButtons = onlyChanges((/** @type {Button[]} */ buttons) => {
  const row = make("div", { className: "row" }, ...buttons.map(messageButton));
  find("#news .row").replaceWith(row);
});

/** @param {Effects["room"]} room */
export function showRoom({ news, lobby, talk, hand, rematch, bound }) {
  showStatusBanner(news);
  showLobby(lobby);
  showChat(talk);
  showDirectInvitation(hand);
  find("#rematch-news").textContent = rematch;
  setScreen({ holdsSeat: bound });
}

export function clearRoom() {
  showRoom({ news: null, lobby: null, talk: null, hand: null, rematch: "", bound: false });
}
