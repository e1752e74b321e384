// Small pieces that several screens are built from.

import { send } from "../director.js";
import { make } from "../dom.js";

/** @param {Button} button */
export const messageButton = ({ label, message }) =>
  make("button", { type: "button", className: "light", onclick: () => send(message) }, label);

/**
 * Skips a redraw that would change nothing, and so would only close a menu or repeat a sentence.
 * @template T
 * @param {(value: T) => void} show
 */
export function onlyChanges(show) {
  let last = "";
  return (/** @type {T} */ value) => {
    const now = document.documentElement.lang + JSON.stringify(value);
    if (now !== last) show(value);
    last = now;
  };
}

/**
 * Rebuilds a list, and gives the focus back to the control that has the same name.
 * @param {HTMLElement} list
 * @param {() => void} rebuild
 */
export function keepingFocus(list, rebuild) {
  const { activeElement } = document;
  const name = list.contains(activeElement) && activeElement?.ariaLabel;
  rebuild();
  for (const control of list.querySelectorAll("button, select")) {
    if (control.ariaLabel === name && control instanceof HTMLElement) control.focus();
  }
}

/**
 * @param {string[]} headings
 * @param {(Node | string)[][]} rows The first cell of each names it.
 */
export function table(headings, rows) {
  const head = make("tr", {}, ...headings.map((text) => make("th", { scope: "col" }, text)));
  const body = rows.map(([name, ...cells]) =>
    make("tr", {}, make("th", { scope: "row" }, name), ...cells.map((c) => make("td", {}, c))),
  );
  return make("table", {}, make("thead", {}, head), make("tbody", {}, ...body));
}
