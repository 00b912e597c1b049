// One visit is enough to work offline, and a new release never mixes with an old one.
import { cp, readFile, writeFile } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { test as base, expect, type Page } from "@playwright/test";
import { createServer } from "http-server";
import { ANTS, link } from "./support/cases.js";
import { Cellmate } from "./support/cellmate.js";

interface Host {
  address: string;
  /** Publishes a release whose page says that it is the second. */
  publish(): Promise<void>;
  stop(): void;
}

/** A copy of the site on a server of its own, which a test can change or stop. */
const test = base.extend<{ host: Host }>({
  host: async ({ context: _ }, use, { outputDir: root }) => {
    await cp("dist", root, { recursive: true });
    // http-server wraps Node's server, which alone knows the port.
    const { server } = createServer({ root, cache: -1 }) as unknown as {
      server: ReturnType<typeof createServer>;
    };
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    const edit = async (file: string, from: string, to: string) => {
      const text = await readFile(`${root}/${file}`, "utf8");
      await writeFile(`${root}/${file}`, text.replace(from, to));
    };
    const stop = () => server.close().closeAllConnections();
    await use({
      address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
      async publish() {
        await edit("index.html", "<html", "<html data-second");
        await edit("offline.js", '{ name: "', '{ name: "second');
      },
      stop,
    });
    stop();
  },
});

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
  const isWaiting = async () => Boolean((await navigator.serviceWorker.ready).waiting);
  await expect.poll(() => page.evaluate(isWaiting)).toBe(true);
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

test("the browser can install it", async ({ page, context, host }) => {
  await install(page, host.address);
  const tools = await context.newCDPSession(page);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  // Every test's window is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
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
