// Where the pieces are, in words.

import { badge } from "../../board/palette.js";
import { find, make, onClick } from "../../dom.js";
import { ask } from "../../effect-queue.js";
import * as dialogs from "../../widgets/dialogs.js";

export const askForDescription = () => ask({ type: "describe_board" });

/** @param {Effects["board_description"]} description */
export function showDescription({ players }) {
  find("#whereabouts .content").replaceChildren(
    ...players.flatMap(({ colour, name, places, way }) => [
      make("h3", { className: "who" }, badge(colour), make("bdi", {}, name)),
      make("p", {}, places, " ", make("small", {}, way)),
    ]),
  );
  dialogs.open("whereabouts");
}

onClick("[data-whereabouts]", askForDescription);
