// Shows the first screen at once, then starts Python behind it.

import { data } from "./data.js";
import { direct, interrupt } from "./director.js";
import { find, onClick } from "./dom.js";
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
  page.dataset.screen = "opening";
  sayLoading("loading.resume");
  if (key !== true) return resume(key);
}

function showFirstScreen() {
  translatePage();
  buildSetup();
  showSeating();
  sayLoading("loading");
  find("#no-script").remove();
  find("#app").hidden = false;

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

showFirstScreen();

const capable = "WebAssembly" in window && "Worker" in window && "DecompressionStream" in window;
const python = capable ? startPython(showProgress) : Promise.reject(new Error("Browser too old"));
direct(python, effects, (error) => fail("failed.run", error));
const opened = openWhatWasLeft();
python.then(
  () => {
    finishLoading();
    return opened.then(prepareOffline);
  },
  (error) => fail(capable ? "failed.load" : "failed.browser", error),
);
