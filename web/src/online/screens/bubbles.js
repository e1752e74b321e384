// What is said in a game pops up at the speaker's seat. Screen readers have the log instead.

import { badge } from "../../board/palette.js";
import { find, make } from "../../dom.js";
import { seatElement } from "../../screens/game/seats.js";
import { onScreenChange, screen } from "../../state/screen.js";
import { placeBubble } from "./bubble-places.js";
import { utterance } from "./chat-log.js";

// Milliseconds.
const SHORTEST = 4000;
const FOR_A_LETTER = 45;

const board = find("#board");

/** @typedef {{id: string, element: HTMLElement, note: HTMLElement, timer: number}} Bubble */
/** @type {Map<string, Bubble>} By colour, from the oldest. */
const bubbles = new Map();

/**
 * @param {ChatLine[]} lines
 * @param {ChatLine[]} fresh Those of them that have just been said.
 */
export function showBubbles(lines, fresh) {
  if (screen.name === "game") fresh.forEach(add);
  for (const [colour, { id, note }] of bubbles) {
    const line = lines.find((each) => each.id === id);
    if (line) note.textContent = line.note;
    else remove(colour);
  }
  arrange();
}

/** @param {ChatLine} line */
function add(line) {
  const { id, colour, text } = line;
  const note = make("small");
  const properties = { className: `bubble on-board ${colour}`, ariaHidden: "true" };
  const element = make("p", properties, line.emoji ? "" : badge(colour), utterance(line), note);
  const timer = window.setTimeout(() => remove(colour), SHORTEST + FOR_A_LETTER * text.length);
  remove(colour);
  bubbles.set(colour, { id, element, note, timer });
  board.append(element);
}

/** @param {string} colour */
function remove(colour) {
  clearTimeout(bubbles.get(colour)?.timer);
  bubbles.get(colour)?.element.remove();
  bubbles.delete(colour);
}

/** When the board is full, the oldest gives way. */
function arrange() {
  while (bubbles.size && !placeAll()) remove([...bubbles.keys()][0]);
}

function placeAll() {
  const frame = board.getBoundingClientRect();
  const boxOf = (/** @type {Element} */ element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x - frame.x, y: y - frame.y, width, height };
  };
  const taken = [...board.querySelectorAll("button")].map(boxOf).filter(({ width }) => width);
  for (const [colour, { element }] of bubbles) {
    const seat = seatElement(colour);
    const face = boxOf(seat.querySelector(".face") ?? seat);
    const mouth = { x: face.x + face.width / 2, y: face.y + face.height / 2 };
    const size = { width: element.offsetWidth, height: element.offsetHeight };
    const corner = placeBubble(size, mouth, frame, taken);
    if (!corner) return false;
    taken.push({ ...corner, ...size });
    element.style.translate = `${corner.x}px ${corner.y}px`;
    element.style.setProperty("--seat-x", `${mouth.x - corner.x}px`);
    element.style.setProperty("--seat-y", `${mouth.y - corner.y}px`);
  }
  return true;
}

new ResizeObserver(arrange).observe(board);
onScreenChange(() => {
  if (screen.name !== "game") [...bubbles.keys()].forEach(remove);
});
