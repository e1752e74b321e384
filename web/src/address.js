// The address and the Back button. One extra history entry stands for whatever is open.

import { data } from "./data.js";

/** @param {string} fragment */
export const linkTo = (fragment) => new URL(`./#${fragment}`, location.href).href;

/** The message that opens the link in the address, if it has one. */
export function linked() {
  const link = location.hash;
  const prefix = Object.keys(data.links).find((each) => link.startsWith(`#${each}`));
  return prefix ? { type: data.links[prefix], link } : undefined;
}

let fragment = "";

const here = (hash = "") => location.pathname + location.search + (hash && `#${hash}`);

/**
 * Sets what a reload opens.
 * @param {string} next
 */
export function show(next) {
  fragment = next;
  if (next) guard();
  history.replaceState(history.state, "", here(next));
}

/** Takes out a link that has opened nothing to come back to. */
export const restore = () => show(fragment);

/** Makes Back close what has just been opened, where it would have left the site. */
export function guard() {
  if (history.state?.guard) return;
  const { href } = location;
  history.replaceState(null, "", here());
  history.pushState({ guard: true }, "", fragment ? here(fragment) : href);
}

/** @param {() => boolean} retreat Goes one step back, and returns whether there was one. */
export function onBack(retreat) {
  addEventListener("popstate", ({ state }) => {
    if (state?.guard || linked()) return;
    if (retreat()) guard();
    else history.back();
  });
}
