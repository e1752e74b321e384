// The player's settings, and the form's data-driven conditions on them.

import { data } from "../data.js";
import { emitter } from "../emitter.js";
import { browserLanguage } from "../text/browser-language.js";
import { local, SITE } from "./web-storage.js";

const { fields, presets, seatings, standard } = data.form;
const VERSION = 1;

const { listen, emit } = emitter();

/** @type {Settings} */
export const settings = { ...defaults(), ...valid(local.readObject("settings")) };
/** What `house` holds when storage is blocked. */
let unsavedHouseRules = {};

/**
 * Takes up the changes that other tabs save: a link opens in a new tab, and its rules are meant
 * for this one too.
 * @param {() => boolean} isWanted
 */
export function followOtherTabs(isWanted) {
  addEventListener("storage", ({ key }) => {
    if (key !== `${SITE}settings` || !isWanted()) return;
    Object.assign(settings, valid(local.readObject("settings")));
    emit();
  });
}

/** @param {Settings} changes */
export function change(changes) {
  Object.assign(settings, changes);
  // Over what is saved, not what this tab holds: another tab may have changed something else.
  const saved = local.readObject("settings");
  local.saveObject("settings", { ...saved, ...changes, version: VERSION });
  emit();
}

export const onChange = listen;

/**
 * Whether a setting means anything beside the others.
 * @param {string} name
 */
export function applies(name) {
  const table = tableSettings();
  return fields[name].needs.some((need) => holds(need, table));
}

/**
 * The settings as a game would have them: with a board that seats everyone, one of its colours,
 * and teams only if the players make pairs.
 * @returns {Settings}
 */
export const tableSettings = (values = settings) => ({
  ...values,
  board: seatingOf(values).board,
  colour: seated(values)[0],
  teams: values.teams && fields.teams.needs.some((need) => holds(need, values)),
});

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
  return { ...unsavedHouseRules, ...local.readObject("house"), ...own };
}

/** @param {Record<string, unknown>} house */
export function saveHouseRules(house) {
  unsavedHouseRules = house;
  local.saveObject("house", house);
}

/** @param {Value} preset */
export function choosePreset(preset) {
  const house = houseRules();
  saveHouseRules(house);
  change({ preset, ...presets[`${preset}`], ...valid(house[`${preset}`]) });
}

/** @param {Value} preset Everything in the house rules' panel, as it comes with a preset. */
export const standardRules = (preset) => ({ ...standard, ...presets[`${preset}`], preset });

/** @param {Settings} values */
const seatingOf = ({ players, board, seating }) => seatings[`${players} ${board} ${seating}`];

/** @param {Value} board The smallest that is wanted. */
export const boardWith = (board) => seatingOf({ ...settings, board }).board;

/** The colours in play, the player's own first. */
export function seated(values = settings) {
  const { board, gaps } = seatingOf(values);
  const colours = fields.colour.options.map(String);
  return gaps.map((gap) => colours[(colours.indexOf(`${values.colour}`) + gap) % board]);
}

/** @param {Settings} condition */
export function holds(condition, values = settings) {
  return Object.entries(condition).every(([name, value]) => values[name] === value);
}

function defaults() {
  const values = Object.fromEntries(Object.entries(fields).map(([name, f]) => [name, f.default]));
  return { ...values, language: browserLanguage(Object.keys(data.languages)) ?? values.language };
}

/**
 * The saved values that are still valid. One bad value does not cost the others.
 * @param {unknown} values
 * @returns {Settings}
 */
export function valid(values) {
  const entries = Object.entries(values ?? {}).filter(([name, value]) => {
    const options = Object.hasOwn(fields, name) && fields[name].options;
    return options && (options.length ? options.includes(value) : typeof value === "string");
  });
  return Object.fromEntries(entries);
}
