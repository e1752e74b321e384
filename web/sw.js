// The service worker: it keeps one release, and serves the game from it. Of Expert's networks it
// keeps those that a page has asked for, in this release or an earlier one.

import { XzReadableStream } from "xz-decompress";

/**
 * Defined by the build. Each folder's name holds a hash of its files, so a folder that two
 * releases share is downloaded once. Each file maps to its integrity hash.
 * @type {{id: string, packed: string[], folders: Record<string, Record<string, string>>}}
 */
// @ts-expect-error
const release = RELEASE;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PAGE = `${scope}index.html`;

// The space ends the scope, so that a copy of the game in a folder below keeps its own caches.
const PREFIX = `parchis ${scope} `;
/** How the name of any release's cache of networks begins. */
const WEIGHTS = `${PREFIX}weights`;
/** An empty entry for each network that is wanted, so that a later release fetches it too. */
const WANTED = `${WEIGHTS} wanted`;

const files = new Map(
  Object.entries(release.folders).flatMap(([folder, hashes]) =>
    Object.entries(hashes).map(([path, integrity]) => [
      scope + path,
      { cacheName: PREFIX + folder, integrity },
    ]),
  ),
);

/**
 * A file of this release and no other: the host may have moved on since this worker was built.
 * @param {string} url
 * @param {string} integrity
 */
async function download(url, integrity) {
  if (url !== PAGE) {
    const again = () => fetch(url, { integrity, cache: "reload" });
    const file = await fetch(url, { integrity }).catch(again);
    // Unpacked once, and not at every start. The mark tells runtime/downloader.js so.
    const isPacked = release.packed.includes(url.slice(scope.length));
    const body = isPacked && file.body ? new XzReadableStream(file.body) : file.body;
    const headers = { "Content-Type": file.headers.get("Content-Type") ?? "", "Parchis-Kept": "1" };
    return new Response(body, { headers });
  }
  // Some hosts add to a page, so it is known by the release that it names and not by its hash.
  const page = await (await fetch(scope, { cache: "no-cache" })).text();
  if (!page.includes(release.id) || !page.includes("</html>")) {
    throw new Error("The host's page is not of this release");
  }
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** @param {string} url */
const nameOf = (url) => url.slice(url.lastIndexOf("/") + 1);

const networks = [...files.keys()].filter((url) => files.get(url)?.cacheName.startsWith(WEIGHTS));
const essentials = [...files.keys()].filter((url) => !networks.includes(url));

/** @type {Map<string, Promise<void>>} */
const saving = new Map();
/** @type {Promise<unknown>} Settles once all that has been asked for is in `WANTED`. */
let noted = Promise.resolve();

/** @param {string} url It is fetched only if missing, so an interrupted install carries on. */
function save(url) {
  const { cacheName = "", integrity = "" } = files.get(url) ?? {};
  const saveIfMissing = async () => {
    const cache = await caches.open(cacheName);
    if (!(await cache.match(url))) await cache.put(url, await download(url, integrity));
  };
  const saved = saving.get(url) ?? saveIfMissing().finally(() => saving.delete(url));
  saving.set(url, saved);
  return saved;
}

/** @param {string[]} urls */
const saveAll = (urls) => Promise.all(urls.map(save));

/** Those asked for, and those held by a release from before they had to be asked for. */
async function wantedNetworks() {
  await noted;
  const cacheNames = (await caches.keys()).filter((name) => name.startsWith(WEIGHTS));
  const held = await Promise.all(cacheNames.map(async (name) => (await caches.open(name)).keys()));
  const names = held.flat().map(({ url }) => nameOf(url));
  return networks.filter((url) => names.includes(nameOf(url)));
}

/** @param {string} name */
async function keep(name) {
  const note = caches.open(WANTED).then((cache) => cache.put(scope + name, new Response()));
  noted = Promise.allSettled([noted, note]);
  // One that cannot be fetched now is tried again at each check.
  await Promise.allSettled((await wantedNetworks()).map(save));
}

/** Fetches whatever is missing, and says what can then be played offline. */
async function check() {
  const wanted = await wantedNetworks();
  const [whole, ...saved] = await Promise.allSettled([saveAll(essentials), ...wanted.map(save)]);
  /** @param {string} outcome */
  const those = (outcome) => wanted.filter((_, i) => saved[i].status === outcome).map(nameOf);
  const [kept, missing] = [those("fulfilled"), those("rejected")];
  return { release: release.id, whole: whole.status === "fulfilled", kept, missing };
}

async function removeOldCaches() {
  const current = new Set([WANTED, ...[...files.values()].map((file) => file.cacheName)]);
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && !current.has(name)) await caches.delete(name);
  }
}

worker.addEventListener("install", (event) => {
  event.waitUntil(wantedNetworks().then((wanted) => saveAll([...essentials, ...wanted])));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(removeOldCaches().then(() => worker.clients.claim()));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
  if (event.data?.keep) event.waitUntil(keep(event.data.keep));
  if (event.data !== "check") return;
  const answer = check().catch(() => ({ release: release.id, whole: false }));
  event.waitUntil(answer.then((status) => event.source?.postMessage(status)));
});

// Anything that is not in the release, network.json included, goes to the network as usual.
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname === scope ? PAGE : origin + pathname;
  const file = files.get(url);
  if (!file || event.request.method !== "GET") return;
  const cached = caches.match(url, { cacheName: file.cacheName });
  event.respondWith(cached.catch(() => {}).then((hit) => hit ?? fetch(event.request)));
});
