// A row of faces to choose one's own from.

import { data } from "../data.js";
import { make } from "../dom.js";
import { change, settings } from "../storage/settings.js";
import { words } from "../text/words.js";
import { faceElement } from "./face.js";
import { live, unique } from "./fields.js";

/**
 * @param {object} choice
 * @param {() => string} choice.colour What the faces are painted in.
 * @param {() => string} choice.chosen
 * @param {(face: string) => void} choice.choose
 * @param {() => string} choice.label
 */
export function faceChoice({ colour, chosen, choose, label }) {
  const name = unique("face");
  const options = data.form.fields.face.options.map(String).map((face) => {
    const input = make("input", { type: "radio", name, value: face, onchange: () => choose(face) });
    const option = make("label", { className: "huddle" }, input, make("span"));
    return live(option, () => {
      input.checked = chosen() === face;
      input.setAttribute("aria-label", words(`face-${face}`));
      const mood = input.checked ? "cheer" : "calm";
      option.lastChild?.replaceWith(faceElement({ colour: colour(), face, mood }));
    });
  });
  const group = make("div", { className: "face-picker" }, ...options);
  group.setAttribute("role", "radiogroup");
  return live(group, () => group.setAttribute("aria-label", label()));
}

/**
 * The faces as a control for a setting.
 * @param {string} name
 * @param {() => string} [colour] It is asked again whenever a setting changes.
 */
export const facePicker = (name, colour = () => `${settings.colour}`) =>
  faceChoice({
    colour,
    chosen: () => `${settings[name]}`,
    choose: (face) => change({ [name]: face }),
    label: () => words(`setting-${name}`),
  });
