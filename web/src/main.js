// Shows the first screen at once, then starts Python behind it.

import * as address from "./address.js";
import { data } from "./data.js";
import { direct, extend, interrupt } from "./director.js";
import { find, onClick, sleep } from "./dom.js";
import { effects } from "./effects.js";
import { prepareOffline } from "./offline.js";
import { DownloadError, startPython } from "./python.js";
import * as saves from "./saves.js";
import { offerLatest, resume } from "./screens/games.js";
import { goOnline } from "./screens/going-online.js";
import { fail, finishLoading, sayLoading, showProgress } from "./screens/loading.js";
import { buildSetup, showSeating } from "./screens/setup.js";
import { retreat } from "./screens/sheets.js";
import { change, onChange, settings } from "./settings.js";
import { applyTheme } from "./theme.js";
import { translatePage } from "./words.js";

const page = document.documentElement;
let starting = false;

/** @param {boolean} passAndPlay */
async function start(passAndPlay) {
  if (starting) return;
  starting = true;
  sayLoading("loading.start");
  await interrupt({ type: "start", passAndPlay });
  starting = false;
}

/** Opens the game in the address, if it has one. */
function openLink() {
  const message = address.linked();
  if (message) (message.type === "join" ? goOnline : interrupt)(message);
  return Boolean(message);
}

async function openWhatWasLeft() {
  const key = openLink() || (await saves.remembered());
  if (!key) return offerLatest();
  if (page.dataset.screen !== "home") return;
  page.dataset.screen = "opening";
  if (address.linked()?.type !== "join") sayLoading("loading.resume");
  if (key !== true) return resume(key);
}

/** In steps, so that no task is long enough to delay a tap or the worker's start. */
async function showFirstScreen() {
  const app = find("#app");
  find("#no-script").remove();
  applyTheme();
  showSeating();
  app.style.visibility = "hidden";
  app.hidden = false;
  for (const step of [() => sayLoading("loading"), translatePage, buildSetup]) {
    step();
    app.getBoundingClientRect(); // Lays out this step's text now, not all of it in one frame.
    await sleep(0);
  }
  app.style.visibility = "";

  onChange(() => {
    if (page.lang !== settings.language) translatePage();
    if (page.dataset.screen === "home") showSeating();
    else interrupt({ type: "settings" });
  });
  onClick("#language", () => {
    const languages = Object.keys(data.words);
    change({ language: languages[(languages.indexOf(page.lang) + 1) % languages.length] });
  });
  onClick("#play-computer", () => start(false));
  onClick("#play-people", () => start(true));
  // Back takes a link out of the address, though it may be put back before this is heard.
  addEventListener("hashchange", ({ newURL }) => new URL(newURL).hash && openLink());
  address.onBack(retreat);
}

const capable = "WebAssembly" in window && "Worker" in window && "DecompressionStream" in window;
const python = capable ? startPython(showProgress) : Promise.reject(new Error("Browser too old"));
extend(effects);
direct(python, (error) =>
  fail(error instanceof DownloadError ? "failed.load" : "failed.run", error),
);

const shown = showFirstScreen();
const opened = shown.then(openWhatWasLeft);
python.then(
  () => shown.then(finishLoading).then(() => opened.then(prepareOffline)),
  (error) => shown.then(() => fail(capable ? "failed.load" : "failed.browser", error)),
);
