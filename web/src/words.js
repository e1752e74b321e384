// Looks up the phrases that Python wrote into the page.

import { data } from "./data.js";
import { findAll } from "./dom.js";
import { settings } from "./storage/settings.js";

/**
 * @param {string} key
 * @param {Record<string, string>} [values]
 */
export function words(key, values = {}) {
  const phrase = data.words[`${settings.language}`][key];
  if (phrase === undefined) throw new Error(`No phrase for ${key}`);
  return phrase.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/**
 * Gives an element a phrase that will follow later changes of language.
 * @param {HTMLElement} element
 * @param {string} key
 */
export function say(element, key) {
  element.dataset.text = key;
  element.textContent = words(key);
}

export function translatePage() {
  document.documentElement.lang = `${settings.language}`;
  for (const element of findAll("[data-text]")) say(element, `${element.dataset.text}`);
  for (const element of findAll("[data-label]")) {
    element.setAttribute("aria-label", words(`${element.dataset.label}`));
  }
  for (const element of findAll("[data-hint]")) {
    element.setAttribute("placeholder", words(`${element.dataset.hint}`));
  }
}
