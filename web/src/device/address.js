// The address and the Back button. One extra history entry stands for whatever is open.

import { data } from "../data.js";

/** @param {string} fragment */
export const linkTo = (fragment) => new URL(`./#${fragment}`, location.href).href;

/** A guess at the kind of link in the address, to prepare for it. Only Python reads the link. */
export const likelyKind = () =>
  new RegExp(Object.keys(data.links).join("|")).exec(location.hash.toLowerCase())?.[0];

let fragment = "";

const here = (hash = "") => location.pathname + location.search + (hash && `#${hash}`);

/**
 * Sets what a reload opens. With nothing new, it takes out a link that has opened nothing.
 * @param {string} [next]
 */
export function show(next = fragment) {
  fragment = next;
  if (next) guard();
  history.replaceState(history.state, "", here(next));
}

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
    if (state?.guard || location.hash) return;
    if (retreat()) guard();
    else history.back();
  });
}
