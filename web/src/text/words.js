// The page's own sentences, in the player's language. Only that language is downloaded.

import { data } from "../data.js";
import { change, onChange, settings } from "../storage/settings.js";
import { openCatalogue } from "./catalogue.js";

/** The language on screen. It follows the setting once its catalogues have arrived. */
export let language = "";
/** @type {import("./catalogue.js").Catalogue} */
let catalogue;

/**
 * @param {string} key It may hold the name of a setting, as the code spells it.
 * @param {import("./catalogue.js").Arguments} [values]
 */
export const words = (key, values = {}) =>
  catalogue(`${settings.preset}`, key.replaceAll("_", "-"), values);

/** The settings for Python, which speaks only a language that has arrived. */
export const shownSettings = () => ({ ...settings, language });

/** @type {Map<string, Promise<import("./catalogue.js").Compiled>>} */
const downloads = new Map();

/** @param {Response} response Some hosts write their errors in JSON too. */
function read(response) {
  if (!response.ok) throw new Error(`${response.url}: status ${response.status}`);
  return response.json();
}

/**
 * @param {string} tag
 * @param {"page" | "whole"} part The page needs few messages, and Python needs them all.
 */
export function downloadCatalogue(tag, part) {
  const file = data.languages[tag][part];
  const download = downloads.get(file) ?? fetch(file).then(read);
  downloads.set(file, download);
  download.catch(() => downloads.delete(file));
  return download;
}

/** Shows the language that the settings name, and throws if it cannot be downloaded. */
export async function loadLanguage() {
  const wanted = `${settings.language}`;
  const [compiled] = await Promise.all([
    downloadCatalogue(wanted, "page"),
    // The first screen does not wait for Python's.
    language && language !== wanted && downloadCatalogue(wanted, "whole"),
  ]);
  if (language && wanted !== settings.language) return;
  [language, catalogue] = [wanted, openCatalogue(compiled)];
}

/** @param {() => void} onFailure Told once the setting has gone back to the language on screen. */
export function followLanguage(onFailure) {
  let awaited = language;
  onChange(async () => {
    const wanted = `${settings.language}`;
    if (wanted === awaited) return;
    awaited = wanted;
    const hasArrived = await loadLanguage().then(
      () => true,
      () => false,
    );
    if (wanted !== settings.language) return;
    change(hasArrived ? {} : { language });
    if (!hasArrived) onFailure();
  });
}
