// The winner's celebration.

import { make, prefersReducedMotion } from "../../dom.js";

const PIECES = 70;

/**
 * @param {HTMLElement} over
 * @param {string[]} colours
 */
export function celebrate(over, colours) {
  if (prefersReducedMotion()) return;
  const shower = make("div", { className: "confetti" });
  over.append(shower);
  const falls = Array.from({ length: PIECES }, (_, index) => {
    const paper = make("i", { className: colours[index % colours.length] });
    const [x, drift, spin] = [Math.random() * 100, Math.random() * 30 - 15, Math.random() * 1400];
    shower.append(paper);
    const path = [
      { transform: `translate(${x}vw, -5vh) rotate3d(1, 1, 1, 0deg)` },
      { transform: `translate(${x + drift}vw, 105vh) rotate3d(1, 1, 1, ${360 + spin}deg)` },
    ];
    const timing = { duration: 2000 + Math.random() * 1400, delay: Math.random() * 1200 };
    return paper.animate(path, { ...timing, easing: "ease-in", fill: "both" }).finished;
  });
  Promise.allSettled(falls).then(() => shower.remove());
}
