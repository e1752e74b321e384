// The first screen's ways online, and fetching the code that they need.

import { find, onClick } from "../../dom.js";
import { ask, interrupt } from "../../effect-queue.js";
import { fetchLater } from "../../runtime/python.js";
import * as savedRooms from "../../storage/saved-rooms.js";
import { local } from "../../storage/web-storage.js";
import { words } from "../../text/words.js";
import * as dialogs from "../../widgets/dialogs.js";
import { notify } from "../../widgets/notice.js";
import { sayLoading } from "../loading.js";
import { offer } from "./offers.js";

const code = find("#room-code", HTMLInputElement);

const loadBridge = () => import("../../online/bridge.js");

/** The bridge. If there can be none, it leaves the room and says why. */
export async function bridge() {
  const isCapable = isSecureContext && "RTCPeerConnection" in window;
  const loaded = isCapable ? await loadBridge().catch(() => undefined) : undefined;
  if (loaded) return loaded;
  const why = isCapable ? "failed-online" : isSecureContext ? "failed-webrtc" : "failed-https";
  interrupt({ type: "step_out" }).then(() => notify(words(why)));
}

/** With no connection it is left for the next visit, and the player need not know. */
export const startUnseen = () =>
  loadBridge().then(
    ({ start }) => start(),
    () => {},
  );

/** Goes on telling a room that the player has left its game, if a reload cut that short. */
export function sayFarewell() {
  const room = savedRooms.latestWith("farewell");
  if (room) ask({ type: "say_farewell", code: room });
}

/** Offers the way back into a room whose link the player has given out. */
export function offerRoom() {
  const room = savedRooms.latestWith("hosts");
  offer("return-to-room", Boolean(room));
  find("#return-to-room").onclick = () => room && goOnline({ type: "link", text: room });
}

/** @param {Message} message */
export function goOnline(message) {
  // Side by side, and while Python may still be starting. A failure shows when they are needed.
  for (const download of [loadBridge(), fetchLater()]) download.catch(() => {});
  sayLoading("loading-room");
  return interrupt(message);
}

onClick("#invite", () => goOnline({ type: "invite" }));
onClick("#open-joining", () => dialogs.open("joining"));
onClick("#quick", () =>
  local.read("strangers") ? goOnline({ type: "quick_match" }) : dialogs.open("strangers"),
);
onClick("#accept-strangers", () => {
  local.save("strangers", "warned");
  goOnline({ type: "quick_match" });
});
find("#joining form").addEventListener("submit", (event) => {
  event.preventDefault();
  goOnline({ type: "link", text: code.value });
});
