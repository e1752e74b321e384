/**
 * Replaces an element's children, and hands the focus to the button that takes the old one's place.
 * @param {HTMLElement} parent
 * @param {Node[]} children
 */
export function replaceKeepingFocus(parent, children) {
  const buttons = () => [...parent.querySelectorAll("button")];
  const focused = buttons().findIndex((button) => button.matches(":focus"));
  parent.replaceChildren(...children);
  buttons()[focused]?.focus();
}
