// The game log.

import { find, make, yieldToBrowser } from "../../dom.js";

/** Lines to a block. Whole blocks keep their layout, so a long log stays cheap to add to. */
const BLOCK = 100;
/** Lines further back than this are laid out only when they are scrolled to. */
const NEAR = 3000;

const log = find("#log");

/** @type {HTMLElement[]} */
const blocks = [];
/** @type {HTMLElement[]} */
const rows = [];

/** @param {Effects["log"]} change */
export async function writeLog({ keep, lines }) {
  if (keep !== null) truncate(keep);
  // A screen reader should not read out a whole game that is only being restored.
  log.setAttribute("aria-busy", `${keep !== null}`);
  for (const [index, { colour, text, notable }] of lines.entries()) {
    const isDistant = lines.length - index > NEAR;
    if (index && index % ((isDistant ? 50 : 2) * BLOCK) === 0) await yieldToBrowser();
    if (rows.length % BLOCK === 0) {
      blocks.push(log.appendChild(make("div", { className: isDistant ? "distant" : "" })));
    }
    const row = make("p", { className: `${colour ?? ""}${notable ? " notable" : ""}` }, text);
    blocks.at(-1)?.append(row);
    rows.push(row);
  }
  log.setAttribute("aria-busy", "false");
}

/** @param {number} length */
function truncate(length) {
  for (const block of blocks.splice(Math.ceil(length / BLOCK))) block.remove();
  // The other rows went with their blocks.
  for (const row of rows.splice(length).slice(0, BLOCK)) row.remove();
}
