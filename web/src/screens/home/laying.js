// The wait of someone who asks for a game before Python is ready: the table is laid as the download
// arrives, and they can choose a name and a face meanwhile.

import { data } from "../../data.js";
import { catchBack } from "../../device/address.js";
import { find, make, onClick } from "../../dom.js";
import { onScreenChange, screen } from "../../state/screen.js";
import { onChange, seated, settings } from "../../storage/settings.js";
import { words } from "../../text/words.js";
import { faceElement } from "../../widgets/face.js";
import { facePicker } from "../../widgets/face-picker.js";
import { field, textBox } from "../../widgets/fields.js";
import { arrived, isLoaded, onProgress } from "../loading.js";
import { partyFaces } from "./party-editor.js";
import { layPieces } from "./preview.js";

const play = find("#laid", HTMLButtonElement);

/** @type {{passAndPlay: boolean, isChoosing: boolean, end: (goesOn: boolean) => void} | undefined} */
let wait;

export const isLaying = () => Boolean(wait);

/**
 * It ends once Python is ready, unless the player is choosing: then their button ends it.
 * @param {boolean} passAndPlay
 * @returns {Promise<boolean>} Whether the game is still wanted.
 */
export function layTable(passAndPlay) {
  wait?.end(false);
  const own = [field("name", textBox("name", "setting-name-empty")), facePicker("face", ownColour)];
  find("#laying-profile").replaceChildren(...(passAndPlay ? [] : own));
  find("#laying [data-party]").hidden = !passAndPlay;
  find("#app").toggleAttribute("data-laying", true);
  find("#laying h2").focus();
  catchBack();
  return new Promise((end) => {
    wait = { passAndPlay, isChoosing: false, end };
    show();
  });
}

/** @param {boolean} goesOn The table stays on show until the game takes its place. */
function endWait(goesOn) {
  wait?.end(goesOn);
  wait = undefined;
  if (goesOn) return;
  find("#app").removeAttribute("data-laying");
  layPieces(1);
}

export const stopLaying = () => endWait(false);

const ownColour = () => seated()[0];

function players() {
  const [colour, ...rivals] = seated();
  const computers = rivals.map((colour) => ({ colour, face: data.form.computerFaces[colour] }));
  return [{ colour, face: `${settings.face}` }, ...computers].map(faceElement);
}

function show() {
  if (!wait) return;
  const faces = wait.passAndPlay ? partyFaces() : players();
  const present = 1 + Math.floor(arrived * (faces.length - 1));
  const seats = faces.map((face, seat) =>
    make("i", { className: seat < present ? "" : "absent" }, face),
  );
  find("#laying-players").replaceChildren(...seats);
  const stage = isLoaded ? "wait" : arrived < 1 ? "progress" : "ready";
  find("#laying-status").textContent = words(`laying-${stage}`, { n: Math.floor(100 * arrived) });
  play.disabled = !wait.isChoosing;
  layPieces(arrived);
  if (isLoaded && !wait.isChoosing) endWait(true);
}

/** @param {boolean} isChoosing */
function setChoosing(isChoosing) {
  if (wait) wait.isChoosing = isChoosing;
  show();
}

onProgress(show);
onChange(show);
onScreenChange(() => screen.name === "home" || stopLaying());
for (const type of ["focusin", "input"]) {
  find("#laying-profile").addEventListener(type, () => setChoosing(true));
}
find("#laying").addEventListener("submit", (event) => {
  event.preventDefault();
  setChoosing(false);
});
onClick("#stop-laying", stopLaying);
