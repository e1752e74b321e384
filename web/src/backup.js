// The backup file: what goes into it from this device, and the settings that come out of one.

import { data } from "./data.js";
import { ask } from "./director.js";
import * as ruleSets from "./rule-sets.js";
import * as saves from "./saves.js";
import { notify } from "./screens/dialogs.js";
import { change, houseRules, settings, standardRules, storeHouseRules, valid } from "./settings.js";
import { words } from "./words.js";

export async function backUp() {
  const games = await saves.list(() => true).catch(() => notify(words("storage.unread")));
  const held = { settings, house: houseRules(), rules: ruleSets.saved(), games };
  if (games) await ask({ type: "back_up", held });
}

/**
 * The rules that this device had stay among its saved ones.
 * @param {Effects["restore"]} backup
 * @returns {boolean} False if storage failed, so that nothing goes on to say that all is restored.
 */
export function restore(backup) {
  const restored = valid(backup.settings);
  const add = (/** @type {RuleSet} */ { name, values }) =>
    ruleSets.add({ name, values: valid(values) }) !== undefined;
  if (!(ruleSets.store(ruleSets.saved()) && backup.rules.every(add))) {
    notify(words("storage.blocked"));
    return false;
  }
  const house = Object.keys(data.form.presets).map((preset) => {
    const own = preset === restored.preset ? restored : valid(backup.house[preset]);
    return [preset, { ...standardRules(preset), ...own }];
  });
  ruleSets.setAside(Object.fromEntries(house));
  storeHouseRules(backup.house);
  change(restored);
  return true;
}
