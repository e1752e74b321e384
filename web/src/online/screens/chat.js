// Chat and the controls of voice.

import { badge } from "../../board/palette.js";
import { find, findAll, icon, make, onClick } from "../../dom.js";
import { ask } from "../../effect-queue.js";
import { onlyChanges } from "../../widgets/deleted-row.js";
import * as dialogs from "../../widgets/dialogs.js";
import { words } from "../../words.js";
import * as voice from "../voice.js";

const chat = find("#chat");
const box = find("#message", HTMLInputElement);
const trust = find("#trust", HTMLInputElement);

/** @param {object} details */
const tell = (details) => ask({ type: "talk", ...details });

/** @param {Talk | null} talk */
export function showTalk(talk) {
  find("#talk").hidden = !talk;
  voice.follow(talk);
  showLines(talk?.lines ?? []);
  if (!talk) return dialogs.close("#people");
  box.maxLength = talk.longest;
  box.disabled = find("#send-message", HTMLButtonElement).disabled = !talk.mayType;
  box.placeholder = words(talk.mayType ? "chat.message" : "chat.phrases_only");
  find("#trusting").hidden = !talk.strangers;
  trust.checked = talk.mayType;
  showPhrases(talk.phrases);
  showOthers(talk.others);
}

/** @param {Effects["unsent"]} unsent */
export function restoreMessage({ text }) {
  box.value ||= text;
}

/** @param {Talk["lines"]} lines Those already shown stay, so that each is read out once. */
function showLines(lines) {
  const shown = new Map(findAll("#chat p").map((line) => [line.dataset.id, line]));
  for (const [id, line] of shown) if (!lines.some((each) => each.id === id)) line.remove();
  for (const [index, { id, colour, name, text }] of lines.entries()) {
    if (shown.has(id)) continue;
    const author = make("b", {}, make("bdi", {}, name), ": ");
    const line = make("p", {}, badge(colour), author, make("bdi", {}, text));
    line.dataset.id = id;
    chat.insertBefore(line, chat.children[index] ?? null);
  }
}

const showPhrases = onlyChanges((/** @type {Talk["phrases"]} */ phrases) => {
  const buttons = Object.entries(phrases).map(([phrase, text]) => {
    const button = make("button", { type: "button", onclick: () => tell({ phrase }) }, text);
    button.dataset.close = "";
    return button;
  });
  find("#phrases").replaceChildren(...buttons);
});

const showOthers = onlyChanges((/** @type {Talk["others"]} */ others) => {
  const rows = others.map(({ key, colour, name, link, muted, hushed, muteLabel, hushLabel }) =>
    make(
      "li",
      { className: `speaker ${colour}` },
      badge(colour),
      make(
        "span",
        {},
        make("bdi", {}, name),
        " ",
        make("small", {}, link ? words("voice.is_on") : ""),
      ),
      toggle("chat", muteLabel, muted, { mute: key }),
      toggle("speaker", hushLabel, hushed, { hush: key }),
    ),
  );
  find("#others").replaceChildren(...rows);
});

/**
 * @param {string} picture
 * @param {string} ariaLabel
 * @param {boolean} pressed
 * @param {object} details
 */
function toggle(picture, ariaLabel, pressed, details) {
  const button = make("button", { type: "button", className: "mute", ariaLabel }, icon(picture));
  button.title = ariaLabel;
  button.ariaPressed = `${pressed}`;
  button.onclick = () => tell(details);
  return button;
}

const showFailure = onlyChanges((/** @type {string} */ failure) => {
  if (failure) dialogs.notify(words(`voice.${failure}`));
});

function showVoice() {
  const { on, muted, failure, speaking } = voice.state;
  document.documentElement.dataset.speaking = speaking.join(" ");
  find("#voice-on").hidden = on;
  find("#voice-mute").hidden = !on || Boolean(failure);
  find("#voice-mute").ariaPressed = `${muted}`;
  find("#voice-off").hidden = !on;
  showFailure(failure);
}

voice.onChange(showVoice);
find("#talk form").addEventListener("submit", (event) => {
  event.preventDefault();
  if (box.value.trim()) tell({ text: box.value });
  box.value = "";
});
trust.addEventListener("change", () => tell({ trust: trust.checked }));
onClick("#open-people", () => dialogs.open("#people"));
onClick("#voice-on", () => {
  voice.turnOn();
  find("#voice-off").focus();
});
onClick("#voice-off", () => {
  voice.turnOff();
  find("#voice-on").focus();
});
onClick("#voice-mute", voice.toggleMute);
