// Statistics.

import { find, make, onClick } from "../../dom.js";
import { ask } from "../../effect-queue.js";
import * as savedGames from "../../storage/saved-games.js";
import * as dialogs from "../../widgets/dialogs.js";
import { pips } from "../../widgets/dice.js";
import { table } from "../../widgets/table.js";
import { words } from "../../words.js";

const content = find("#statistics .content");

/** @param {Effects["statistics"]} statistics */
export function showStatistics({ results, players }) {
  const headings = ["rival", "rules", "played", "won"].map((name) => words(`stats.${name}`));
  content.replaceChildren(
    make("p", { className: "small" }, words(players.length ? "stats.about" : "games.none")),
    results.length ? table(headings, results) : "",
    ...players.flatMap(({ name, captures, faces, expected, caption, verdict }) => [
      make("h3", {}, make("bdi", {}, name)),
      make("p", {}, captures),
      bars(faces, expected),
      make("p", { className: "small" }, caption),
      make("p", {}, verdict),
    ]),
  );
}

/**
 * @param {number[]} faces
 * @param {number} expected
 */
function bars(faces, expected) {
  const tallest = Math.max(1, ...faces);
  const columns = faces.map((count, index) => {
    const bar = make("i");
    bar.style.setProperty("--share", `${count / tallest}`);
    const face = make("span", { role: "img", ariaLabel: `${index + 1}:` }, pips(index + 1));
    return make("li", {}, face, bar, make("b", {}, `${count}`));
  });
  const list = make("ol", { className: "bars" }, ...columns);
  list.style.setProperty("--share", `${expected / tallest}`);
  return list;
}

onClick("#open-statistics", async () => {
  content.replaceChildren(make("p", {}, words("loading")));
  dialogs.open("statistics");
  const games = await savedGames.list(savedGames.isOutdated).catch(() => undefined);
  if (games) ask({ type: "statistics", games });
  else content.replaceChildren(make("p", {}, words("storage.unread")));
});
