// How each person's play changes over their games, in the review and in the statistics.

import { make, makeSvg } from "../dom.js";
import { ask } from "../effect-queue.js";
import { listGames } from "../storage/saving.js";
import { words } from "../text/words.js";
import { rateWhileOpen } from "./rating.js";

const [WIDTH, ROW, MARGIN] = [240, 20, 8];
/** The most that lies between two games. */
const STRIDE = 40;

const section = make("section", { id: "trends" });
let asked = { dialog: "", key: "" };

/**
 * The section, which fills itself in.
 * @param {string} dialog The one that it is put in.
 * @param {string} [key] A saved game's, to show only those who played it.
 */
export function trendsFor(dialog, key = "") {
  asked = { dialog, key };
  section.replaceChildren();
  refresh();
  return section;
}

const refresh = async () => ask({ type: "ask_trends", games: await listGames(), key: asked.key });

/** @param {Effects["trends"]} trends */
export function showTrends({ grades, people, note, unrated }) {
  const parts = [
    ...people.map((person) => card(person, grades)),
    ...(note ? [make("p", { className: "small" }, note)] : []),
  ];
  section.replaceChildren(...(parts.length ? [make("h3", {}, words("trend")), ...parts] : []));
  rateWhileOpen(unrated, asked.dialog, refresh);
}

/** @type {(person: Trend, grades: string[]) => HTMLElement} */
function card({ name, verdict, heights, label }, grades) {
  const height = ROW * grades.length;
  const stride = Math.min(STRIDE, (WIDTH - 2 * MARGIN) / Math.max(1, heights.length - 1));
  const points = heights.map((share, index) => [
    WIDTH - MARGIN - (heights.length - 1 - index) * stride,
    ROW / 2 + (1 - share) * (height - ROW),
  ]);
  const picture = makeSvg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": label },
    ...grades.map((_, row) => makeSvg("rect", { y: row * ROW, width: WIDTH, height: ROW - 1 })),
    makeSvg("polyline", { points: points.join(" ") }),
    ...points.map(([cx, cy]) => makeSvg("circle", { cx, cy, r: 3.5 })),
  );
  const key = make("div", { ariaHidden: "true" }, ...grades.map((g) => make("span", {}, g)));
  const ends = ["trend-earlier", "trend-latest"].map((end) => make("span", {}, words(end)));
  return make(
    "div",
    { className: "card" },
    make("h4", {}, make("bdi", {}, name)),
    make("p", {}, verdict),
    make("div", { className: "trend" }, key, picture, make("p", { ariaHidden: "true" }, ...ends)),
  );
}
