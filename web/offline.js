// The service worker. It keeps one whole release of the site, which then plays without a network. A newer one
// is fetched in the background, and takes over once every tab of the old one is closed.

/** `scripts/web` sets it, in a line before this file. @type {{ id: string, files: string[] }} */
const release = Reflect.get(self, "RELEASE");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// One host may serve the game from several folders.
const prefix = `minofall ${worker.registration.scope} `;
const cacheName = prefix + release.id;

async function keepRelease() {
  const requests = ["./", ...release.files].map((file) => new Request(file, { cache: "no-cache" }));
  await (await caches.open(cacheName)).addAll(requests);
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== cacheName) {
      await caches.delete(name);
    }
  }
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  return (await caches.match(request, { cacheName, ignoreSearch: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
