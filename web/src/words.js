// Looks up the phrases that Python wrote into the page.

import { data } from "./data.js";
import { settings } from "./storage/settings.js";

/**
 * @param {string} key
 * @param {Record<string, string>} [values]
 */
export function words(key, values = {}) {
  const { language, preset } = settings;
  const phrase = data.dialects[`${language} ${preset}`]?.[key] ?? data.words[`${language}`][key];
  if (phrase === undefined) throw new Error(`No phrase for ${key}`);
  return phrase.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}
