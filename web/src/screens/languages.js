// Choosing a language. Each is listed by its own name, behind a globe that needs no reading.

import { data } from "../data.js";
import { find, icon, make, onClick } from "../dom.js";
import { change } from "../storage/settings.js";
import { followLanguage, language, words } from "../text/words.js";
import * as dialogs from "../widgets/dialogs.js";
import { field, live, menu } from "../widgets/fields.js";
import { notify } from "../widgets/notice.js";

/** @param {Value} tag */
const nameOf = (tag) => data.languages[`${tag}`].name;

/** Says which translations no native speaker has checked, and how to correct them. */
function uncheckedNote() {
  const names = Object.values(data.languages).flatMap((each) => (each.isDraft ? each.name : []));
  const note = make("p", { className: "small", hidden: !names.length });
  return live(note, () => {
    note.textContent = words("language-note", { languages: names.join(", ") });
  });
}

/** The row of the settings, and the note that ends them. */
export function languageSetting() {
  const row = field("language", menu("language", { label: nameOf }));
  row.firstElementChild?.prepend(icon("globe"));
  return [row, uncheckedNote()];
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
    const choices = Object.keys(data.languages).map(choice);
    find("#languages .content").replaceChildren(...choices, uncheckedNote());
    dialogs.open("languages");
  });
}
