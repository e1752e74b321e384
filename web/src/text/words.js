// The page's own sentences, in the player's language. Only that language is downloaded.

import { data } from "../data.js";
import { change, onChange, settings } from "../storage/settings.js";
import { openCatalogue } from "./catalogue.js";

/** The language on screen. It follows the setting once its catalogue has arrived. */
export let language = "";
/** @type {import("./catalogue.js").Catalogue} */
let catalogue;

/** @type {Map<string, import("./catalogue.js").Compiled>} */
export const downloaded = new Map();

/**
 * @param {string} key It may hold the name of a setting, as the code spells it.
 * @param {import("./catalogue.js").Arguments} [values]
 */
export const words = (key, values = {}) =>
  catalogue(`${settings.preset}`, key.replaceAll("_", "-"), values);

/** The settings for Python, which speaks only the languages that have arrived. */
export const shownSettings = () => ({ ...settings, language });

/** Gets the language that the settings name, and throws if it cannot be downloaded. */
export async function loadLanguage() {
  const wanted = `${settings.language}`;
  const compiled =
    downloaded.get(wanted) ?? (await (await fetch(data.languages[wanted].file)).json());
  downloaded.set(wanted, compiled);
  if (language && wanted !== settings.language) return;
  [language, catalogue] = [wanted, openCatalogue(compiled)];
}

/** @param {() => void} onFailure Told once the setting has gone back to the language on screen. */
export function followLanguage(onFailure) {
  let awaited = language;
  onChange(async () => {
    if (awaited === settings.language) return;
    awaited = `${settings.language}`;
    const wanted = awaited;
    try {
      await loadLanguage();
      change({});
    } catch {
      if (wanted !== settings.language) return;
      change({ language });
      onFailure();
    }
  });
}
