// Games in and out as files: exports, imports and backups.

import { data } from "../../data.js";
import { find, onClick } from "../../dom.js";
import { ask, interrupt } from "../../effect-queue.js";
import * as backup from "../../storage/backup.js";
import { words } from "../../text/words.js";
import { notify, offerUndo } from "../../widgets/notice.js";
import { downloadFile } from "../../widgets/sharing.js";

const picker = find("#import-file", HTMLInputElement);

/** @param {Effects["download"]} file */
export function download({ name, text }) {
  downloadFile(new File([text], name, { type: "application/json" }));
}

/** @param {Effects["restore"]} restore */
export function restoreBackup({ preferences, done }) {
  const { notes, undo } = backup.restore(preferences);
  offerUndo([done, ...notes].join(" "), undo);
}

/**
 * A file's bytes in base64, which leaves Python to work out its encoding.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(",")[1] ?? "");
    reader.onerror = reject;
    // Python refuses a huge file by its size alone.
    reader.readAsDataURL(file.size > data.maxFileBytes ? new Blob() : file);
  });
}

onClick("#back-up", () =>
  backup.collect().then(
    (held) => ask({ type: "back_up", ...held }),
    () => notify(words("storage-unread")),
  ),
);
onClick("#import, #restore", () => picker.click());
picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (!file) return;
  await base64(file).then(
    (bytes) => interrupt({ type: "import", file: bytes, size: file.size }),
    () => notify(words("games-unreadable")),
  );
  picker.value = "";
});
