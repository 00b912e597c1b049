// One visit is enough to work offline, and a new release never mixes with an old one.
import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { ANTS, link } from "./support/cases.js";
import { Cellmate } from "./support/cellmate.js";
import { ERROR_PAGE, type Host, hashesIn, RELEASE, sha256, test } from "./support/host.js";

test.use({ serviceWorkers: "allow" });

async function install(page: Page, address: string): Promise<Cellmate> {
  const app = new Cellmate(page);
  await app.open(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return app;
}

const isSecond = (tab: Page) => tab.evaluate(() => "second" in document.documentElement.dataset);

async function fetchSecondRelease(page: Page, host: Host) {
  await host.publish();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expectWaitingRelease(page);
}

/** Has the browser look for a release, and gives the state that its install ends in. */
function tryUpdate(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const register = () => navigator.serviceWorker.register("offline.js");
    let registration = await register();
    // The page's own first install may just have failed, which leaves no worker to update.
    if (!registration.installing && !registration.active) registration = await register();
    if (!registration.installing) await registration.update();
    const { installing } = registration;
    if (!installing) return "nothing new";
    await new Promise((changed) => installing.addEventListener("statechange", changed));
    return installing.state;
  });
}

async function expectWaitingRelease(page: Page) {
  const isWaiting = async () => Boolean((await navigator.serviceWorker.ready).waiting);
  await expect.poll(() => page.evaluate(isWaiting)).toBe(true);
}

/** The hash of each file in each cache. */
function cached(page: Page): Promise<Record<string, string>[]> {
  return page.evaluate(async () => {
    const all = [];
    for (const cacheName of await caches.keys()) {
      const hashes: Record<string, string> = {};
      const cache = await caches.open(cacheName);
      for (const request of await cache.keys()) {
        const contents = await (await cache.match(request))?.arrayBuffer();
        const hash = await crypto.subtle.digest("SHA-256", contents ?? new ArrayBuffer(0));
        const file = new URL(request.url).pathname.slice(1) || "./";
        hashes[file] = `sha256-${btoa(String.fromCharCode(...new Uint8Array(hash)))}`;
      }
      all.push(hashes);
    }
    return all;
  });
}

/** Takes these files from the newest cache, or the cache itself if none is named. */
function evict(page: Page, files: string[] = []) {
  return page.evaluate(async (files) => {
    const [cacheName] = (await caches.keys()).slice(-1);
    const cache = await caches.open(cacheName);
    for (const file of files) await cache.delete(file);
    if (files.length === 0) await caches.delete(cacheName);
  }, files);
}

/** Both the page and its script are the second release's, and it alone is kept. */
async function expectSecondRelease(page: Page, host: Host) {
  await expect(page.locator("html[data-second] body[data-second] main")).toBeVisible();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
  expect(await cached(page)).toEqual([await host.hashes()]);
}

async function expectToRunOffline(app: Cellmate, host: Host) {
  host.stop();
  await app.open(host.address + link(ANTS, { show: "answer" }));
  await app.expectAnswer(ANTS.answer);
  await app.page.evaluate(() => Object.assign(new Image(), { src: "icon.png" }).decode());
}

test("after one visit the page and its workers run with no network", async ({ page, host }) => {
  const app = await install(page, host.address);
  host.stop();
  await app.open(host.address + link(ANTS, { show: "answer" }));
  await app.expectAnswer(ANTS.answer);
  await app.open(`${host.address}index.html#/color-grid?seed=1&show=answer`);
  await expect(app.answer).toHaveAttribute("data-answer", /^[RYBP ]{527}$/);
  // Fonts and pictures come by another route than the rest, and each of these throws if it fails.
  await page.evaluate(async () => {
    await new FontFace("heading", "url(special-elite.woff2)").load();
    await Object.assign(new Image(), { src: "icon.png" }).decode();
  });
});

