// Handing a link to someone.

import { words } from "../words.js";
import { notify } from "./dialogs.js";

/** @param {HTMLInputElement} box */
export async function copy(box) {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    notify(words("share.copied"), true);
  } catch {
    notify(words("share.by_hand"));
  }
}

/**
 * Closing the system's sheet without sending rejects, and is no fault.
 * @param {ShareData} what
 */
export const share = (what) => navigator.share(what).catch(() => {});
