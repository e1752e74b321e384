// The warning that the game being played is not saved.

import { find, onClick } from "../../dom.js";
import * as saving from "../../storage/saving.js";
import { say } from "../../widgets/translation.js";

const WARNINGS = {
  behind: "storage-elsewhere",
  deleted: "storage-deleted",
  failed: "storage-failed",
};

let shown = saving.status;

saving.onChange(() => {
  const { status } = saving;
  if (status === shown) return; // A screen reader would repeat it.
  shown = status;
  if (status !== "saved") say(find("#unsaved p"), WARNINGS[status]);
  find("#unsaved").hidden = status === "saved";
  find("#unsaved button").hidden = status !== "deleted";
  document.documentElement.toggleAttribute("data-unsaved", status !== "saved");
});
onClick("#unsaved button", saving.saveAgain);
