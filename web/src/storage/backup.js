// The backup file: what goes into it from this device, and the settings that come out of one.

import { data } from "../data.js";
import * as ruleSets from "./rule-sets.js";
import * as savedGames from "./saved-games.js";
import { change, houseRules, saveHouseRules, settings, standardRules, valid } from "./settings.js";

/** Fails if the games cannot be read, since a backup without them would mislead. */
export async function collect() {
  const games = await savedGames.readAll();
  return { preferences: { settings, house: houseRules(), rules: ruleSets.list() }, games };
}

/**
 * The rules that this device had stay among its saved ones, and its settings can be had back.
 * @param {Preferences} backup
 * @returns {{notes: string[], undo: () => void}} The notes are for the player.
 */
export function restore(backup) {
  const before = { settings: { ...settings }, house: houseRules() };
  const restored = valid(backup.settings);
  for (const { name, values } of backup.rules) ruleSets.add({ name, values: valid(values) });
  const house = Object.keys(data.form.presets).map((preset) => {
    const own = preset === restored.preset ? restored : valid(backup.house[preset]);
    return [preset, { ...standardRules(preset), ...own }];
  });
  const notes = [...ruleSets.saveReplaced(Object.fromEntries(house)), ...ruleSets.warnings()];
  saveHouseRules(backup.house);
  change(restored);
  const undo = () => {
    saveHouseRules(before.house);
    change(before.settings);
  };
  return { notes, undo };
}
