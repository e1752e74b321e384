// Everything that Python says of a room, handed to the parts of the page that show it.

import { showMarks } from "../../screens/game/seats.js";
import { setScreen } from "../../state/screen.js";
import { onlyChanges } from "../../widgets/only-changes.js";
import { showBanner } from "./banner.js";
import { showChat } from "./chat.js";
import { showDirectInvitation } from "./direct-invitation.js";
import { liveText } from "./live-text.js";
import { showLobby } from "./lobby.js";
import { showLobbyTable } from "./lobby-table.js";
import { showProfile } from "./menu-profile.js";

const showSeatMarks = onlyChanges(showMarks);
const showRematch = liveText("#rematch-status");

/** @param {Effects["room"]} room */
export function showRoom({ banner, lobby, queue, chat, invitation, marks, rematch, bound }) {
  showBanner(banner);
  showLobbyTable(lobby ?? queue, lobby);
  showLobby(lobby);
  showChat(chat);
  showProfile(chat?.colour);
  showDirectInvitation(invitation);
  showRematch(rematch);
  showSeatMarks(marks);
  setScreen({ bound });
}

export function clearRoom() {
  showRoom({
    banner: null,
    lobby: null,
    queue: null,
    chat: null,
    invitation: null,
    marks: {},
    rematch: "",
    bound: "",
  });
}
