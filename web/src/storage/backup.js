// The backup file: what goes into it from this device, and the settings that come out of one.

import { data } from "../data.js";
import { ask } from "../effect-queue.js";
import { notify, offerUndo } from "../widgets/dialogs.js";
import { words } from "../words.js";
import * as ruleSets from "./rule-sets.js";
import * as saves from "./saved-games.js";
import { change, houseRules, settings, standardRules, storeHouseRules, valid } from "./settings.js";

export async function backUp() {
  const games = await saves.list(() => true).catch(() => notify(words("storage.unread")));
  const held = { settings, house: houseRules(), rules: ruleSets.saved(), games };
  if (games) await ask({ type: "back_up", held });
}

/**
 * The rules that this device had stay among its saved ones, and its settings can be had back.
 * @param {Effects["restore"]} backup
 */
export function restore(backup) {
  const before = { settings: { ...settings }, house: houseRules() };
  const restored = valid(backup.settings);
  for (const { name, values } of backup.rules) ruleSets.add({ name, values: valid(values) });
  const house = Object.keys(data.form.presets).map((preset) => {
    const own = preset === restored.preset ? restored : valid(backup.house[preset]);
    return [preset, { ...standardRules(preset), ...own }];
  });
  const setAside = ruleSets.setAside(Object.fromEntries(house));
  const told = [backup.done, ...setAside, ...ruleSets.warnings()];
  storeHouseRules(backup.house);
  change(restored);
  offerUndo(told.join(" "), () => {
    storeHouseRules(before.house);
    change(before.settings);
  });
}
