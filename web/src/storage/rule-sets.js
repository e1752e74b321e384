// Sets of house rules that are saved under a name, and putting one in force without losing any.

import { data } from "../data.js";
import { words } from "../text/words.js";
import { addMissingSeats } from "./seating.js";
import { change, choosePreset, houseRules, settings, standardRules, valid } from "./settings.js";
import { local } from "./web-storage.js";

const VERSION = 1;

/**
 * The sets, while storage will not take them. They then last as long as the tab.
 * @type {RuleSet[] | undefined}
 */
let unsaved;

/** @returns {RuleSet[]} */
export function list() {
  const sets = unsaved ?? local.readObject("rules").sets;
  const named = Array.isArray(sets) ? sets.filter((set) => typeof set?.name === "string") : [];
  return named.map(({ name, values }) => ({ name, values: complete(values) }));
}

/** @param {Settings} values A set that is older than a switch has it as its preset does. */
function complete(values) {
  const preset = valid(values).preset ?? data.form.fields.preset.default;
  return { ...rulesIn(standardRules(preset)), ...values };
}

/** @param {RuleSet[]} sets */
function save(sets) {
  unsaved = local.saveObject("rules", { version: VERSION, sets }) ? undefined : sets;
}

/** @param {string} name */
export const remove = (name) => save(list().filter((set) => set.name !== name));

/** What to tell the player after any change. */
export const warnings = () => (unsaved ? [words("house-not-stored")] : []);

/**
 * @param {Settings} values
 * @returns {Settings} Those that a saved set holds.
 */
export const rulesIn = (values) =>
  Object.fromEntries(data.form.saved.map((name) => [name, values[name]]));

/** @type {(one: Settings, other: Settings | undefined) => boolean} */
export const areSame = (one, other) => data.form.saved.every((name) => one[name] === other?.[name]);

/**
 * Saves rules under a name, with a number after it if other rules have that one.
 * @param {RuleSet} set
 * @returns {string} The name that they have.
 */
export function add({ name: wanted, values }) {
  const sets = list();
  for (let copy = 1; ; copy += 1) {
    const name = copy > 1 ? `${wanted} ${copy}` : wanted;
    const namesake = sets.find((set) => set.name === name);
    if (!namesake) save([...sets, { name, values }]);
    if (!namesake || areSame(complete(values), namesake.values)) return name;
  }
}

/**
 * Saves the house rules that others are about to replace, unless they are saved already.
 * @param {Record<string, Settings>} incoming The new rules, by the preset that they replace.
 * @returns {string[]} What to tell the player.
 */
export function saveReplaced(incoming) {
  const house = houseRules();
  return Object.entries(incoming).flatMap(([preset, replacement]) => {
    const standard = standardRules(preset);
    const values = rulesIn(
      preset === settings.preset ? settings : { ...standard, ...valid(house[preset]) },
    );
    const recoverable = [standard, replacement, ...list().map((set) => set.values)];
    if (recoverable.some((other) => areSame(values, other))) return [];
    const name = add({ name: words("house-mine"), values });
    return [words("house-set-aside", { name })];
  });
}

/**
 * @param {Settings} values A saved set, or a link's.
 * @returns {string[]} What to tell the player.
 */
export function apply(values) {
  const known = valid(values);
  const preset = known.preset ?? settings.preset;
  const notes = saveReplaced({ [`${settings.preset}`]: known, [`${preset}`]: known });
  choosePreset(preset);
  change(known);
  if (addMissingSeats()) notes.push(words("house-reseated", { n: Number(settings.players) }));
  return notes;
}
