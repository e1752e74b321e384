// How long the chosen game takes, with Python's warning and suggestion for a long one.

import { data } from "../../data.js";
import { make } from "../../dom.js";
import { choosePreset, matchesPreset, settings, tableSettings } from "../../storage/settings.js";
import { words } from "../../text/words.js";
import { live } from "../../widgets/fields.js";

const { durations, endless, long, shortest } = data.lengths;

/** @param {Value} preset With its standard rules, at this table. */
export function duration(preset, values = settings) {
  const { board, players } = tableSettings(values);
  return durations[`${preset} ${board} ${players}`];
}

/** @param {Lengths["long"]} cases */
function isAmong(cases) {
  const table = tableSettings();
  return cases.some((each) => Object.keys(each).every((name) => each[name].includes(table[name])));
}

export function lengthNote() {
  const note = make("p", { className: "small length" });
  return live(note, () => {
    note.hidden = !matchesPreset();
    note.textContent = words("length-both", { ...duration(tableSettings().preset) });
  });
}

export function endlessWarning() {
  const warning = make("p", { className: "small changed endless" });
  warning.setAttribute("role", "status");
  return live(warning, () => {
    const text = isAmong(endless) ? words("length-endless") : "";
    if (warning.textContent !== text) warning.textContent = text;
  });
}

export function suggestion() {
  const onclick = () => choosePreset(shortest);
  const button = make("button", { type: "button", className: "suggestion", onclick });
  return live(button, () => {
    const values = { preset: words(`setting-preset-${shortest}`), time: duration(shortest).alone };
    button.hidden = !isAmong(long) || tableSettings().preset === shortest;
    button.textContent = words("length-suggest", values);
  });
}
