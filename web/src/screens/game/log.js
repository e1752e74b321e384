// The game log.

import { breathe, find, make } from "../../dom.js";

/** Lines to a block. Whole blocks keep their layout, so a long log stays cheap to add to. */
const BLOCK = 100;
/** Lines further back than this are laid out only when they are scrolled to. */
const NEAR = 3000;

const log = find("#log");
let length = 0;

/** @param {Effects["log"]} change */
export async function writeLog({ keep, lines }) {
  while (keep !== null && length > keep) {
    const block = /** @type {Element} */ (log.lastElementChild);
    const whole = length - block.childElementCount >= keep;
    length -= whole ? block.childElementCount : 1;
    (whole ? block : block.lastElementChild)?.remove();
  }
  // A screen reader should not read out a whole game that is only being restored.
  log.setAttribute("aria-busy", `${keep !== null}`);
  for (const [index, { colour, text, notable }] of lines.entries()) {
    const isDistant = lines.length - index > NEAR;
    if (index && index % ((isDistant ? 50 : 2) * BLOCK) === 0) await breathe();
    if (length % BLOCK === 0) log.append(make("div", { className: isDistant ? "distant" : "" }));
    const className = `${colour ?? ""}${notable ? " notable" : ""}`;
    log.lastElementChild?.append(make("p", { className }, text));
    length += 1;
  }
  log.setAttribute("aria-busy", "false");
}
