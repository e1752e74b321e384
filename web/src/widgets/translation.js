// The fixed texts of the page, in the player's language.

import { findAll } from "../dom.js";
import { settings } from "../storage/settings.js";
import { language, words } from "../text/words.js";

/** @param {string} kind The `data-` attribute in which the page names a phrase. */
const phrasesNamedBy = (kind) =>
  new Map(findAll(`[data-${kind}]`).map((element) => [element, `${element.dataset[kind]}`]));

const [texts, labels, placeholders] = ["text", "label", "hint"].map(phrasesNamedBy);
let translated = "";

/**
 * Gives an element a phrase that will follow later changes of language.
 * @param {HTMLElement} element
 * @param {string} key
 */
export function say(element, key) {
  texts.set(element, key);
  element.textContent = words(key);
}

export function translatePage() {
  // The players of a preset can have words of their own.
  const wording = `${language} ${settings.preset}`;
  if (translated === wording) return;
  translated = wording;
  document.documentElement.lang = language;
  for (const [element, key] of texts) say(element, key);
  for (const [element, key] of labels) element.setAttribute("aria-label", words(key));
  for (const [element, key] of placeholders) element.setAttribute("placeholder", words(key));
}
