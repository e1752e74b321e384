// Small pieces that several screens are built from.

import { make } from "../dom.js";
import { send } from "../effect-queue.js";
import { words } from "../words.js";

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
 * Stands in for a deleted row. It is as tall, and its Undo is at the other end from Delete, so the
 * rest of a double tap lands on nothing.
 * @param {HTMLElement} row
 * @param {string} text
 * @param {() => Promise<HTMLElement | undefined> | HTMLElement | undefined} undo Gives the row back.
 * @param {string} label
 */
export function deletedRow(row, text, undo, label) {
  const button = make("button", { type: "button", ariaLabel: label }, words("undo"));
  const stub = make("li", { className: "deleted" }, button, make("bdi", { role: "status" }, text));
  button.onclick = async () => {
    button.disabled = true;
    const restored = await undo();
    button.disabled = false;
    if (restored) stub.replaceWith(restored);
    restored?.querySelector("button")?.focus();
  };
  stub.style.minHeight = `${row.offsetHeight}px`;
  row.replaceWith(stub);
  button.focus();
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
