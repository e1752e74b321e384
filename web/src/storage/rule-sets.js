// Sets of house rules that are saved under a name, and putting one in force without losing any.

import { data } from "../data.js";
import { words } from "../words.js";
import { makeRoom } from "./seating.js";
import * as form from "./settings.js";
import { local } from "./web-storage.js";

const VERSION = 1;

const { settings } = form;

/**
 * The sets, while storage will not take them. They then last as long as the tab.
 * @type {RuleSet[] | undefined}
 */
let unstored;

/** @returns {RuleSet[]} */
export function saved() {
  const sets = unstored ?? local.object("rules").sets;
  return Array.isArray(sets) ? sets.filter((set) => typeof set?.name === "string") : [];
}

/** @param {RuleSet[]} sets */
export function store(sets) {
  const failed = local.set("rules", JSON.stringify({ version: VERSION, sets })) === null;
  unstored = failed ? sets : undefined;
}

/** What to tell the player after any change. */
export const warnings = () => (unstored ? [words("house.not_stored")] : []);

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
  const sets = saved();
  for (let copy = 1; ; copy += 1) {
    const name = copy > 1 ? `${wanted} ${copy}` : wanted;
    const namesake = sets.find((set) => set.name === name);
    if (!namesake) store([...sets, { name, values }]);
    if (!namesake || areSame(values, namesake.values)) return name;
  }
}

/**
 * Names the house rules that others are about to replace, unless they are saved already.
 * @param {Record<string, Settings>} incoming The new rules, by the preset that they replace.
 * @returns {string[]} What to tell the player.
 */
export function setAside(incoming) {
  const house = form.houseRules();
  return Object.entries(incoming).flatMap(([preset, replacement]) => {
    const standard = form.standardRules(preset);
    const values = rulesIn(
      preset === settings.preset ? settings : { ...standard, ...form.valid(house[preset]) },
    );
    const kept = [standard, replacement, ...saved().map((set) => set.values)];
    if (kept.some((other) => areSame(values, other))) return [];
    const name = add({ name: words("house.mine"), values });
    return [words("house.set_aside", { name })];
  });
}

/**
 * @param {Settings} values A saved set, or a link's.
 * @returns {string[]} What to tell the player.
 */
export function adopt(values) {
  const known = form.valid(values);
  const preset = known.preset ?? settings.preset;
  const told = setAside({ [`${settings.preset}`]: known, [`${preset}`]: known });
  form.choosePreset(preset);
  form.change(known);
  if (makeRoom()) told.push(words("house.reseated", { n: `${settings.players}` }));
  return told;
}
