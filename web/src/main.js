// Shows the first screen at once, then starts Python behind it.

import { data } from "./data.js";
import * as address from "./device/address.js";
import { KilledError, unlessKilled } from "./device/start-attempts.js";
import { find, sleep } from "./dom.js";
import { addHandlers, connectPython, interrupt } from "./effect-queue.js";
import { effects } from "./effects.js";
import { fetchLater, startPython, UnfitBrowserError } from "./runtime/python.js";
import { canRunPyodide } from "./runtime/requirements.js";
import { buildFirstScreen } from "./screens/home/first-screen.js";
import { goOnline, offerRoom, sayFarewell } from "./screens/home/going-online.js";
import { offerLatest, resume } from "./screens/home/my-games.js";
import { showSeating } from "./screens/home/preview.js";
import { offerLanguages } from "./screens/languages.js";
import { fail, finishLoading, sayLoading, saySlow, showProgress } from "./screens/loading.js";
import { goBack } from "./screens/navigation.js";
import { prepareOffline } from "./screens/offline.js";
import { applyTheme } from "./screens/theme.js";
import { screen, setScreen } from "./state/screen.js";
import * as bookmark from "./storage/bookmark.js";
import * as currentGame from "./storage/current-game.js";
import * as savedGames from "./storage/saved-games.js";
import { followOtherTabs, onChange } from "./storage/settings.js";
import { loadLanguage } from "./text/words.js";
import { ignoreDoubleTaps } from "./widgets/double-taps.js";
import { keepFocus } from "./widgets/focus.js";
import { translatePage } from "./widgets/translation.js";
import "./screens/game/countdown.js";
import "./screens/game/save-warning.js";
import "./screens/menu.js";

/** @param {string} [text] */
function openLink(text = location.hash) {
  const kind = address.likelyKind();
  if (kind && data.links[kind]) return goOnline({ type: "link", text });
  fetchLater().catch(() => {}); // Side by side with Python. A failure shows when it is needed.
  return interrupt({ type: "link", text });
}

async function openWhatWasLeft() {
  const { hash } = location;
  const isLinked = Boolean(address.likelyKind());
  const place = bookmark.read();
  const key = isLinked ? null : await currentGame.read();
  if (screen.name !== "home") return;
  if (isLinked || key || place) {
    setScreen({ name: "opening" });
    sayLoading("loading-resume");
  } else {
    offerRoom();
    await offerLatest();
  }
  if (key) await resume(key);
  if (hash) await openLink(hash);
  if (!place) return;
  const isSaved = "key" in place && place.key;
  const game = isSaved ? await savedGames.read(place.key).catch(() => null) : null;
  await interrupt({ type: "return", place, game });
}

/** In steps, so that no task is long enough to delay a tap. */
async function showFirstScreen() {
  const app = find("#app");
  find("#no-script").remove();
  applyTheme();
  showSeating();
  app.style.visibility = "hidden";
  app.hidden = false;
  for (const step of [() => sayLoading("loading"), translatePage, buildFirstScreen]) {
    step();
    app.getBoundingClientRect(); // Lays out this step's text now, not all of it in one frame.
    await sleep(0);
  }
  app.style.visibility = "";

  onChange(() => {
    translatePage();
    if (screen.name === "home") showSeating();
    else interrupt({ type: "apply_settings" });
  });
  offerLanguages();
  // Back takes a link out of the address, though it may be put back before this is heard.
  addEventListener("hashchange", ({ newURL }) => new URL(newURL).hash && openLink());
  address.onBack(goBack);
  keepFocus();
  ignoreDoubleTaps();
  // A hidden tab paints nothing.
  await Promise.race([new Promise(requestAnimationFrame).then(() => sleep(0)), sleep(100)]);
}

// If this fails, the page goes on saying so in every language.
await loadLanguage();
const shown = showFirstScreen();
// Only then, so that the first screen has the connection to itself.
const python = shown.then(() => {
  if (!canRunPyodide()) throw new UnfitBrowserError("It lacks what Pyodide needs");
  return unlessKilled(() => startPython({ progress: showProgress, slow: saySlow }));
});
addHandlers(effects);
connectPython(python, (error) => fail("failed-run", error));
// A room's rules are its host's to change, in the room.
followOtherTabs(() => !screen.isOnline);

const opened = shown.then(openWhatWasLeft);
python.then(
  async () => {
    finishLoading();
    await opened.then(sayFarewell).then(prepareOffline);
  },
  (error) => {
    if (error instanceof KilledError) fail("failed-killed", error);
    else fail(error instanceof UnfitBrowserError ? "failed-browser" : "failed-load", error);
  },
);
