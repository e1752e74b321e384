// The service worker: it keeps one whole release, and serves the game from it.

/**
 * Defined by the build. Each folder's name holds a hash of its files, so a folder that two
 * releases share is downloaded once. Each file maps to its integrity hash.
 * @type {{id: string, folders: Record<string, Record<string, string>>}}
 */
// @ts-expect-error
const release = RELEASE;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PAGE = `${scope}index.html`;

// The space ends the scope, so that a copy of the game in a folder below keeps its own caches.
const PREFIX = `parchis ${scope} `;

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
    // The mark tells runtime/downloads.js that this copy needs no checking.
    const headers = { "Content-Type": file.headers.get("Content-Type") ?? "", "Parchis-Kept": "1" };
    return new Response(file.body, { headers });
  }
  // Some hosts add to a page, so it is known by the release that it names and not by its hash.
  const page = await (await fetch(scope, { cache: "no-cache" })).text();
  if (!page.includes(release.id) || !page.includes("</html>")) {
    throw new Error("The host's page is not of this release");
  }
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** Fetches whatever is missing, so an interrupted install carries on where it stopped. */
async function complete() {
  const downloads = [...files].map(async ([url, { cacheName, integrity }]) => {
    const cache = await caches.open(cacheName);
    if (!(await cache.match(url))) {
      await cache.put(url, await download(url, integrity));
    }
  });
  await Promise.all(downloads);
}

async function removeOldCaches() {
  const current = new Set([...files.values()].map((file) => file.cacheName));
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && !current.has(name)) await caches.delete(name);
  }
}

worker.addEventListener("install", (event) => event.waitUntil(complete()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(removeOldCaches().then(() => worker.clients.claim()));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
  if (event.data !== "check") return;
  /** @param {boolean} whole */
  const answer = (whole) => event.source?.postMessage({ release: release.id, whole });
  event.waitUntil(
    complete().then(
      () => answer(true),
      () => answer(false),
    ),
  );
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
