// Serves one release, whole, from a cache of its own.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `cargo xtask build` fills this in. While it is empty, every request goes to the network.
/** @type {{ name: string, files: Record<string, string> }} */
const release = { name: "", files: {} };

/** The hash of each file, by its full address. */
const hashes = new Map(
  Object.entries(release.files).map(([file, hash]) => [new URL(file, location.href).href, hash]),
);

// Other sites on the same host share the caches.
const family = `cellmate ${worker.registration.scope} `;
const cacheName = family + release.name;

// The browser asks for these in its own time. Such a request would wake this worker as it retires,
// and Chromium would then put the next release's takeover off. A route passes the worker by.
const routes = ["font", "image", "manifest"].map((requestDestination) => ({
  condition: { requestDestination },
  source: { cacheName },
}));

/**
 * Fails unless the host has this release's file. Halfway through publishing, it may answer with
 * another release's, or with an error page that claims success.
 * @param {string} address
 */
async function download(address) {
  const integrity = hashes.get(address);
  try {
    return await fetch(address, { integrity, cache: "no-cache" });
  } catch {
    // The HTTP cache may hold a wrong answer from earlier, which the host calls unchanged.
    return fetch(address, { integrity, cache: "reload" });
  }
}

/**
 * Fetches whatever the cache lacks. A browser that is short of room may empty it at any time.
 * @returns {Promise<boolean>} whether the release is now whole
 */
async function fillCache() {
  try {
    const cache = await caches.open(cacheName);
    const held = (await cache.keys()).map((request) => request.url);
    const missing = [...hashes.keys()].filter((address) => !held.includes(address));
    await Promise.all(missing.map(async (address) => cache.put(address, await download(address))));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} address */
async function serveFile(address) {
  const cached = await caches.match(address, { cacheName, ignoreVary: true });
  return cached ?? download(address);
}

/**
 * The page waits for a whole cache, since a route takes what is missing from the host, unchecked.
 * @param {Request} request
 */
async function servePage(request) {
  const page = worker.registration.scope;
  if (await fillCache()) return serveFile(page);
  const answer = await fetch(page, { method: "HEAD", cache: "no-store" }).catch(() => undefined);
  // With no host to turn to, what is left of this release may still be enough.
  if (!answer?.ok) return serveFile(page);

  // The host has moved on, so the visit starts again as a first one, with none of this release:
  // not even the copies that the HTTP cache still takes for fresh.
  const refresh = [...hashes.keys()].map((address) => fetch(address, { cache: "no-cache" }));
  await Promise.allSettled(refresh);
  await worker.registration.unregister();
  return Response.redirect(request.url);
}

worker.addEventListener("install", (event) => {
  /** @type {{ addRoutes?: (rules: typeof routes) => void }} */ (event).addRoutes?.(routes);
  const install = async () => {
    if (await fillCache()) return;
    await caches.delete(cacheName);
    // The browser keeps the release that it has, and tries this one again on a later visit.
    throw new Error("The release could not be fetched whole.");
  };
  event.waitUntil(install());
});

worker.addEventListener("activate", (event) => {
  const tidy = async () => {
    const stale = (await caches.keys()).filter(
      (key) => key.startsWith(family) && key !== cacheName,
    );
    await Promise.all(stale.map((key) => caches.delete(key)));
    await worker.clients.claim();
  };
  event.waitUntil(tidy());
});

// A page that is starting asks for this release. It must wait while another runs the old one.
worker.addEventListener("message", (event) => {
  const answer = async () => {
    const isWhole = await fillCache();
    const pages = await worker.clients.matchAll({ includeUncontrolled: true });
    const sitePages = pages.filter((page) => page.url.startsWith(worker.registration.scope));
    if (!isWhole || sitePages.length > 1) event.ports[0].postMessage("later");
    else await worker.skipWaiting();
  };
  event.waitUntil(answer());
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/index\.html$/, "/");
  if (!hashes.has(address)) return;
  const isVisit = event.request.mode === "navigate" && address === worker.registration.scope;
  event.respondWith(isVisit ? servePage(event.request) : serveFile(address));
});
