// Dice and bonuses, as the tray shows them.

import { make, makeSvg, prefersStillness, sleep } from "../dom.js";

/** The pips of each face, as cells of a three by three grid. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
const FLICKER = 75;

/** @param {number} face */
function pips(face) {
  const dots = [...PIPS[face]]
    .map(Number)
    .map((cell) => makeSvg("circle", { cx: cell % 3, cy: Math.floor(cell / 3), r: 0.38 }));
  return makeSvg("svg", { viewBox: "-1 -1 4 4", "aria-hidden": "true" }, ...dots);
}

/**
 * @param {Token} token
 * @param {boolean} pickable Otherwise it is only a picture.
 */
export function tokenElement({ colour, face, value, spent, label }, pickable) {
  const className = `token ${face ? "die" : "bonus"} ${colour}${spent ? " spent" : ""}`;
  const element = pickable ? make("button", { type: "button" }) : make("span");
  if (!pickable) element.setAttribute("role", "img");
  element.className = className;
  element.setAttribute("aria-label", label);
  element.append(face ? pips(face) : `+${value}`);
  if (face && face !== value) element.append(make("b", {}, `${value}`));
  return element;
}

/** It has no face, which would be taken for a result. */
export const unrolledDie = () => make("span", { className: "token die unrolled" });

/**
 * Tumbles the dice in a tray. The faces shown meanwhile are only for the eye.
 * @param {HTMLElement} tray
 * @param {number} ms
 */
export async function tumble(tray, ms) {
  const dice = [...tray.querySelectorAll(".die")];
  const still = prefersStillness();
  for (const [index, die] of dice.entries()) {
    die.setAttribute("aria-hidden", "true");
    die.replaceChildren();
    if (still) continue;
    const spin = index % 2 ? -1 : 1;
    die.animate(
      [
        { transform: `translateY(-10px) rotate(${spin * -300}deg) scale(0.8)` },
        { transform: `translateY(3px) rotate(${spin * -60}deg) scale(1.08)`, offset: 0.6 },
        { transform: "none" },
      ],
      { duration: ms, easing: "ease-out" },
    );
  }
  const flicker = () => {
    for (const die of dice) die.replaceChildren(pips(1 + Math.floor(Math.random() * 6)));
  };
  if (!still) flicker();
  const timer = still ? 0 : window.setInterval(flicker, FLICKER);
  await sleep(ms);
  clearInterval(timer);
}
