import { make } from "../dom.js";
import { words } from "../text/words.js";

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
