// Installs the service worker, says when the game works offline, and offers new releases.

import { find, findAll, onClick } from "../dom.js";
import { ask } from "../effect-queue.js";
import * as openDialogs from "../state/open-dialogs.js";
import { screen } from "../state/screen.js";
import { onChange } from "../storage/settings.js";
import { say } from "../widgets/translation.js";
import { offer } from "./home/offers.js";

const HOUR = 3_600_000;

/** @type {ServiceWorkerRegistration | undefined} */
let installed;
/** @type {string[]} The networks of the game on screen, or of the next one. */
let needed = [];
/** @type {{whole?: boolean, kept?: string[], missing?: string[]}} The worker's last answer. */
let held = {};

const notYetKept = () => needed.filter((file) => !held.kept?.includes(file));

/** Call when another game, or the first screen, is shown. */
export async function askWhatToKeep() {
  // While the next game is being chosen, each choice on the way would be fetched.
  const isChoosing = screen.name === "home" && openDialogs.isOpen("next-game");
  if (installed && !isChoosing) await ask({ type: "name_downloads" });
}

/** @param {Effects["keep_offline"]} networks */
export function keepOffline({ files }) {
  needed = files;
  if (notYetKept().length) check();
  showReadiness();
}

function check() {
  // A release that is on its way needs its own copy before it takes over.
  for (const worker of [installed?.active, installed?.waiting, installed?.installing]) {
    for (const keep of notYetKept()) worker?.postMessage({ keep });
  }
  installed?.active?.postMessage("check");
}

function showReadiness() {
  if (!held.whole || !needed.length) return;
  const status = find("#offline");
  // An earlier release's worker holds every network, and lists none.
  const isReady = !(held.kept && notYetKept().length);
  const hasFailed = notYetKept().some((file) => held.missing?.includes(file));
  status.style.visibility = isReady || hasFailed ? "" : "hidden";
  status.classList.toggle("ready", isReady);
  say(status, hasFailed ? "offline-partly" : "offline-ready");
}

/** Call once Python has loaded, so that the worker finds its files in the browser's cache. */
export async function prepareOffline() {
  // Absent over plain http and in some private windows. The game then simply needs its host.
  const workers = navigator.serviceWorker;
  const registration = await workers?.register("sw.js").catch(() => workers.getRegistration());
  if (!registration) return;
  installed = registration;
  const release = find('meta[name="release"]', HTMLMetaElement).content;
  let outdated = false;
  let accepted = false;

  const offerUpdate = () => {
    // The first release waits for a moment too, but replaces nothing.
    const ready = outdated || (registration.waiting && registration.active);
    offer("update", Boolean(ready));
    for (const element of findAll(".update")) element.hidden = !ready;
  };
  const watchInstall = () => registration.installing?.addEventListener("statechange", offerUpdate);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerUpdate();

  onClick("#update, .update button", () => {
    accepted = true;
    if (registration.waiting) registration.waiting.postMessage("take-over");
    else location.reload();
  });

  workers.addEventListener("controllerchange", () => (accepted ? location.reload() : check()));
  workers.addEventListener("message", ({ data }) => {
    held = data;
    showReadiness();
    outdated = data.release !== release;
    offerUpdate();
  });
  workers.startMessages();
  for (const listen of [onChange, openDialogs.onChange]) {
    listen(() => screen.name === "home" && askWhatToKeep());
  }
  askWhatToKeep().then(check);

  // Failing to reach the host is no fault: that is what being offline means.
  const checkForUpdate = () => registration.update().then(check, () => {});
  if (registration.active) checkForUpdate();
  // A first install that failed leaves no worker to update.
  const retry = () => workers.register("sw.js").then(watchInstall, () => {});
  addEventListener("online", () => (registration.active ? checkForUpdate() : retry()));
  setInterval(checkForUpdate, HOUR);
}
