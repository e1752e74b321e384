// The address and the Back button. One extra history entry stands for whatever is open.

import { data } from "../data.js";

/** @param {string} fragment */
export const linkTo = (fragment) => new URL(`./#${fragment}`, location.href).href;

/** A guess at the kind of link in the address, to prepare for it. Only Python reads the link. */
export const likelyKind = () =>
  new RegExp(Object.keys(data.links).join("|")).exec(location.hash.toLowerCase())?.[0];

let fragment = "";

const pageUrl = (hash = "") => location.pathname + location.search + (hash && `#${hash}`);

/**
 * Sets what a reload opens. With nothing new, it takes out a link that has opened nothing.
 * @param {string} [next]
 */
export function show(next = fragment) {
  fragment = next;
  if (next) catchBack();
  history.replaceState(history.state, "", pageUrl(next));
}

/** Makes Back close what has just been opened, where it would have left the site. */
export function catchBack() {
  if (history.state?.guard) return;
  const { href } = location;
  history.replaceState(null, "", pageUrl());
  history.pushState({ guard: true }, "", fragment ? pageUrl(fragment) : href);
}

/** @param {() => boolean} goBack Goes one step back, and returns whether there was one. */
export function onBack(goBack) {
  addEventListener("popstate", ({ state }) => {
    if (state?.guard || location.hash) return;
    if (goBack()) catchBack();
    else history.back();
  });
}
