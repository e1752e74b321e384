// How to play.

import { find, make, onClick } from "../dom.js";
import { ask, interrupt } from "../effect-queue.js";
import { words } from "../text/words.js";
import * as dialogs from "../widgets/dialogs.js";

const content = find("#guide .content");

/** @param {Effects["guide"]} guide */
export function showGuide({ sections }) {
  content.replaceChildren(
    ...sections.flatMap(({ title, lines }) => [
      make("h3", {}, title),
      make("ul", {}, ...lines.map((line) => make("li", {}, line))),
    ]),
  );
  content.scrollTop = 0;
}

onClick("[data-guide]", () => {
  content.replaceChildren(make("p", {}, words("loading")));
  dialogs.open("guide");
  ask({ type: "guide" });
});
onClick("[data-learn]", () => interrupt({ type: "tutorial" }));
