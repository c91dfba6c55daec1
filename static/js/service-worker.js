// Keeps one whole release for use offline. The build puts RELEASE above this.
//
// A new release waits until every page of the old one has closed, so no page mixes the two.

/* global RELEASE */

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Copies of the app at other paths of one host keep their own caches. */
const FAMILY = `gridwright ${scope.registration.scope} `;
const CACHE = FAMILY + RELEASE.version;

async function storeRelease() {
  // A host that is half-way through an update fails the integrity check, and with it the install.
  const requests = Object.entries(RELEASE.hashes).map(
    ([path, hash]) => new Request(path, { cache: "no-cache", integrity: `sha256-${hash}` }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

/** Any other app on the same host can empty the cache, and a careless one does. */
async function restock() {
  const stored = await (await caches.open(CACHE)).keys();
  if (stored.length < Object.keys(RELEASE.hashes).length) await storeRelease();
}

async function dropOlderReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  // If a still newer release is on its way, one of these is its own, and it will do the tidying.
  const isNewest = !scope.registration.installing && !scope.registration.waiting;
  if (isNewest) await Promise.all(others.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname;
  const path = address === scope.registration.scope ? "index.html" : address;
  const stored = await caches.match(path, { cacheName: CACHE, ignoreVary: true });
  // A browser refuses a redirected response as a page, and some hosts redirect index.html.
  return stored ? new Response(stored.body, stored) : fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(storeRelease()));
scope.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
scope.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
scope.addEventListener("message", (event) => {
  const succeeded = restock().then(() => true, () => false);
  event.waitUntil(succeeded.then((it) => event.ports[0]?.postMessage(it)));
});
