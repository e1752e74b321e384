// Handing a link or a file to someone.

import { make } from "../dom.js";
import { words } from "../text/words.js";
import { notify } from "./notice.js";

/**
 * @param {string} url
 * @param {HTMLInputElement} box It shows the link, for copying by hand.
 */
export async function copy(url, box) {
  box.select();
  try {
    await navigator.clipboard.writeText(url);
    notify(words("share-copied"), true);
  } catch {
    notify(words("share-by-hand"));
  }
}

/**
 * Closing the system's sheet without sending rejects, and is no fault.
 * @param {ShareData} what
 */
export const share = (what) => navigator.share(what).catch(() => {});

/** @param {File} file */
export function downloadFile(file) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
