// The dialogs over a game: how to play, the menu and the results.

import { badge } from "../board/palette.js";
import { ask, interrupt } from "../director.js";
import { find, make, onClick } from "../dom.js";
import { words } from "../words.js";
import * as dialogs from "./dialogs.js";
import { field } from "./fields.js";

/** @param {Effects["guide"]} guide */
export function showGuide({ sections }) {
  find("#guide .content").replaceChildren(
    ...sections.flatMap(({ title, lines }) => [
      make("h3", {}, title),
      make("ul", {}, ...lines.map((line) => make("li", {}, line))),
    ]),
  );
  find("#guide .content").scrollTop = 0;
}

/** @param {Results} results */
export function showResults({ headline, places }) {
  find("#results h2").textContent = headline;
  find("#results ol").replaceChildren(
    ...places.map(({ place, colour, name, level, home }) => {
      const who = make("span", {}, make("bdi", {}, name), " ", make("small", {}, level));
      return make("li", { value: place }, badge(colour), who, " ", make("small", {}, home));
    }),
  );
  find("#open-results").hidden = false;
  dialogs.open("#results");
}

export function hideResults() {
  find("#open-results").hidden = true;
  dialogs.close("#results");
}

onClick("#open-guide", () => {
  find("#guide .content").replaceChildren(make("p", {}, words("loading")));
  dialogs.open("#guide");
  ask({ type: "guide" });
});
onClick("#open-menu", () => {
  const fields = ["speed", "forced_moves", "language"].map((name) => field(name));
  find("#preferences").replaceChildren(...fields);
  dialogs.open("#menu");
});
onClick("#export", () => ask({ type: "export" }));
onClick("#share", () => ask({ type: "share" }));
onClick("#open-results", () => dialogs.open("#results"));
onClick("#rematch", () => interrupt({ type: "rematch" }));
onClick("#review", () => interrupt({ type: "replay" }));
onClick("[data-leave], #replay-close", () => {
  dialogs.close("#menu");
  interrupt({ type: "leave" });
});
