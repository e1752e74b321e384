// One seat: a face, a name, the pieces that are home, and its own dice.

import { badge } from "../../board/palette.js";
import { icon, make } from "../../dom.js";
import { pips } from "../../widgets/dice.js";
import { faceElement } from "../../widgets/face.js";
import { onlyChanges } from "../../widgets/only-changes.js";

/** @typedef {ReturnType<typeof makeSeat>} Seat */

/**
 * Each part is drawn again only when it changes, so that a face reacts once.
 * @param {string} colour
 */
export function makeSeat(colour) {
  const [portrait, about, dice] = ["portrait huddle", "about", "dice"].map((className) =>
    make("div", { className }),
  );
  const element = make("div", { className: `seat speaker ${colour}` }, portrait, about, dice);
  let resting = "";

  /** @type {(seat: Pick<SeatPlate, "face" | "mood" | "partner" | "place">) => void} */
  const showPortrait = onlyChanges(({ face, mood, partner, place }) =>
    portrait.replaceChildren(
      faceElement({ colour, face, mood }),
      badge(colour),
      partner ? badge(partner) : "",
      place ? make("b", {}, place) : "",
    ),
  );

  /** @type {(seat: Pick<SeatPlate, "name" | "level" | "progress"> & {mark?: SeatMark}) => void} */
  const showAbout = onlyChanges(({ name, level, progress, mark }) => {
    const standing = [piecesHome(progress), mark ? connection(mark) : make("bdi", {}, level)];
    about.replaceChildren(
      make("bdi", {}, name),
      make("small", {}, ...standing.slice(isAway(mark) ? 1 : 0)),
    );
  });

  return {
    element,
    /**
     * @param {SeatPlate} seat
     * @param {SeatMark} [mark]
     */
    show({ name, face, mood, level, partner, place, progress }, mark) {
      showPortrait({ face, mood: isAway(mark) ? "asleep" : mood, partner, place });
      showAbout({ name, level, progress, mark });
    },
    /** @param {Element | number[]} held The dice in hand, or the faces of those at rest. */
    showDice(held) {
      if (held instanceof Element) {
        if (held.parentElement !== dice) dice.replaceChildren(held);
      } else if (`${held}` !== resting) dice.replaceChildren(...held.map(restingDie));
      resting = held instanceof Element ? "" : `${held}`;
    },
  };
}

/** @param {number} face 0 before the first roll. The log says it, so a screen reader does not. */
const restingDie = (face) => make("span", { className: "token die resting" }, pips(face));

/** @param {PiecesHome} progress */
function piecesHome({ home, needed, label }) {
  const dots = Array.from({ length: needed }, (_, n) =>
    make("i", { className: n < home ? "home" : "" }),
  );
  return make("span", { className: "pieces-home", role: "img", ariaLabel: label }, ...dots);
}

/** @param {SeatMark} [mark] */
const isAway = (mark) => mark?.state === "missing" || mark?.state === "stepped-away";

/** @param {SeatMark} mark Only an absence is spelt out. */
const connection = (mark) =>
  make(
    "span",
    { className: `mark ${mark.state}`, role: "img", ariaLabel: mark.label, title: mark.label },
    icon(mark.state),
    isAway(mark) ? make("bdi", {}, mark.label) : "",
  );
