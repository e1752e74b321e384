// Choosing a language. Each is listed by its own name, behind a globe that needs no reading.

import { data } from "../data.js";
import { find, icon, make, onClick } from "../dom.js";
import { change } from "../storage/settings.js";
import { followLanguage, language, words } from "../text/words.js";
import * as dialogs from "../widgets/dialogs.js";
import { field, live, menu } from "../widgets/fields.js";
import { notify } from "../widgets/notice.js";

/** @param {Value} tag The mark leads to the note on translations that nobody has checked. */
function nameOf(tag) {
  const { name, isChecked } = data.languages[`${tag}`];
  return isChecked ? name : `${name} *`;
}

/** The row of the settings. */
export function languageField() {
  const row = field("language", menu("language", { label: nameOf }));
  row.firstElementChild?.prepend(icon("globe"));
  const note = make("p", { className: "small" });
  live(note, () => {
    note.hidden = data.languages[language].isChecked;
    note.textContent = words("language-note");
  });
  return [row, note];
}

/** @param {string} tag */
function choice(tag) {
  const onclick = () => {
    dialogs.close("languages");
    change({ language: tag });
  };
  const isShown = tag === language;
  const className = isShown ? "primary" : "light";
  const button = make("button", { type: "button", lang: tag, className, onclick }, nameOf(tag));
  if (isShown) button.setAttribute("aria-current", "true");
  return button;
}

export function offerLanguages() {
  followLanguage(() => notify(words("language-failed")));
  onClick("[data-languages]", () => {
    find("#language-list").replaceChildren(...Object.keys(data.languages).map(choice));
    dialogs.open("languages");
  });
}
