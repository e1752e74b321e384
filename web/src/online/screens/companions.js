// In a lobby: the others who play on this device.

import { data } from "../../data.js";
import { find, icon, make, onClick } from "../../dom.js";
import { ask } from "../../effect-queue.js";
import * as dialogs from "../../widgets/dialogs.js";
import { onlyChanges } from "../../widgets/only-changes.js";
import { liveText } from "./live-text.js";

/** @type {string[]} As typed. Python's copy is tidied, and a letter or two behind. */
let names = [];

/** @type {string[]} */
let faces = [];
let mayAdd = false;

const showNote = liveText("#companions p");

/** @param {Companions | null} companions */
export function showCompanions(companions) {
  if (!companions) dialogs.close("companions");
  faces = companions?.faces ?? [];
  mayAdd = Boolean(companions?.mayAdd);
  find("#open-companions").hidden = !mayAdd && !companions?.names.length;
  if (companions && companions.names.length !== names.length) names = [...companions.names];
  find("#add-companion").hidden = !mayAdd;
  showNote(companions?.note ?? "");
  showRows(companions?.labels ?? []);
}

let isAdding = false;

const showRows = onlyChanges((/** @type {Companions["labels"]} */ labels) => {
  const rows = labels.map(([label, remove], index) => {
    const box = make("input", { type: "text", ariaLabel: label, placeholder: label });
    Object.assign(box, { value: names[index], maxLength: data.form.nameLength });
    box.oninput = () => {
      names[index] = box.value;
      save(names, faces);
    };
    const onclick = () => save(without(names, index), without(faces, index));
    const button = make("button", { type: "button", ariaLabel: remove, onclick }, icon("cross"));
    return make("div", { className: "row" }, box, button);
  });
  find("#companions .content").replaceChildren(...rows);
  if (isAdding) rows.at(-1)?.querySelector("input")?.focus();
  isAdding = false;
});

/** @type {(list: string[], index: number) => string[]} */
const without = (list, index) => list.filter((_, other) => other !== index);

/** @type {(names: string[], faces: string[]) => unknown} */
const save = (names, faces) => ask({ type: "set_companions", names, faces });

/**
 * @param {number} index
 * @param {string} face
 */
export function chooseCompanionsFace(index, face) {
  const chosen = names.map((_, other) => (other === index ? face : (faces[other] ?? "")));
  save(names, chosen);
}

function add() {
  isAdding = true;
  save([...names, ""], faces);
}

onClick("#add-companion", add);
onClick("#open-companions", () => {
  dialogs.open("companions");
  if (mayAdd && !names.length) add();
});
