// Keeps the keyboard's place when the focused control is removed, hidden or disabled.

import { findAll } from "../dom.js";
import { lastOpen } from "./dialogs.js";

const FALLBACKS = "#panel, #play-computer, #open-guide, #failure button";

/** @type {HTMLElement | undefined} */
let last;
let isQueued = false;

/** @param {Element} element */
const isUsable = (element) => element.getClientRects().length > 0 && !element.matches(":disabled");

function restore() {
  isQueued = false;
  if (!last || isUsable(last)) return;
  const dialog = lastOpen();
  const name = last.ariaLabel;
  // A list that was built again has the same control under the same name.
  const namesakes = name ? findAll(`[aria-label="${CSS.escape(name)}"]`) : [];
  const others = dialog ? [dialog] : findAll(FALLBACKS);
  const reachable = [...namesakes.filter((each) => !dialog || dialog.contains(each)), ...others];
  reachable.find(isUsable)?.focus({ preventScroll: true });
}

/** In a frame, so that asking what is visible costs no layout of its own. */
function check() {
  if (!isQueued && last) requestAnimationFrame(restore);
  isQueued = Boolean(last);
}

export function keepFocus() {
  addEventListener("focusin", ({ target }) => {
    last = target instanceof HTMLElement ? target : undefined;
  });
  const attributeFilter = ["hidden", "disabled", "open", "data-screen"];
  const watched = { subtree: true, childList: true, attributeFilter };
  new MutationObserver(check).observe(document.documentElement, watched);
}
