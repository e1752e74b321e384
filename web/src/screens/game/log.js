// The game log.

import { find, make, onClick, yieldToBrowser } from "../../dom.js";
import * as dialogs from "../../widgets/dialogs.js";

/** Lines to a block. Whole blocks keep their layout, so a long log stays cheap to add to. */
const BLOCK = 100;
const DISTANT_BLOCK = 1000;
/** A log that is no longer than this is laid out whole, so all its text can be read and copied. */
const WHOLE = 3000;
/** In a longer one, lines further back than this are laid out only when they are scrolled to. */
const NEAR = 100;
/** Of a line, in em. */
const HEIGHT = 1.5;

/** Of a line in a cramped log, in pixels. */
const TIGHT_HEIGHT = 15;
/** With room for fewer lines than this, the log is cramped. */
const ROOMY = 8;

const log = find("#log");
const scroller = find("#history");

/** @type {{element: HTMLElement, first: number}[]} Each with the number of its first line. */
const blocks = [];
/** @type {HTMLElement[]} */
const rows = [];
/** How many of the blocks. */
let distant = 0;
let isCramped = false;

/** @param {Effects["log"]} change */
export async function writeLog({ keep, lines }) {
  if (keep !== null) truncate(keep);
  // A screen reader should not read out a whole game that is only being restored.
  log.setAttribute("aria-busy", `${keep !== null}`);
  const total = rows.length + lines.length;
  const firstNear = total > WHOLE ? total - NEAR : 0;
  for (const [index, { colour, text, notable }] of lines.entries()) {
    const isDistant = rows.length < firstNear;
    const size = isDistant ? DISTANT_BLOCK : BLOCK;
    if (rows.length - (blocks.at(-1)?.first ?? -size) >= size) {
      blocks.push({ element: log.appendChild(make("div")), first: rows.length });
      markDistant(firstNear);
    }
    if (index && index % ((isDistant ? 50 : 2) * BLOCK) === 0) await yieldToBrowser();
    const row = make("p", { className: `${colour ?? ""}${notable ? " notable" : ""}` }, text);
    blocks.at(-1)?.element.append(row);
    rows.push(row);
  }
  log.setAttribute("aria-busy", "false");
}

/** @param {number} line The blocks that end before it become distant. */
function markDistant(line) {
  for (; blocks[distant + 1]?.first <= line; distant += 1) {
    const { element, first } = blocks[distant];
    element.className = "distant";
    element.style.containIntrinsicHeight = `auto ${(blocks[distant + 1].first - first) * HEIGHT}em`;
  }
}

/** @param {number} length */
function truncate(length) {
  while ((blocks.at(-1)?.first ?? -1) >= length) blocks.pop()?.element.remove();
  // The other rows went with their blocks.
  for (const row of rows.splice(length).slice(0, DISTANT_BLOCK)) row.remove();
  if (distant < blocks.length) return;
  distant = Math.max(0, blocks.length - 1);
  blocks.at(-1)?.element.classList.remove("distant");
}

// Not a container query, which would style the log twice over in every layout of the screen.
new ResizeObserver(([{ target }]) => {
  const lines = Math.floor(target.clientHeight / TIGHT_HEIGHT);
  isCramped = lines < ROOMY && target.parentElement?.id === "side";
  if (isCramped) scroller.dataset.lines = `${lines}`;
  else delete scroller.dataset.lines;
}).observe(scroller);

onClick("#history", () => {
  if (!isCramped) return;
  find("#whole-log h2").after(scroller);
  dialogs.open("whole-log");
});
find("#whole-log").addEventListener("close", () => find("#side").append(scroller));
