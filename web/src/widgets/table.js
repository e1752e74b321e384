import { make } from "../dom.js";

/**
 * @param {(Node | string)[]} headings
 * @param {(Node | string)[][]} rows The first cell of each names it.
 */
export function table(headings, rows) {
  const head = make("tr", {}, ...headings.map((text) => make("th", { scope: "col" }, text)));
  const body = rows.map(([name, ...cells]) =>
    make("tr", {}, make("th", { scope: "row" }, name), ...cells.map((c) => make("td", {}, c))),
  );
  return make("table", {}, make("thead", {}, head), make("tbody", {}, ...body));
}
