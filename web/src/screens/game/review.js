// The review of a finished game.

import { badge } from "../../board/palette.js";
import { find, make, makeSvg, onClick } from "../../dom.js";
import { ask, interrupt } from "../../effect-queue.js";
import { words } from "../../text/words.js";
import * as dialogs from "../../widgets/dialogs.js";
import { table } from "../../widgets/table.js";
import { trendsFor } from "../trends.js";

const [WIDTH, HEIGHT] = [300, 130];
/** The width of the badge in each band. */
const BADGE = 13;

const content = find("#review .content");
const progress = find("#review progress", HTMLProgressElement);

/** @param {Effects["reviewing"]} reviewing */
export function showReviewing({ share }) {
  progress.value = share;
}

/** @param {Effects["review"]} review */
export function showReview({ key, learners, players, chart: title, lines, summary, about }) {
  find("#review .working").hidden = true;
  const headings = ["player", "skill", "luck"].map((name) => words(`review-${name}`));
  const rows = players.map(({ colour, name, skill, luck }) => [
    make("span", {}, badge(colour), make("bdi", {}, name)),
    ...[skill, luck],
  ]);
  content.replaceChildren(
    ...learners.map(learner),
    make("h3", {}, title),
    chart(lines, summary),
    table(headings, rows),
    make("p", { className: "small" }, about),
    ...(key ? [trendsFor("review", key)] : []),
  );
}

/** @param {Learner} learner */
function learner({ colour, verdict, remarks, practise, mistakes }) {
  const card = make(
    "div",
    { className: "card learner" },
    make("h3", {}, badge(colour), make("span", {}, verdict)),
    make("p", {}, remarks),
  );
  if (!practise) return card;
  const rows = mistakes.map(({ text, cost, message }) =>
    button(message, "", text, " ", make("small", {}, cost)),
  );
  card.append(
    button(practise.message, "primary", practise.label),
    make("details", {}, make("summary", {}, words("review-each")), ...rows),
  );
  return card;
}

/**
 * Each side's share of the chances, stacked from the bottom.
 * @param {Effects["review"]["lines"]} lines
 * @param {string} summary
 */
function chart(lines, summary) {
  const length = lines[0].chances.length;
  /** @type {number[]} */
  let floor = Array(length).fill(0);
  const edge = (/** @type {number[]} */ levels) =>
    levels.map((level, i) => `${(i * WIDTH) / Math.max(1, length - 1)},${(1 - level) * HEIGHT}`);
  /** @type {Element[]} Each where its band is widest, so that no band is told by hue alone. */
  const badges = [];
  const bands = lines.map(({ colour, chances }) => {
    const below = floor;
    floor = chances.map((chance, i) => below[i] + chance);
    const points = [...edge(floor), ...edge(below).reverse()].join(" ");
    const widest = chances.indexOf(Math.max(...chances));
    const x = (widest * (WIDTH - BADGE)) / Math.max(1, length - 1);
    const y = (1 - below[widest] - chances[widest] / 2) * HEIGHT - BADGE / 2;
    badges.push(makeSvg("svg", { x, y, width: BADGE, height: BADGE }, badge(colour)));
    return makeSvg("polygon", { points, class: colour });
  });
  const middle = makeSvg("path", { d: `M0 ${HEIGHT / 2}H${WIDTH}` });
  const picture = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": summary };
  const key = make("div", {}, ...lines.map(({ colour }) => badge(colour)).reverse());
  return make(
    "div",
    { className: "chart" },
    key,
    makeSvg("svg", picture, ...bands, middle, ...badges),
  );
}

/** @type {(message: Message, className: string, ...label: (Node | string)[]) => HTMLElement} */
function button(message, className, ...label) {
  const onclick = () => {
    dialogs.close("review");
    interrupt(message);
  };
  return make("button", { type: "button", className, onclick }, ...label);
}

export function openReview() {
  content.replaceChildren();
  progress.value = 0;
  find("#review .working").hidden = false;
  dialogs.open("review");
  ask({ type: "review" });
}

onClick("[data-review]", openReview);
