// Chat: the conversation, the box to write in, and the quick phrases.

import { find, make, onClick } from "../../dom.js";
import { ask } from "../../effect-queue.js";
import { isOpen } from "../../state/open-dialogs.js";
import { words } from "../../text/words.js";
import * as dialogs from "../../widgets/dialogs.js";
import { onlyChanges } from "../../widgets/only-changes.js";
import * as voice from "../voice.js";
import { showBubbles } from "./bubbles.js";
import { showLines, utterance } from "./chat-log.js";
import { liveText } from "./live-text.js";
import { showMuting } from "./muting.js";

const conversation = find("#conversation");
const box = find("#message", HTMLInputElement);
const trust = find("#trust", HTMLInputElement);
const opener = find("#open-chat");
const showVoiceNote = liveText("#voice-note");
const hasScreenKeyboard = matchMedia("(pointer: coarse)");

/** @type {Set<string> | undefined} The lines that have been here. Those saved earlier are no news. */
let known;

/** @param {Chat | null} chat */
export function showChat(chat) {
  const lines = chat?.lines ?? [];
  const fresh = lines.filter(({ id }) => known && !known.has(id));
  known = chat ? new Set([...(known ?? []), ...lines.map(({ id }) => id)]) : undefined;
  find("#talk").hidden = !chat;
  voice.setParticipants(chat);
  showLines(lines);
  showBubbles(lines, fresh);
  if (!chat) return dialogs.close("muting", "whole-chat");
  const isUnread =
    !isOpen("whole-chat") && fresh.some((line) => line.typed && line.colour !== chat.colour);
  if (isUnread) opener.classList.add("unread");
  box.maxLength = chat.longest;
  box.disabled = find("#send-message", HTMLButtonElement).disabled = !chat.mayType;
  box.placeholder = words(chat.mayType ? "chat-message" : "chat-phrases-only");
  find("#trusting").hidden = !chat.strangers;
  trust.checked = chat.mayType;
  showVoiceNote(chat.voiceNote);
  const { colour, face, phrases, emoji, shortcuts } = chat;
  showPhrases({ colour, face, phrases, emoji, shortcuts });
  showMuting(chat.others);
}

/** @param {Effects["unsent"]} unsent */
export function restoreMessage({ text }) {
  box.value ||= text;
}

/** @type {(chat: Pick<Chat, "colour" | "face" | "phrases" | "emoji" | "shortcuts">) => void} */
const showPhrases = onlyChanges(({ colour, face, phrases, emoji, shortcuts }) => {
  const button = (/** @type {string} */ phrase) => {
    const mood = emoji.includes(phrase) ? phrase : null;
    const content = utterance({ colour, face, text: phrases[phrase], emoji: mood });
    const onclick = () => ask({ type: "say_phrase", phrase });
    return make(
      "button",
      { type: "button", className: mood ? "quiet" : "light", onclick },
      content,
    );
  };
  const worded = Object.keys(phrases).filter((phrase) => !emoji.includes(phrase));
  const faces = make("div", { className: "row" }, ...emoji.map(button));
  find("#phrases").replaceChildren(faces, ...worded.map(button));
  find("#shortcuts").replaceChildren(...shortcuts.map(button));
});

find("#conversation form").addEventListener("submit", (event) => {
  event.preventDefault();
  if (box.value.trim()) ask({ type: "say", text: box.value });
  box.value = "";
  // The keyboard hides the board, and so the answer.
  if (hasScreenKeyboard.matches && !isOpen("whole-chat")) box.blur();
});
trust.addEventListener("change", () => ask({ type: "trust", trusts: trust.checked }));
// The page has one log and one box, which the dialog borrows.
onClick("#open-chat", () => {
  opener.classList.remove("unread");
  find("#phrases").before(conversation);
  dialogs.open("whole-chat");
});
find("#whole-chat").addEventListener("close", () => {
  if (isOpen("whole-chat")) return;
  find("#talk").append(conversation);
  opener.focus();
});