test("the manifest's icons load, and have the sizes that it states", async ({ page, host }) => {
  const { icons } = JSON.parse(await host.read("manifest.json"));
  await install(page, host.address);
  host.stop();
  const found = [];
  for (const { src, sizes, purpose = "any" } of icons) {
    const size = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.naturalWidth}x${image.naturalHeight}`;
    }, src);
    if (sizes !== "any") expect(size, src).toBe(sizes);
    found.push(`${sizes} ${purpose}`);
  }
  expect(found).toEqual(["any any", "192x192 any", "512x512 any", "512x512 maskable"]);
});

test("a mask cuts only background from the maskable icon", async ({ page, host }) => {
  await page.goto(`${host.address}icon-maskable.png`);
  const outerColors = await page.locator("img").evaluate((image: HTMLImageElement) => {
    const side = image.naturalWidth;
    const context = new OffscreenCanvas(side, side).getContext("2d");
    context?.drawImage(image, 0, 0);
    const pixels = context?.getImageData(0, 0, side, side).data ?? [];
    const colors = new Set<string>();
    for (let pixel = 0; pixel < side * side; pixel++) {
      const radius = Math.hypot((pixel % side) - side / 2, pixel / side - side / 2);
      if (radius > 0.4 * side) colors.add(pixels.slice(4 * pixel, 4 * pixel + 4).join());
    }
    return [...colors];
  });
  expect(outerColors).toEqual(["42,47,55,255"]);
});

test("a release's name follows from its files alone", async ({ host }) => {
  const [stamp] = (await host.read("offline.js")).match(RELEASE) ?? [];
  const blankWorker = sha256(await readFile("public/offline.js")).digest("base64");
  const hashes = { ...(await hashesIn("dist")), "offline.js": `sha256-${blankWorker}` };
  const name = sha256(JSON.stringify(hashes)).digest("hex");
  expect(stamp).toBe(`{ name: "${name}", files: ${JSON.stringify(await host.hashes())} }`);
});

test("a new release waits until no page is using the old one", async ({ page, context, host }) => {
  const app = await install(page, host.address + link(ANTS, { mode: "solve" }));
  await app.pick("C3");
  await fetchSecondRelease(page, host);

  const other = new Cellmate(await context.newPage());
  await other.open(host.address);
  expect([await isSecond(page), await isSecond(other.page)]).toEqual([false, false]);
  await other.page.close();

  // On a busy machine the page's wait for the takeover could run out.
  await app.stopTheClock();
  await app.reload();
  expect(await isSecond(page)).toBe(true);
  await app.expectCell("C3", "white");
  await expect
    .poll(() => page.evaluate(() => caches.keys()))
    .toEqual([expect.stringMatching(/second/)]);
});

test("a takeover that the browser puts off does not keep the page from starting", async ({
  page,
  context,
  host,
}) => {
  const app = await install(page, host.address + link(ANTS, { mode: "solve" }));
  // The old worker can't retire while it has an event in hand.
  const [oldWorker] = context.serviceWorkers();
  await oldWorker.evaluate(`{
    const held = new Promise((resolve) => { self.letGo = resolve; });
    addEventListener("message", (event) => event.waitUntil(held));
  }`);
  await page.evaluate(() =>
    navigator.serviceWorker.controller?.postMessage("hold", [new MessageChannel().port2]),
  );
  await fetchSecondRelease(page, host);

  await app.reload();
  expect(await isSecond(page)).toBe(false);
  await app.pick("C3");
  await app.expectCell("C3", "white");

  await oldWorker.evaluate("void setTimeout(letGo)");
  await expect(page.locator("html[data-second] main")).toBeVisible();
  await app.expectCell("C3", "white");
});

/** The ways to publish halfway: an address, and what it gets in place of the second release's file. */
const HALFWAY = [
  { fault: "the old page", file: "./", answer: () => readFile("dist/index.html", "utf8") },
  { fault: "an error page for the wasm", file: "second.wasm", answer: async () => ERROR_PAGE },
];

/** The worker of earlier releases, in so far as it keeps whatever the host sends. */
const uncheckedWorker = (files: string[]) => `
  const cacheName = "cellmate " + registration.scope + " unchecked";
  const keep = async () => (await caches.open(cacheName)).addAll(${JSON.stringify(files)});
  oninstall = (event) => {
    event.addRoutes(["font", "image", "manifest"].map((requestDestination) => ({
      condition: { requestDestination },
      source: { cacheName },
    })));
    event.waitUntil(keep());
  };
  onactivate = (event) => event.waitUntil(clients.claim());
  onfetch = (event) => event.respondWith(
    caches.match(event.request.url, { cacheName }).then((kept) => kept ?? fetch(event.request)),
  );`;

/** Leaves the browser with a wrong file in such a worker's cache, and the host whole again. */
async function keepBrokenRelease(page: Page, host: Host, file: string, answer: string) {
  await host.publish();
  const worker = await host.read("offline.js");
  await host.write("offline.js", uncheckedWorker(Object.keys(await host.hashes())));
  host.wrongAnswers.set(file, answer);
  await page.goto(`${host.address}manifest.json`);
  await page.evaluate(async () => void (await navigator.serviceWorker.register("offline.js")));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  host.wrongAnswers.clear();
  await host.write("offline.js", worker);
}

for (const { fault, file, answer } of HALFWAY) {
  test.describe(`a host that answers with ${fault}`, () => {
    test("leaves the old release in place until it is whole", async ({ page, host }) => {
      const app = await install(page, host.address);
      const first = await host.hashes();
      await host.publish();
      host.wrongAnswers.set(file, await answer());
      expect(await tryUpdate(page)).toBe("redundant");
      expect(await cached(page)).toEqual([first]);
      await app.reload();
      expect(await isSecond(page)).toBe(false);

      expect(await tryUpdate(page)).toBe("redundant");
      host.wrongAnswers.clear();
      await app.reload();
      await expectWaitingRelease(page);
      await app.stopTheClock();
      await app.reload();
      await expectSecondRelease(page, host);
    });

    test("spoils a first visit, and not the next", async ({ page, host }) => {
      const app = new Cellmate(page);
      await host.publish();
      host.wrongAnswers.set(file, await answer());
      await page.goto(host.address);
      await expect(app.alert).toContainText("failed to load");
      expect(await tryUpdate(page)).toBe("redundant");
      expect(await cached(page)).toEqual([]);

      await page.goto("about:blank");
      host.wrongAnswers.clear();
      await page.goto(host.address);
      await expectSecondRelease(page, host);
      await expectToRunOffline(app, host);
    });

    test("has its harm to an unchecked cache undone", async ({ page, host }) => {
      const app = new Cellmate(page);
      await keepBrokenRelease(page, host, file, await answer());
      await page.goto(host.address);
      await expect(app.alert).toContainText("failed to load");
      await expectWaitingRelease(page);
      await app.stopTheClock();
      await app.reload();
      await expectSecondRelease(page, host);
    });
  });
}

test("an unchecked cache with no working script goes once its tab closes", async ({
  page,
  context,
  host,
}) => {
  await keepBrokenRelease(page, host, "start.js", ERROR_PAGE);
  const [brokenCache] = await page.evaluate(() => caches.keys());
  await page.goto(host.address);
  await expectWaitingRelease(page);
  await expect(page.getByText("Loading…")).toBeVisible();
  const newWorker = context.serviceWorkers().at(-1);
  await page.close();
  await expect.poll(() => newWorker?.evaluate(() => caches.keys())).not.toContain(brokenCache);

  const tab = await context.newPage();
  await tab.goto(host.address);
  await expectSecondRelease(tab, host);
});

const LOSSES: Record<string, (host: Host) => Promise<string[]>> = {
  "the whole cache": async () => [],
  "the page": async () => ["./"],
  "the wasm": async (host) => [await host.wasm()],
  "a script and an icon": async () => ["start.js", "icon.png"],
  "an icon": async () => ["icon.svg"],
};

for (const [loss, files] of Object.entries(LOSSES)) {
  test.describe(`after the loss of ${loss}`, () => {
    test("a visit fills the cache again", async ({ page, host }) => {
      const app = await install(page, host.address);
      await evict(page, await files(host));
      await app.reload();
      expect(await cached(page)).toEqual([await host.hashes()]);
      await expectToRunOffline(app, host);
    });

    test.describe("with the old files fresh in the HTTP cache", () => {
      test.use({ maxAge: 600 });

      test("a host that has moved on gives its new release, unmixed", async ({ page, host }) => {
        const app = await install(page, host.address + link(ANTS, { mode: "solve" }));
        await app.pick("C3");
        await evict(page, await files(host));
        await host.publish();
        await page.close();
        const tab = await app.newTab(host.address + link(ANTS));
        await expectSecondRelease(tab.page, host);
        await tab.expectReadout(ANTS.read);
        await tab.follow("#/");
        await expect(tab.recent).toHaveCount(1);
      });
    });
  });
}

test("a wrong answer does not fill the cache", async ({ page, host }) => {
  const app = await install(page, host.address);
  await evict(page);
  host.wrongAnswers.set("special-elite.woff2", ERROR_PAGE);
  await app.reload();
  expect(await tryUpdate(page)).toBe("redundant");
  expect(await cached(page)).toEqual([]);

  host.wrongAnswers.clear();
  await install(page, host.address);
  expect(await cached(page)).toEqual([await host.hashes()]);
});

test("with no network, what is left of the cache still runs", async ({ page, host }) => {
  const app = await install(page, host.address);
  await evict(page, ["special-elite.woff2"]);
  await expectToRunOffline(app, host);
  await host.start();
  await app.reload();
  expect(await cached(page)).toEqual([await host.hashes()]);
});

test("an open page gets no file of a newer release, though another does", async ({
  page,
  host,
}) => {
  const app = await install(page, host.address);
  await evict(page);
  const fetchWorker = () => page.evaluate(async () => (await fetch("worker.js")).text());
  expect(await fetchWorker()).toBe(await host.read("worker.js"));
  await host.publish();
  await expect(fetchWorker()).rejects.toThrow("Failed to fetch");

  const other = await app.newTab(host.address);
  await expect(other.page.locator("html[data-second] body[data-second]")).toBeVisible();
  await page.close();
  await other.reload();
  await expectSecondRelease(other.page, host);
});

test("a waiting release that has lost files takes over only once it is whole", async ({
  page,
  host,
}) => {
  const app = await install(page, host.address);
  await fetchSecondRelease(page, host);
  await evict(page, ["second.wasm"]);
  host.stop();
  await app.stopTheClock();
  await app.reload();
  expect(await isSecond(page)).toBe(false);
  await host.start();
  await app.reload();
  await expectSecondRelease(page, host);
});
