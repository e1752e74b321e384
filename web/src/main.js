// Shows the first screen at once, then starts Python behind it.

import { data } from "./data.js";
import { direct, interrupt } from "./director.js";
import { find, onClick, sleep } from "./dom.js";
import { effects } from "./effects.js";
import { prepareOffline } from "./offline.js";
import { startPython } from "./python.js";
import * as saves from "./saves.js";
import { offerLatest, resume } from "./screens/games.js";
import { fail, finishLoading, sayLoading, showProgress } from "./screens/loading.js";
import { buildSetup, showSeating } from "./screens/setup.js";
import { change, onChange, settings } from "./settings.js";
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
  const prefix = `#${data.linkPrefix}`;
  if (!location.hash.startsWith(prefix)) return false;
  interrupt({ type: "replay", link: location.hash.slice(prefix.length) });
  return true;
}

async function openWhatWasLeft() {
  const key = openLink() || (await saves.remembered());
  if (!key) return offerLatest();
  if (page.dataset.screen !== "home") return;
  page.dataset.screen = "opening";
  sayLoading("loading.resume");
  if (key !== true) return resume(key);
}

/** In steps, so that no task is long enough to delay a tap or the worker's start. */
async function showFirstScreen() {
  const app = find("#app");
  find("#no-script").remove();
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
  addEventListener("hashchange", openLink);
}

const capable = "WebAssembly" in window && "Worker" in window && "DecompressionStream" in window;
const python = capable ? startPython(showProgress) : Promise.reject(new Error("Browser too old"));
direct(python, effects, (error) => fail("failed.run", error));

const shown = showFirstScreen();
const opened = shown.then(openWhatWasLeft);
python.then(
  () => shown.then(finishLoading).then(() => opened.then(prepareOffline)),
  (error) => shown.then(() => fail(capable ? "failed.load" : "failed.browser", error)),
);
