// The room's status. Under a phone's board it is a few words, and a tap opens the rest.

import { find, onClick } from "../../dom.js";
import * as dialogs from "../../widgets/dialogs.js";
import { messageButton } from "../../widgets/message-button.js";
import { onlyChanges } from "../../widgets/only-changes.js";
import { withdrawQuestion } from "../../widgets/question.js";
import { liveText } from "./live-text.js";

const MOST_BUTTONS = 2;
const hasRoom = matchMedia(
  "(max-aspect-ratio: 1 / 2) and (min-height: 49em), (orientation: landscape) and (min-height: 42em)",
);

const box = find("#banner");
const opener = find("#open-banner");
const showText = liveText("#banner p");

/** @type {StatusBanner | null} */
let shown = null;

/** @param {StatusBanner | null} banner */
export function showBanner(banner) {
  shown = banner;
  const { text = "", brief = "", buttons = [], grave = false } = banner ?? {};
  const isBrief = Boolean(brief) && (!hasRoom.matches || buttons.length > MOST_BUTTONS);
  box.classList.toggle("grave", grave);
  box.classList.toggle("silent", !banner);
  box.classList.toggle("brief", isBrief);
  find("#banner p").className = isBrief ? "spoken" : "";
  find("#banner .row").hidden = isBrief;
  opener.hidden = !isBrief;
  opener.className = buttons.length || grave ? "light" : "";
  find("#open-banner span").textContent = find("#whole-banner h2").textContent = brief;
  find("#whole-banner p").textContent = text;
  if (!isBrief) dialogs.close("whole-banner");
  showText(text);
  showButtons(buttons);
}

const showButtons = onlyChanges((/** @type {Button[]} */ buttons) => {
  withdrawQuestion();
  for (const row of ["#banner .row", "#whole-banner .row"]) {
    find(row).replaceChildren(...buttons.map(messageButton));
  }
});

hasRoom.addEventListener("change", () => showBanner(shown));
onClick("#open-banner", () => dialogs.open("whole-banner"));
