// Hands over the picture of a result: to the system's share sheet, or else as a download.

import { onClick } from "../../dom.js";
import { words } from "../../text/words.js";
import { paintedShapes } from "../../widgets/face.js";
import { notify } from "../../widgets/notice.js";
import { downloadFile } from "../../widgets/sharing.js";

/** @import {Tally} from "./picture.js" */

/** Milliseconds, in which the podium opens and its score arrives. */
const DELAY = 600;

/** @type {() => Promise<File>} */
let draw;
let timer = 0;

/**
 * @param {Effects["results"]} results
 * @param {Tally} [score]
 */
export function offerPicture(results, score) {
  /** @type {Promise<File> | undefined} */
  let drawing;
  draw = () =>
    (drawing ??= import("./picture.js").then(({ drawPicture }) =>
      drawPicture(results, score, paintedShapes),
    ));
  clearTimeout(timer);
  // Safari shares only within the tap, so the picture has to be ready by then.
  if ("canShare" in navigator) timer = setTimeout(() => draw().catch(() => {}), DELAY);
}

onClick("#share-result", async () => {
  const file = await draw().catch(() => notify(words("picture-failed")));
  if (!file) return;
  const files = [file];
  if (!navigator.canShare?.({ files })) return downloadFile(file);
  // Closing the sheet is no fault, and nor is a second tap while it opens.
  const isHarmless = (/** @type {Error} */ { name }) => /Abort|InvalidState/.test(name);
  await navigator.share({ files }).catch((error) => isHarmless(error) || downloadFile(file));
});
