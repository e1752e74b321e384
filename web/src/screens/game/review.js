// The review of a finished game.

import { badge } from "../../board/palette.js";
import { find, make, makeSvg, onClick } from "../../dom.js";
import { ask, interrupt } from "../../effect-queue.js";
import * as dialogs from "../../widgets/dialogs.js";
import { table } from "../../widgets/table.js";
import { words } from "../../words.js";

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
export function showReview({ lines, summary, players, mistakes }) {
  find("#review .working").hidden = true;
  const headings = ["player", "luck", "skill", "best"].map((name) => words(`review.${name}`));
  const rows = players.map(({ colour, name, luck, skill, best }) => [
    make("span", {}, badge(colour), make("bdi", {}, name)),
    ...[luck, skill, best],
  ]);
  content.replaceChildren(
    make("h3", {}, words("review.chart")),
    chart(lines, summary),
    table(headings, rows),
    make("p", { className: "small" }, words("review.about")),
    ...mistakes.flatMap(({ title, rows, none }) => [
      make("h3", {}, title),
      ...(rows.length ? rows.map(mistakeButton) : [make("p", {}, none)]),
    ]),
  );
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

/** @param {Effects["review"]["mistakes"][0]["rows"][0]} mistake */
function mistakeButton({ text, cost, message }) {
  const onclick = () => {
    dialogs.close("review");
    interrupt(message);
  };
  return make("button", { type: "button", onclick }, text, " ", make("small", {}, cost));
}

export function openReview() {
  content.replaceChildren();
  progress.value = 0;
  find("#review .working").hidden = false;
  dialogs.open("review");
  ask({ type: "review" });
}

onClick("[data-review]", openReview);
