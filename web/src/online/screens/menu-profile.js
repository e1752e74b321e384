// In the menu of an online game: the name and the face that the others see.

import { find } from "../../dom.js";
import { facePicker } from "../../widgets/face-picker.js";
import { field, textBox } from "../../widgets/fields.js";
import { onlyChanges } from "../../widgets/only-changes.js";

/** Someone with no seat has no colour, and shows no face. */
export const showProfile = onlyChanges((/** @type {string | undefined} */ colour) =>
  find("#menu-name").replaceChildren(
    field("name", textBox("name", "room-name-empty")),
    colour ? facePicker("face", () => colour) : "",
  ),
);
