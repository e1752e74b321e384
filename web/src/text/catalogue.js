// Formats the messages of a compiled catalogue, for the page and for Python.

import { FluentBundle } from "@fluent/bundle";

/** @typedef {import("@fluent/bundle").FluentResource} Resource */

/**
 * @typedef {object} Compiled
 * @property {string} language
 * @property {Resource} messages
 * @property {Record<string, Resource>} byPreset What the players of a preset word differently.
 */

/** @typedef {Record<string, string | number>} Arguments */
/** @typedef {(preset: string, id: string, values: Arguments) => string} Catalogue */

/**
 * The name of the first pattern that is found in a text, so that a catalogue can go by its sounds.
 * @type {import("@fluent/bundle").FluentFunction}
 */
function MATCH([text], patterns) {
  const lower = `${text.valueOf()}`.toLowerCase();
  return Object.keys(patterns).find((name) => lower.match(`${patterns[name]}`)) ?? "other";
}

/**
 * @param {Compiled} compiled
 * @returns {Catalogue}
 */
export function openCatalogue({ language, messages, byPreset }) {
  /** @param {Resource[]} layers */
  function bundleOf(...layers) {
    const bundle = new FluentBundle(language, { functions: { MATCH }, useIsolating: false });
    for (const layer of layers) bundle.addResource(layer, { allowOverrides: true });
    return bundle;
  }
  const usual = bundleOf(messages);
  const bundles = new Map(
    Object.entries(byPreset).map(([preset, overlay]) => [preset, bundleOf(messages, overlay)]),
  );
  return (preset, id, values) => {
    const bundle = bundles.get(preset) ?? usual;
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`No message for ${id}`);
    return bundle.formatPattern(pattern, values);
  };
}
