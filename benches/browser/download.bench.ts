// A first visit over a 10 Mbit/s line, to a host that gzips its files.
import { CASES, median } from "../../tests/browser/support/cases.js";
import { test } from "../../tests/browser/support/host.js";
import { defineAppearance } from "./appearance.js";

const LINE = { downloadThroughput: 10_000_000 / 8, uploadThroughput: -1, latency: 20 };
const LOADS = 9;

test.use({ maxAge: 3600 });

test("from a first visit at 10 Mbit/s to a board", async ({ browser, host }) => {
  await host.gzip();
  for (const [{ slug }] of CASES) {
    const times = [];
    for (let load = 0; load < LOADS; load++) {
      // Each new page has a context of its own, with nothing cached.
      const page = await browser.newPage();
      const devTools = await page.context().newCDPSession(page);
      await devTools.send("Network.enable");
      await devTools.send("Network.emulateNetworkConditions", { offline: false, ...LINE });
      await page.addInitScript(defineAppearance);
      await page.goto(`${host.address}#/${slug}`, { waitUntil: "commit" });
      times.push(await page.evaluate(() => measured));
      await page.close();
    }
    console.log(`${slug}, at 10 Mbit/s: median ${median(times).toFixed(0)} ms, of ${LOADS}`);
  }
});
