// The lines of the conversation.

import { find, make } from "../../dom.js";
import { language } from "../../text/words.js";
import { faceElement } from "../../widgets/face.js";
import { onlyChanges } from "../../widgets/only-changes.js";

const log = find("#chat");

/** @type {Map<string, ReturnType<typeof chatRow>>} The lines on show. */
let rows = new Map();

/** @param {ChatLine[]} lines Those already shown stay, so that each is read out once. */
export function showLines(lines) {
  const before = rows;
  rows = new Map();
  /** @type {HTMLElement | undefined} */
  let previous;
  for (const line of lines) {
    const id = `${line.id} ${language}`;
    const shown = before.get(id) ?? chatRow(line);
    rows.set(id, shown);
    shown.showNote(line.note);
    if (!before.has(id)) previous ? previous.after(shown.row) : log.prepend(shown.row);
    previous = shown.row;
  }
  for (const [id, { row }] of before) if (!rows.has(id)) row.remove();
}

/** @param {ChatLine} line */
function chatRow(line) {
  const author = make("b", {}, make("bdi", {}, line.name), ": ");
  const note = make("small");
  const words = make("span", {}, author, utterance(line), note);
  return {
    row: make("p", {}, faceElement(line), words),
    showNote: onlyChanges((/** @type {string} */ text) => note.replaceChildren(text)),
  };
}

/**
 * What was said: its words, or the speaker's face in a mood.
 * @param {Pick<ChatLine, "colour" | "face" | "text" | "emoji">} line
 */
export function utterance({ colour, face, text, emoji }) {
  if (!emoji) return make("bdi", {}, text);
  const picture = faceElement({ colour, face, mood: emoji });
  return make("span", { className: "emoji" }, picture, make("span", { className: "spoken" }, text));
}
