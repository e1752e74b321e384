// Dice and bonuses, as the tray shows them.

import { icon, make, makeSvg, prefersReducedMotion } from "../dom.js";
import { wait } from "../state/animation.js";

/** The pips of each face, as cells of a three by three grid. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/** @param {number} face */
export function pips(face) {
  const dots = [...PIPS[face]]
    .map(Number)
    .map((cell) => makeSvg("circle", { cx: cell % 3, cy: Math.floor(cell / 3), r: 0.38 }));
  return makeSvg("svg", { viewBox: "-1 -1 4 4", "aria-hidden": "true" }, ...dots);
}

/**
 * @param {TrayToken} token
 * @param {boolean} pickable Otherwise it is only a picture.
 */
export function tokenElement({ colour, face, value, spent, label }, pickable) {
  const className = `token ${face ? "die" : "bonus"} ${colour}${spent ? " spent" : ""}`;
  const element = pickable ? make("button", { type: "button" }) : make("span");
  if (!pickable) element.setAttribute("role", "img");
  element.className = className;
  element.setAttribute("aria-label", label);
  element.append(face ? pips(face) : value ? `+${value}` : icon("crown"));
  if (face && face !== value) element.append(make("b", {}, `${value}`));
  return element;
}

/** It has no face, which would be taken for a result. */
export const unrolledDie = () => make("span", { className: "token die unrolled" });

/**
 * Throws the dice in a tray, as cubes that come to rest on the faces that they were showing.
 * @param {HTMLElement[]} elements
 * @param {TrayToken[]} dice
 * @param {number} ms
 */
export function tumble(elements, dice, ms) {
  for (const [index, die] of elements.entries()) {
    die.setAttribute("aria-hidden", "true");
    die.replaceChildren();
    if (prefersReducedMotion()) continue;
    // Opposite sides add up to 7.
    const { face } = dice[index];
    const [right, top] = [1, 2, 3].filter((side) => side !== face && side !== 7 - face);
    const sides = [face, 7 - face, right, 7 - right, top, 7 - top];
    const cube = make("span", {}, ...sides.map((side) => make("span", {}, pips(side))));
    die.classList.add("thrown");
    die.append(cube);
    const way = index % 2 ? -1 : 1;
    /** @type {(share: number, rise: number) => string} */
    const pose = (share, rise) =>
      `translate3d(${-50 * share}%, ${-rise}%, calc(var(--half) * -1)) ` +
      `rotateZ(${way * 100 * share}deg) rotateX(${450 * share}deg) rotateY(${-300 * share}deg)`;
    const bounces = [pose(1, 45), pose(0.5, 0), pose(0.25, 18), pose(0.05, 0), pose(0, 0)];
    cube.animate({ transform: bounces }, { duration: ms, fill: "both" });
  }
  return wait(ms);
}
