// The first screen's ways online, and fetching the code that they need.

import { interrupt } from "../director.js";
import { find, onClick } from "../dom.js";
import { fetchLater } from "../python.js";
import { local } from "../storage.js";
import { words } from "../words.js";
import * as dialogs from "./dialogs.js";
import { sayLoading } from "./loading.js";

const code = find("#room-code", HTMLInputElement);

export const loadBridge = () => import("../online/bridge.js");

/** @param {Message} message */
export function goOnline(message) {
  if (!(isSecureContext && "RTCPeerConnection" in window)) {
    interrupt({ type: "leave" });
    return dialogs.notify(words(isSecureContext ? "failed.webrtc" : "failed.https"));
  }
  // Side by side, and while Python may still be starting. A failure shows when they are needed.
  for (const download of [loadBridge(), fetchLater()]) download.catch(() => {});
  sayLoading("loading.room");
  return interrupt(message);
}

onClick("#invite", () => goOnline({ type: "invite" }));
onClick("#quick", () =>
  local.get("strangers") ? goOnline({ type: "quick" }) : dialogs.open("#strangers"),
);
onClick("#accept-strangers", () => {
  local.set("strangers", "warned");
  goOnline({ type: "quick" });
});
find("#joining").addEventListener("submit", (event) => {
  event.preventDefault();
  goOnline({ type: "join", link: code.value });
});
