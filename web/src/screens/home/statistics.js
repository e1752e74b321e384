// Statistics.

import { find, make, onClick } from "../../dom.js";
import { ask } from "../../effect-queue.js";
import * as savedGames from "../../storage/saved-games.js";
import { words } from "../../text/words.js";
import * as dialogs from "../../widgets/dialogs.js";
import { pips } from "../../widgets/dice.js";
import { faceElement } from "../../widgets/face.js";
import { table } from "../../widgets/table.js";
import { trendsFor } from "../trends.js";

const GROUPS_SHOWN = 4;

const content = find("#statistics .content");

/** @param {Effects["statistics"]} statistics */
export function showStatistics({ groups, results, players }) {
  const headings = ["rival", "rules", "played", "won"].map((name) => words(`stats-${name}`));
  const cards = groups.map(tableOfWins);
  const more = cards.slice(GROUPS_SHOWN);
  const folded = make("details", {}, make("summary", {}, words("stats-more-groups")), ...more);
  content.replaceChildren(
    ...section("stats-groups", [...cards.slice(0, GROUPS_SHOWN), ...(more.length ? [folded] : [])]),
    trendsFor("statistics"),
    ...section("stats-yours", results.length ? [table(headings, results)] : []),
    ...section("stats-luck", players.map(luck)),
    make("p", { className: "small" }, words(players.length ? "stats-about" : "games-none")),
  );
}

/** @type {(title: string, parts: Node[]) => Node[]} */
const section = (title, parts) => (parts.length ? [make("h3", {}, words(title)), ...parts] : []);

/** @param {GroupWins} group */
function tableOfWins({ games, players }) {
  const rows = players.map((player) => {
    const bar = make("i");
    bar.style.setProperty("--share", `${player.wins / (players[0].wins || 1)}`);
    const who = make(
      "span",
      {},
      make("bdi", {}, player.name),
      " ",
      make("small", {}, player.level),
    );
    const wins = make("b", {}, `${player.wins}`);
    return make("li", { className: player.colour }, faceElement(player), who, " ", bar, wins);
  });
  const caption = make("p", { className: "small" }, games);
  return make("div", { className: "card wins" }, caption, make("ol", {}, ...rows));
}

/** @param {PlayerStatistics} player */
function luck({ name, captures, faces, expected, caption, verdict }) {
  return make(
    "div",
    { className: "card" },
    make("h4", {}, make("bdi", {}, name)),
    make("p", {}, captures),
    bars(faces, expected),
    make("p", { className: "small" }, caption),
    make("p", {}, verdict),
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
  else content.replaceChildren(make("p", {}, words("storage-unread")));
});
