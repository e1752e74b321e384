// Installs the service worker, says when the game works offline, and offers new releases.

import { find, findAll, onClick } from "../dom.js";
import { say } from "../widgets/translation.js";
import { offer } from "./home/offers.js";

const HOUR = 3_600_000;

/** Call once Python has loaded, so that the worker finds its files in the browser's cache. */
export async function prepareOffline() {
  // Absent over plain http and in some private windows. The game then simply needs its host.
  const workers = navigator.serviceWorker;
  const registration = await workers?.register("sw.js").catch(() => workers.getRegistration());
  if (!registration) return;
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

  const check = () => registration.active?.postMessage("check");
  workers.addEventListener("controllerchange", () => (accepted ? location.reload() : check()));
  workers.addEventListener("message", ({ data }) => {
    if (data.whole) say(find("#offline"), "offline.ready");
    outdated = data.release !== release;
    offerUpdate();
  });
  workers.startMessages();
  check();

  // Failing to reach the host is no fault: that is what being offline means.
  const checkForUpdate = () => registration.update().then(check, () => {});
  if (registration.active) checkForUpdate();
  // A first install that failed leaves no worker to update.
  const retry = () => workers.register("sw.js").then(watchInstall, () => {});
  addEventListener("online", () => (registration.active ? checkForUpdate() : retry()));
  setInterval(checkForUpdate, HOUR);
}
