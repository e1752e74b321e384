// The dialog that mutes another player's messages or voice.

import { find, icon, make, onClick } from "../../dom.js";
import { ask } from "../../effect-queue.js";
import { words } from "../../text/words.js";
import * as dialogs from "../../widgets/dialogs.js";
import { faceElement } from "../../widgets/face.js";
import { onlyChanges } from "../../widgets/only-changes.js";
import { replaceKeepingFocus } from "./keep-focus.js";

export const showMuting = onlyChanges((/** @type {Speaker[]} */ others) => {
  find("#open-muting").hidden = !others.length;
  replaceKeepingFocus(find("#muting ul"), others.map(row));
});

/** @param {Speaker} speaker */
function row({ key, colour, face, name, link, muted, hushed, muteLabel, hushLabel }) {
  const note = make("small", {}, link ? words("voice-is-on") : "");
  return make(
    "li",
    { className: `speaker ${colour}` },
    faceElement({ colour, face }),
    make("span", {}, make("bdi", {}, name), " ", note),
    toggle("chat", muteLabel, muted, { type: "toggle_chat", key }),
    toggle("speaker", hushLabel, hushed, { type: "toggle_voice", key }),
  );
}

/**
 * @param {string} picture
 * @param {string} ariaLabel
 * @param {boolean} pressed
 * @param {Message} message
 */
function toggle(picture, ariaLabel, pressed, message) {
  const button = make("button", { type: "button", className: "mute", ariaLabel }, icon(picture));
  button.title = ariaLabel;
  button.ariaPressed = `${pressed}`;
  button.onclick = () => ask(message);
  return button;
}

onClick("#open-muting", () => dialogs.open("muting"));
