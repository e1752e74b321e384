// The player's settings, and the form's data-driven conditions on them.

import { data } from "../data.js";
import { local, SITE } from "./web-storage.js";

const { fields, presets, seatings, standard } = data.form;
const VERSION = 1;

/** @type {Set<() => void>} */
const listeners = new Set();

/** @type {Settings} */
export const settings = { ...defaults(), ...valid(local.object("settings")) };
/** What `house` holds when storage is blocked. */
let setAside = {};

// A link opens in a new tab, and its rules are meant for this one too. A room's are its host's
// to change, in the room.
addEventListener("storage", ({ key }) => {
  if (key !== `${SITE}settings` || document.documentElement.hasAttribute("data-online")) return;
  Object.assign(settings, valid(local.object("settings")));
  for (const listener of listeners) listener();
});

/** @param {Settings} changes */
export function change(changes) {
  Object.assign(settings, changes);
  // Over what is stored, not what this tab holds: another tab may have changed something else.
  const stored = local.object("settings");
  local.set("settings", JSON.stringify({ ...stored, ...changes, version: VERSION }));
  for (const listener of listeners) listener();
}

/** @param {() => void} listener */
export const onChange = (listener) => listeners.add(listener);

/**
 * Whether a setting means anything beside the others.
 * @param {string} name
 */
export const applies = (name) => fields[name].needs.some((need) => holds(need));

export const matchesPreset = () => holds(presets[`${settings.preset}`]);

/**
 * The house rules made under each preset. Each keeps its own, so looking at another loses nothing.
 * @returns {Record<string, Settings>}
 */
export function houseRules() {
  const changed = Object.entries(presets[`${settings.preset}`])
    .filter(([name, value]) => settings[name] !== value)
    .map(([name]) => [name, settings[name]]);
  const own = { [`${settings.preset}`]: Object.fromEntries(changed) };
  return { ...setAside, ...local.object("house"), ...own };
}

/** @param {Record<string, unknown>} house */
export function storeHouseRules(house) {
  setAside = house;
  local.set("house", JSON.stringify(house));
}

/** @param {Value} preset */
export function choosePreset(preset) {
  const house = houseRules();
  storeHouseRules(house);
  change({ preset, ...presets[`${preset}`], ...valid(house[`${preset}`]) });
}

/** @param {Value} preset Everything in the house rules' panel, as it comes with a preset. */
export const standardRules = (preset) => ({ ...standard, ...presets[`${preset}`], preset });

/** The colours in play, the player's own first. */
export const seated = ({ players, colour, seating } = settings) =>
  seatings[`${players} ${colour} ${seating}`];

/** @param {Settings} condition */
export function holds(condition, values = settings) {
  return Object.entries(condition).every(([name, value]) => values[name] === value);
}

function defaults() {
  const values = Object.fromEntries(Object.entries(fields).map(([name, f]) => [name, f.default]));
  const spoken = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  return { ...values, language: spoken.find((code) => code in data.words) ?? values.language };
}

/**
 * The stored values that are still valid. One bad value does not cost the others.
 * @param {unknown} values
 * @returns {Settings}
 */
export function valid(values) {
  const kept = Object.entries(values ?? {}).filter(([name, value]) => {
    const options = Object.hasOwn(fields, name) && fields[name].options;
    return options && (options.length ? options.includes(value) : typeof value === "string");
  });
  return Object.fromEntries(kept);
}
