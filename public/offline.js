// Serves one release, whole, from a cache of its own.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `cargo xtask build` fills this in. While it is empty, every request goes to the network.
/** @type {{ name: string, files: string[] }} */
const release = { name: "", files: [] };

// Other sites on the same host share the caches.
const family = `cellmate ${worker.registration.scope} `;
const cacheName = family + release.name;

// The browser asks for these in its own time. Such a request would wake this worker as it retires,
// and Chromium would then put the next release's takeover off. A route passes the worker by.
const routes = ["font", "image", "manifest"].map((requestDestination) => ({
  condition: { requestDestination },
  source: { cacheName },
}));

worker.addEventListener("install", (event) => {
  /** @type {{ addRoutes?: (rules: typeof routes) => void }} */ (event).addRoutes?.(routes);
  const requests = release.files.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)));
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
    const pages = await worker.clients.matchAll({ includeUncontrolled: true });
    const own = pages.filter((page) => page.url.startsWith(worker.registration.scope));
    if (own.length > 1) event.ports[0].postMessage("later");
    else await worker.skipWaiting();
  };
  event.waitUntil(answer());
});

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/index\.html(?=$|[?#])/, "");
  const cached = caches.match(address, { cacheName, ignoreSearch: true, ignoreVary: true });
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});
