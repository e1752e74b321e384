// The Fair dice panel.

import { find, make, onClick } from "../../dom.js";
import { ask } from "../../effect-queue.js";
import * as dialogs from "../../widgets/dialogs.js";

/** @param {Effects["fair_dice"]} fair */
export function showFairDice({ about, findings, rolls }) {
  const rows = rolls.map(({ number, colour, text, proof, marked }) => {
    const className = `${colour ?? ""}${marked ? " marked" : ""}`;
    return make(
      "li",
      { value: number, className },
      make("b", {}, text),
      " ",
      make("small", {}, proof),
    );
  });
  find("#fair .content").replaceChildren(
    make("p", { className: "verdict" }, findings.join(" ")),
    ...about.map((text) => make("p", {}, text)),
    make("ol", {}, ...rows),
  );
  dialogs.open("fair");
}

onClick("#open-fair", () => ask({ type: "fair_dice" }));
