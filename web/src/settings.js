// The player's settings, and the form's data-driven conditions on them.

import { data } from "./data.js";
import { local } from "./storage.js";

const { fields, presets, seatings } = data.form;
const VERSION = 1;

/** @type {Set<() => void>} */
const listeners = new Set();

/** @type {Settings} */
export const settings = { ...defaults(), ...valid(local.object("settings")) };
const setAside = local.object("house");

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
export const applies = (name) => fields[name].needs.some(holds);

export const matchesPreset = () => holds(presets[`${settings.preset}`]);

/**
 * Each preset keeps the house rules made under it, so that looking at another loses nothing.
 * @param {Value} preset
 */
export function choosePreset(preset) {
  const changed = Object.entries(presets[`${settings.preset}`])
    .filter(([name, value]) => settings[name] !== value)
    .map(([name]) => [name, settings[name]]);
  setAside[`${settings.preset}`] = Object.fromEntries(changed);
  local.set("house", JSON.stringify(setAside));
  change({ preset, ...presets[`${preset}`], ...valid(setAside[`${preset}`]) });
}

/** @param {Settings} values A saved set of rules. */
export function adopt(values) {
  const known = valid(values);
  choosePreset(known.preset ?? settings.preset);
  change(known);
}

export const restorePreset = () => change(presets[`${settings.preset}`]);

/** The colours in play, the player's own first. */
export const seated = () => seatings[`${settings.players} ${settings.colour} ${settings.seating}`];

/** @param {Settings} condition */
function holds(condition) {
  return Object.entries(condition).every(([name, value]) => settings[name] === value);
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
function valid(values) {
  const kept = Object.entries(values ?? {}).filter(([name, value]) => {
    const options = Object.hasOwn(fields, name) && fields[name].options;
    return options && (options.length ? options.includes(value) : typeof value === "string");
  });
  return Object.fromEntries(kept);
}
