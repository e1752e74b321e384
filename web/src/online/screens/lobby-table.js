// The faces round the board, in a lobby or in line for quick match.

import { find, icon, make } from "../../dom.js";
import { showSeating } from "../../screens/home/preview.js";
import { screen } from "../../state/screen.js";
import { words } from "../../text/words.js";
import * as dialogs from "../../widgets/dialogs.js";
import { faceElement } from "../../widgets/face.js";
import { onlyChanges } from "../../widgets/only-changes.js";
import { replaceKeepingFocus } from "./keep-focus.js";
import { openSeat } from "./lobby-seat.js";

/** @type {string[]} The seats as last drawn, so that only a new face makes an entrance. */
let worn = [];

/**
 * @param {LobbyTable | null} seating
 * @param {Lobby | null} lobby
 */
export function showLobbyTable(seating, lobby) {
  find("#lobby-table").hidden = !seating;
  find("#app").dataset.rows = `${seating?.rows ?? ""}`;
  showSeats({ seats: seating?.seats ?? [], opens: Boolean(lobby) });
  showEmpty({ places: seating?.empty ?? [], invites: Boolean(lobby?.invitation) });
  if (seating && screen.name === "lobby") showSeating(seating);
}

/** @type {(table: {seats: LobbySeat[], opens: boolean}) => void} */
const showSeats = onlyChanges(({ seats, opens }) => {
  const items = seats.map((seat) => {
    const { colour, face, name, caption, note, team } = seat;
    const picture = faceElement(seat);
    picture.classList.toggle("new", !worn.includes(colour + face));
    const parts = [
      make(
        "span",
        { className: "huddle" },
        picture,
        team ? make("b", { ariaHidden: "true" }, `${team}`) : "",
      ),
      make("bdi", {}, name),
      make("small", { ariaHidden: `${Boolean(note)}` }, caption),
      make("span", { className: "spoken" }, ` ${note}`),
    ];
    return placed("li", seat, parts, opens && (() => openSeat(colour)));
  });
  worn = seats.map(({ colour, face }) => colour + face);
  replaceKeepingFocus(find("#seats"), items);
});

/** @type {(table: {places: LobbyPlace[], invites: boolean}) => void} */
const showEmpty = onlyChanges(({ places, invites }) => {
  const items = places.map((place) => {
    const ring = make("span", { className: "vacant" }, invites ? icon("add-person") : "");
    const parts = [ring, make("small", {}, words("room-empty"))];
    return placed("div", place, parts, invites && (() => dialogs.open("inviting")));
  });
  replaceKeepingFocus(find("#lobby-table .empty"), items);
});

/**
 * @param {"li" | "div"} tag
 * @param {LobbyPlace} place
 * @param {Node[]} parts
 * @param {false | (() => unknown)} onclick
 */
function placed(tag, { colour, side, row }, parts, onclick) {
  const content = onclick
    ? make("button", { type: "button", className: "quiet", onclick }, ...parts)
    : make("div", {}, ...parts);
  const element = make(tag, { className: `place speaker ${colour} ${side}` }, content);
  element.style.gridRow = `${row}`;
  return element;
}
