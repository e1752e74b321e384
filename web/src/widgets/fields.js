// Form controls for settings. Python's data gives each its options, labels and conditions.

import { data } from "../data.js";
import { make } from "../dom.js";
import { applies, change, onChange, settings, tableSettings } from "../storage/settings.js";
import { words } from "../text/words.js";

const { fields, nameLength } = data.form;

/**
 * How to bring each control up to date. Controls are kept, not rebuilt, so the focus stays put.
 * @type {WeakMap<Element, () => void>}
 */
const updates = new WeakMap();

onChange(() => {
  for (const element of document.querySelectorAll(".live")) updates.get(element)?.();
});

/**
 * Runs `update` now, and after every change of settings while the element is in the page.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {() => void} update
 */
export function live(element, update) {
  element.classList.add("live");
  updates.set(element, update);
  update();
  return element;
}

/**
 * @param {string} name
 * @param {Value} option
 */
const optionLabel = (name, option) =>
  typeof option === "number"
    ? words(fields[name].unit, { n: option })
    : words(`setting-${name}-${option}`);

let serial = 0;

/** @param {string} name One setting can have a control on several screens. */
export const unique = (name) => `${name}-${++serial}`;

/** @param {() => string} text */
function caption(text) {
  const span = make("span");
  return live(span, () => {
    span.textContent = text();
  });
}

/**
 * @param {string} name
 * @param {object} [extras]
 * @param {(option: Value) => string} [extras.label]
 * @param {(option: Value) => Value} [extras.instead] What an option comes to. One that comes to
 *   another is not offered.
 */
export function menu(name, extras = {}) {
  const { label = (option) => optionLabel(name, option), instead = (option) => option } = extras;
  const { options } = fields[name];
  const select = make("select", { name });
  const choices = options.map((option) => make("option", { value: `${option}` }));
  select.onchange = () => change({ [name]: options[choices.indexOf(select.selectedOptions[0])] });
  return live(select, () => {
    for (const [index, option] of options.entries()) choices[index].text = label(option);
    // Left out rather than hidden, which Safari ignores.
    select.replaceChildren(...choices.filter((_, i) => instead(options[i]) === options[i]));
    select.value = `${instead(settings[name])}`;
    select.disabled = !applies(name);
  });
}

/**
 * @param {string} name
 * @param {string} placeholder A phrase's key.
 */
export function textBox(name, placeholder) {
  const input = make("input", { type: "text", name, maxLength: nameLength, autocomplete: "off" });
  input.oninput = () => change({ [name]: input.value });
  return live(input, () => {
    if (input.value !== settings[name]) input.value = `${settings[name]}`;
    input.placeholder = words(placeholder);
    input.hidden = !applies(name);
  });
}

/** @param {string} name */
function toggle(name) {
  const input = make("input", { type: "checkbox", name });
  input.onchange = () => change({ [name]: input.checked });
  return live(input, () => {
    input.checked = settings[name] === true;
    input.disabled = !applies(name);
  });
}

/**
 * A setting on one line: its label, then its control.
 * @param {string} name
 * @param {HTMLElement} [control]
 */
export function field(name, control) {
  const input = control ?? (typeof fields[name].default === "boolean" ? toggle(name) : menu(name));
  input.id = unique(name);
  const label = make(
    "label",
    { htmlFor: input.id },
    caption(() => words(`setting-${name}`)),
  );
  const row = make("div", { className: `field set-${name}` }, label, input);
  return live(row, () => row.classList.toggle("idle", !applies(name)));
}

/**
 * A setting whose few options are all in view.
 * @param {string} name
 * @param {object} [extras]
 * @param {(option: Value) => Node} [extras.picture]
 * @param {(option: Value) => void} [extras.choose]
 * @param {(option: Value) => string} [extras.label]
 * @param {(option: Value) => boolean} [extras.offered]
 * @param {(option: Value) => string} [extras.note] Small print under the label.
 */
export function segments(name, extras = {}) {
  const { picture, choose = (option) => change({ [name]: option }) } = extras;
  const { label = (option) => optionLabel(name, option), offered = () => true, note } = extras;
  const group = unique(name);
  const options = fields[name].options.map((option) => {
    const input = make("input", { type: "radio", name: group, value: `${option}` });
    input.onchange = () => choose(option);
    const segment = make(
      "label",
      { className: "huddle" },
      input,
      picture?.(option) ?? caption(() => label(option)),
    );
    if (note) {
      const small = make("small", { id: unique(name) });
      input.setAttribute("aria-describedby", small.id);
      segment.append(live(small, () => small.replaceChildren(note(option))));
    }
    return live(segment, () => {
      segment.hidden = !offered(option);
      input.checked = tableSettings()[name] === option;
      input.setAttribute("aria-label", label(option));
    });
  });
  const row = make(
    "div",
    { className: `field choose-${name}` },
    caption(() => words(`setting-${name}`)),
    make("div", { className: "segments" }, ...options),
  );
  row.setAttribute("role", "radiogroup");
  return live(row, () => {
    row.setAttribute("aria-label", words(`setting-${name}`));
    row.classList.toggle("idle", !applies(name));
  });
}
